package tricade.editor;

import static tricade.language.Messages.msg;

import java.awt.KeyboardFocusManager;
import java.awt.Rectangle;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.atomic.AtomicBoolean;
import javax.swing.JFrame;
import javax.swing.Timer;
import org.jspecify.annotations.Nullable;
import tricade.content.Parsed;
import tricade.editor.shell.action.OneKeyShortcuts;
import tricade.editor.shell.document.Document;
import tricade.editor.shell.document.Kinds;
import tricade.editor.shell.document.Phrases;
import tricade.editor.shell.frame.EditorHost;
import tricade.editor.shell.widget.SwingTexts;
import tricade.language.Message;
import tricade.store.Home;
import tricade.store.HomePaths;
import tricade.store.JsonFile;

/** The level editor, from opening to closing. Use it on Swing's thread only. */
public final class Editor {
  private static final int DRAFT_MILLIS = 1500;

  private final EditorWindow window;
  private final HomePaths paths;
  private final JsonFile<Preferences> preferencesFile;
  private final Preferences preferences;
  private final Runnable closed;
  private final OneKeyShortcuts shortcuts;
  private final Timer draftTimer;
  private final List<String> notices = new ArrayList<>();
  private boolean asking;
  private @Nullable Preferences stored;

  /**
   * Makes the editor, still hidden.
   *
   * @param closed runs once the user has closed the editor
   */
  public Editor(Home home, EditorHost host, Runnable closed) {
    this.closed = closed;

    // Thousands of installed levels are read while the window is being built.
    host.games()
        .forEach(
            game ->
                ForkJoinPool.commonPool().execute(() -> game.levels().library().scan(entry -> {})));
    paths = new HomePaths(home);
    preferencesFile =
        new JsonFile<>(home.file("editor.json"), Preferences.format(paths), notices::add);
    preferences = preferencesFile.load().orElse(Preferences.FIRST_START);
    SwingTexts.install();
    EditorWindow.applyTheme(preferences.dark());
    window = new EditorWindow(home, host, preferences);
    preferences.recent().stream()
        .flatMap(file -> paths.fromStored(file).stream())
        .map(Path::normalize)
        .forEach(window.files.recent()::add);
    window.setJMenuBar(Menus.build(window, this::close));
    shortcuts = new OneKeyShortcuts(window, window.levelWindows);
    KeyboardFocusManager.getCurrentKeyboardFocusManager().addKeyEventDispatcher(shortcuts);
    draftTimer =
        new Timer(
            DRAFT_MILLIS,
            event -> {
              saveDrafts();
              savePreferences();
            });
    draftTimer.start();
    window.addWindowListener(
        new WindowAdapter() {
          @Override
          public void windowClosing(WindowEvent event) {
            close();
          }

          @Override
          public void windowActivated(WindowEvent event) {
            if (event.getOppositeWindow() == null) {
              window.levelWindows.documents().forEach(Document::syncWithDisk);
            }
            window.packs.reload();
          }
        });
  }

  /** Shows the editor and opens the path; if null, last time's levels or else a blank one. */
  public void start(@Nullable Path path) {
    boolean first = !window.isVisible();
    open(
        () -> {
          if (path != null) {
            window.files.open(path);
          } else if (first) {
            preferences.levels().forEach(this::reopen);
          }
        });
  }

  public void startOn(Parsed<?> level) {
    open(() -> window.files.open(level));
  }

  public void toFront() {
    window.setExtendedState(window.getExtendedState() & ~JFrame.ICONIFIED);
    window.toFront();
    window.levelWindows.active().ifPresent(frame -> frame.view().canvas().requestFocus());
  }

  /** Puts all that it shows into the language that is now in use. Nothing else changes. */
  public void followLanguage() {
    SwingTexts.install();
    window.followLanguage();
  }

  EditorWindow window() {
    return window;
  }

  public boolean hasUnsavedWork() {
    window.levelWindows.commit();
    return window.levelWindows.documents().stream().anyMatch(Document::modified);
  }

  /** Saves all unsaved work as drafts, and tells the user that something has gone wrong. */
  public void reportFault(String message) {
    saveDrafts();
    if (window.isFocused() && !asking) {
      asking = true;
      window.dialogs.showMessage(
          msg("Sorry"),
          Phrases.joined(
              "\n", Message.verbatim(message), msg("Your unsaved levels have been drafted.")));
      asking = false;
    }
  }

  private void saveDrafts() {
    window.files.saveDrafts();
  }

  /** As they change, so that they outlast a crash. */
  private void savePreferences() {
    Preferences now = window.preferences();
    if (stored != null && !now.equals(stored)) {
      preferencesFile.save(now);
    }
    stored = now;
  }

  /** Asks about the unsaved levels, and says whether the editor has closed. */
  public boolean close() {
    if (asking) {
      return false;
    }
    asking = true;
    AtomicBoolean agreed = new AtomicBoolean();
    if (hasUnsavedWork()) {
      toFront();
    }
    window.dialogs.runOrShowError(
        () -> agreed.set(window.files.saving().mayClose(window.levelWindows.frames())));
    asking = false;
    if (agreed.get()) {
      preferencesFile.save(window.preferences());
      window.levelWindows.frames().forEach(window.levelWindows::close);
      release();
      closed.run();
    }
    return agreed.get();
  }

  /** Closes without asking; unsaved work is left as drafts. */
  public void dispose() {
    saveDrafts();
    preferencesFile.save(window.preferences());
    release();
  }

  private void release() {
    draftTimer.stop();
    window.trial.reset();
    window.levelWindows.frames().forEach(frame -> frame.view().setInFront(false));
    KeyboardFocusManager.getCurrentKeyboardFocusManager().removeKeyEventDispatcher(shortcuts);
    window.dispose();
  }

  private void open(Runnable opening) {
    boolean first = !window.isVisible();
    if (first) {
      window.packs.reload();
      window.setVisible(true);
      window.levelWindows.show(Document.untitled(window.bricks.blank())).setGlance(true);
    }
    toFront();
    window.dialogs.runOrShowError(opening);
    if (first) {
      notices.forEach(
          notice -> window.dialogs.showMessage(msg("Editor settings"), Message.verbatim(notice)));
      window.dialogs.runOrShowError(window.files::offerDrafts);
    }
  }

  private void reopen(Preferences.OpenLevel level) {
    Path file = paths.fromStored(level.file()).filter(Files::isRegularFile).orElse(null);
    if (file != null && Kinds.read(file).level() != null) {
      window.files.open(file);
      window
          .levelWindows
          .frameOf(file)
          .ifPresent(
              frame -> {
                frame.maximise(false);
                Rectangle room = new Rectangle(window.levelWindows.getSize());
                Rectangle bounds = level.place().bounds();
                bounds.setSize(
                    Math.min(bounds.width, room.width), Math.min(bounds.height, room.height));
                if (bounds.intersects(room)) {
                  frame.setBounds(bounds);
                }
                frame.maximise(level.place().maximised());
              });
    }
  }
}
