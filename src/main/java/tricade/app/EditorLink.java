package tricade.app;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;
import tricade.editor.Editor;
import tricade.gfx.Frame;
import tricade.level.Level;
import tricade.level.Pack;
import tricade.level.Reading;
import tricade.screen.Cabinet;
import tricade.screen.Game;
import tricade.screen.Session;
import tricade.screen.Stage;
import tricade.screen.TryoutScreen;
import tricade.store.Library;
import tricade.store.ShippedPacks;

/** Opens the editor beside the game window, and plays its levels there. For Swing's thread. */
final class EditorLink {
  private final Cabinet cabinet;
  private final Library library;
  private final Stage stage;
  private final Supplier<GameWindow> window;
  private final Runnable stop;
  private @Nullable Editor editor;

  /** Started by {@code edit}: the game window shows for test play alone. */
  private boolean alone;

  EditorLink(
      Cabinet cabinet, Library library, Stage stage, Supplier<GameWindow> window, Runnable stop) {
    this.cabinet = cabinet;
    this.library = library;
    this.stage = stage;
    this.window = window;
    this.stop = stop;
  }

  /** Opens the editor by itself; closing it then ends the program. */
  void openAlone(@Nullable Path path) {
    alone = true;
    // One frame now spares the first test play the loading.
    stage.request(() -> tryout(ShippedPacks.opening()).draw(new Frame(), 0, true));
    editor().start(path);
  }

  void open(@Nullable Reading level) {
    window.get().leaveFullscreen();
    if (level == null) {
      editor().start(null);
    } else {
      editor().startOn(level);
    }
  }

  boolean alone() {
    return alone;
  }

  /** Asks about any unsaved work, and says whether the program may end. */
  boolean mayQuit() {
    if (editor == null || !editor.hasUnsavedWork()) {
      return true;
    }
    window.get().leaveFullscreen();
    return editor.close();
  }

  void reportFault(String message) {
    if (editor != null) {
      editor.reportFault(message);
    }
  }

  /** Closes without asking; unsaved work is left as drafts. */
  void dispose() {
    if (editor != null) {
      editor.dispose();
    }
  }

  private Editor editor() {
    if (editor == null) {
      editor = new Editor(cabinet.home(), library, this::testPlay, this::closed);
    }
    return editor;
  }

  private void closed() {
    editor = null;
    if (alone) {
      stop.run();
    }
  }

  private void testPlay(Level level) {
    Runnable leave = () -> SwingUtilities.invokeLater(this::backToEditor);
    stage.request(
        () -> stage.cover(covered -> new TryoutScreen(cabinet, tryout(level), covered, leave)));
    window.get().show();
  }

  private Session tryout(Level level) {
    Game game = cabinet.games().stream().filter(Game::playsLevelFiles).findFirst().orElseThrow();
    return new Session(
        game, cabinet.setup(game).withLevels(Pack.of("Untitled", List.of(level)), 1));
  }

  private void backToEditor() {
    window.get().leaveFullscreen();
    if (alone) {
      window.get().hide();
    }
    if (editor != null) {
      editor.toFront();
    }
  }
}
