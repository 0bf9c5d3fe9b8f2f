package tricade.editor.shell.frame;

import java.awt.Dimension;
import java.beans.PropertyVetoException;
import java.util.List;
import javax.swing.JInternalFrame;
import javax.swing.plaf.basic.BasicInternalFrameUI;
import org.jspecify.annotations.Nullable;
import tricade.content.Parsed;
import tricade.editor.shell.document.Document;
import tricade.editor.shell.widget.Dialogs;
import tricade.editor.shell.widget.Texts;
import tricade.store.Disk;

/** The window of one open level. */
public final class LevelFrame extends JInternalFrame {
  private final Document<?> document;
  private final LevelView view;

  /** The level in the list that this is a copy of, if it has no file to edit. */
  private @Nullable Parsed<?> original;

  /** Whether it was opened only to be looked at, and so makes way for the next such level. */
  private boolean glance;

  LevelFrame(Document<?> document, LevelView view) {
    super("", true, true, true, false);
    this.document = document;
    this.view = view;
    setContentPane(view.content());
    setFrameIcon(null);
    setDefaultCloseOperation(DO_NOTHING_ON_CLOSE);
    document.onChange(this::refresh);
    // Its tab has its name, so when it fills the desktop it needs no title bar.
    addPropertyChangeListener(
        event -> {
          if (List.of(IS_MAXIMUM_PROPERTY, "UI").contains(event.getPropertyName())
              && getUI() instanceof BasicInternalFrameUI look) {
            look.getNorthPane().setPreferredSize(isMaximum() ? new Dimension() : null);
            revalidate();
          }
        });
    Texts.follow(this, this::refresh);
  }

  public Document<?> document() {
    return document;
  }

  public LevelView view() {
    return view;
  }

  /** Whether it shows that row of the pack list. */
  public boolean shows(Parsed<?> parsed) {
    return parsed.editable()
        ? document().isFile(Disk.path(parsed.file()))
        : document().file().isEmpty() && parsed.equals(original);
  }

  public void setOriginal(Parsed<?> parsed) {
    original = parsed;
  }

  public void setGlance(boolean on) {
    glance = on;
  }

  /** Whether it can be closed unasked without anyone missing it. */
  public boolean isDisposable() {
    return glance && document().history().isEmpty() && !document().modified();
  }

  public void maximise(boolean maximum) {
    runVetoable(() -> setMaximum(maximum));
  }

  public void activate() {
    runVetoable(() -> setSelected(true));
    view.canvas().requestFocusInWindow();
  }

  private interface Vetoable {
    void run() throws PropertyVetoException;
  }

  private static void runVetoable(Vetoable change) {
    try {
      change.run();
    } catch (PropertyVetoException e) {
      throw new IllegalStateException("nothing here vetoes", e);
    }
  }

  private void refresh() {
    setTitle(Dialogs.asPlainText(document().shownTitle() + (document().modified() ? " *" : "")));
    repaint();
  }
}
