package tricade.editor.shell.widget;

import java.awt.Component;
import java.awt.Dimension;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javax.swing.JDialog;
import javax.swing.JOptionPane;
import javax.swing.JProgressBar;
import javax.swing.Timer;
import javax.swing.WindowConstants;
import tricade.core.BadInput;
import tricade.editor.shell.document.Document;
import tricade.editor.shell.document.PackOperations;
import tricade.language.Message;

/**
 * Does work on files off Swing's thread. Any that takes more than a moment shows its progress, and
 * keeps the editor from being changed meanwhile.
 */
public final class LongWork implements PackOperations.Listener {
  private static final int UNANNOUNCED_MILLIS = 200;
  private static final int REFRESH_MILLIS = 50;

  private final Component parent;
  private final Supplier<List<Document<?>>> documents;
  private final Queue<Consumer<Document<?>>> news = new ConcurrentLinkedQueue<>();
  private volatile int percent;

  public LongWork(Component parent, Supplier<List<Document<?>>> documents) {
    this.parent = parent;
    this.documents = documents;
  }

  /** Returns when the work is over, and throws what that threw. */
  public <V> V get(Message title, Supplier<V> work) {
    percent = 0;
    CompletableFuture<V> result =
        CompletableFuture.supplyAsync(work, task -> new Thread(task, "files").start());
    if (!result
        .handle((value, failure) -> true)
        .completeOnTimeout(false, UNANNOUNCED_MILLIS, TimeUnit.MILLISECONDS)
        .join()) {
      showProgress(title, result);
    }
    while (!news.isEmpty()) {
      documents.get().forEach(news.remove());
    }
    try {
      return result.join();
    } catch (CompletionException e) {
      throw e.getCause() instanceof BadInput cause ? cause : e;
    }
  }

  public void run(Message title, Runnable work) {
    get(
        title,
        () -> {
          work.run();
          return true;
        });
  }

  @Override
  public void toDocuments(Consumer<Document<?>> change) {
    news.add(change);
  }

  @Override
  public void progress(int done, int all) {
    percent = 100 * done / all;
  }

  private void showProgress(Message title, CompletableFuture<?> result) {
    JProgressBar bar = Texts.name(new JProgressBar(), title);
    bar.setName("progress");
    bar.setPreferredSize(new Dimension(320, 12));
    JDialog dialog =
        new JOptionPane(
                new Object[] {title.shown() + "…", bar},
                JOptionPane.PLAIN_MESSAGE,
                JOptionPane.DEFAULT_OPTION,
                null,
                new Object[0])
            .createDialog(parent, title.shown());
    dialog.setDefaultCloseOperation(WindowConstants.DO_NOTHING_ON_CLOSE);
    Timer timer =
        new Timer(
            REFRESH_MILLIS,
            event -> {
              bar.setIndeterminate(percent == 0);
              bar.setValue(percent);
              if (result.isDone()) {
                dialog.setVisible(false);
              }
            });
    timer.start();
    // Esc closes the dialog, but the work goes on.
    while (!result.isDone()) {
      dialog.setVisible(true);
    }
    timer.stop();
    dialog.dispose();
  }
}
