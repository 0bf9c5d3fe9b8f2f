package tricade.editor;

import java.awt.KeyboardFocusManager;
import java.awt.Rectangle;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import javax.swing.JFrame;
import javax.swing.Timer;
import org.jspecify.annotations.Nullable;
import tricade.editor.document.Document;
import tricade.level.Level;
import tricade.level.Reading;
import tricade.store.Disk;
import tricade.store.Home;
import tricade.store.JsonFile;
import tricade.store.Library;
import tricade.store.PackFiles;

/** The level editor, from opening to closing. Use it on Swing's thread only. */
public final class Editor {
  private static final int DRAFT_MILLIS = 1500;

  private final EditorWindow window;
  private final JsonFile<Preferences> preferencesFile;
  private final Preferences preferences;
  private final Runnable closed;
  private final OneKeyShortcuts shortcuts;
  private final Timer drafting;
  private final List<String> notices = new ArrayList<>();
  private boolean asking;

  /**
   * Makes the editor, still hidden.
   *
   * @param testPlay plays a level in the game window
   * @param closed is told once the designer has closed the editor
   */
  public Editor(Home home, Library library, Consumer<Level> testPlay, Runnable closed) {
    this.closed = closed;
    // Thousands of installed levels are read while the window is being built.
    ForkJoinPool.commonPool().execute(() -> library.scan(shelf -> {}));
    preferencesFile = new JsonFile<>(home.file("editor.json"), Preferences.class, notices::add);
    preferences = preferencesFile.load().orElse(Preferences.FIRST_START);
    EditorWindow.applyTheme(preferences.dark());
    window = new EditorWindow(home, library, preferences);
    window.filing.recent().addAll(preferences.recent());
    window.setJMenuBar(Menus.build(window, window.tools, testPlay, this::close));
    shortcuts = new OneKeyShortcuts(window, window.toolbox, window.desk);
    KeyboardFocusManager.getCurrentKeyboardFocusManager().addKeyEventDispatcher(shortcuts);
    drafting = new Timer(DRAFT_MILLIS, event -> keepDrafts());
    drafting.start();
    window.addWindowListener(
        new WindowAdapter() {
          @Override
          public void windowClosing(WindowEvent event) {
            close();
          }

          @Override
          public void windowActivated(WindowEvent event) {
            if (event.getOppositeWindow() == null) {
              window.desk.documents().forEach(Document::followDisk);
            }
            window.packs.reload();
          }
        });
  }

  /** Shows the editor with the path open; with none, as it was left, or with a blank level. */
  public void start(@Nullable Path path) {
    boolean first = !window.isVisible();
    open(
        () -> {
          if (path != null) {
            window.filing.open(path);
          } else if (first) {
            preferences.levels().forEach(this::reopen);
          }
        });
  }

  public void startOn(Reading level) {
    open(() -> window.filing.open(level));
  }

  public void toFront() {
    window.setExtendedState(window.getExtendedState() & ~JFrame.ICONIFIED);
    window.toFront();
    window.desk.active().ifPresent(frame -> frame.view().requestFocus());
  }

  public boolean hasUnsavedWork() {
    window.properties.commit();
    return window.desk.documents().stream().anyMatch(Document::modified);
  }

  /** Drafts all unsaved work, and tells the designer that something has gone wrong. */
  public void reportFault(String message) {
    keepDrafts();
    if (window.isFocused() && !asking) {
      asking = true;
      window.dialogs.tell("Sorry", message + "\nYour unsaved levels have been drafted.");
      asking = false;
    }
  }

  private void keepDrafts() {
    window.filing.keepDrafts();
  }

  /** Asks about each unsaved level, and says whether the editor has closed. */
  public boolean close() {
    if (asking) {
      return false;
    }
    asking = true;
    AtomicBoolean agreed = new AtomicBoolean();
    if (hasUnsavedWork()) {
      toFront();
    }
    window.dialogs.attempt(
        () -> agreed.set(window.desk.frames().stream().allMatch(window.filing::mayClose)));
    asking = false;
    if (agreed.get()) {
      preferencesFile.save(window.preferences());
      window.desk.frames().forEach(window.filing::close);
      release();
      closed.run();
    }
    return agreed.get();
  }

  /** Closes without asking; unsaved work is left as drafts. */
  public void dispose() {
    keepDrafts();
    preferencesFile.save(window.preferences());
    release();
  }

  private void release() {
    drafting.stop();
    window.trial.reset();
    KeyboardFocusManager.getCurrentKeyboardFocusManager().removeKeyEventDispatcher(shortcuts);
    window.dispose();
  }

  private void open(Runnable opening) {
    boolean first = !window.isVisible();
    if (first) {
      window.packs.reload();
      window.setVisible(true);
      window.desk.show(Document.untitled(Level.BLANK));
    }
    toFront();
    window.dialogs.attempt(opening);
    if (first) {
      notices.forEach(notice -> window.dialogs.tell("Editor settings", notice));
      window.dialogs.attempt(window.filing::offerDrafts);
    }
  }

  private void reopen(Preferences.OpenLevel level) {
    Path file = Disk.path(level.file());
    if (PackFiles.readLevel(file).level() != null) {
      window.filing.open(file);
      window
          .desk
          .frameOf(file)
          .ifPresent(
              frame -> {
                frame.maximise(false);
                if (level.place().bounds().intersects(new Rectangle(window.desk.getSize()))) {
                  frame.setBounds(level.place().bounds());
                }
                frame.maximise(level.place().maximised());
              });
    }
  }
}
