package tricade.arcade;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;
import tricade.content.Parsed;
import tricade.editor.Editor;
import tricade.editor.shell.frame.EditorHost;
import tricade.gfx.Frame;
import tricade.play.Game;
import tricade.play.achievement.Achievement;
import tricade.play.achievement.Deed;
import tricade.play.run.RunPainter;
import tricade.play.run.Session;
import tricade.play.run.TestPlay;
import tricade.store.language.Language;
import tricade.store.pack.ShippedPacks;
import tricade.window.GameWindow;

/** Opens the editor beside the game window, and plays its levels there. For Swing's thread. */
final class EditorLink implements EditorHost {
  private final Wiring wiring;
  private final Supplier<GameWindow> window;
  private final Runnable stop;
  private @Nullable Editor editor;

  /** Started by {@code edit}: the game window shows for test play alone. */
  private boolean alone;

  EditorLink(Wiring wiring, Supplier<GameWindow> window, Runnable stop) {
    this.wiring = wiring;
    this.window = window;
    this.stop = stop;
    // A held arrow turns through the languages faster than the editor can follow.
    CoalescedTask following = new CoalescedTask(SwingUtilities::invokeLater, this::followLanguage);
    wiring.files().languages().onChange(following::request);
  }

  /** Opens the editor by itself; closing it then ends the program. */
  void openAlone(@Nullable Path path) {
    alone = true;
    // One frame now spares the first test play the loading.
    wiring
        .runner()
        .request(
            () -> {
              Game game = games().get(0);
              Session first =
                  new Session(
                      game,
                      wiring
                          .setups()
                          .of(game)
                          .playing(game, ShippedPacks.opening(game.levels().type())));
              RunPainter.draw(new Frame(), first, 0, true);
            });
    editor().start(path);
  }

  void open(@Nullable Parsed<?> level) {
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

  boolean hasUnsavedWork() {
    return editor != null && editor.hasUnsavedWork();
  }

  /** Asks about any unsaved work, and says whether the program may end. */
  boolean mayQuit() {
    if (editor == null || !hasUnsavedWork()) {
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

  private void followLanguage() {
    if (editor != null) {
      editor.followLanguage();
    }
  }

  private Editor editor() {
    if (editor == null) {
      // What the home proves is settled before the editor adds to it.
      wiring.files().achievements().catalogue();
      editor = new Editor(wiring.files().home(), this, this::closed);
    }
    return editor;
  }

  private void closed() {
    editor = null;
    if (alone) {
      stop.run();
    }
  }

  @Override
  public List<Game> games() {
    return wiring.games();
  }

  @Override
  public List<Achievement> note(Deed deed) {
    return wiring.files().achievements().note(deed);
  }

  @Override
  public void audition(String song) {
    wiring.sounds().audition(song);
  }

  @Override
  public List<Language> languages() {
    return wiring.files().languages().all();
  }

  @Override
  public Language language() {
    return wiring.files().languages().current();
  }

  @Override
  public void choose(Language language) {
    wiring.runner().request(() -> wiring.files().languages().choose(language));
  }

  @Override
  public void play(TestPlay test, Runnable done) {
    audition("");
    Runnable leave =
        () ->
            SwingUtilities.invokeLater(
                () -> {
                  backToEditor();
                  done.run();
                });
    wiring.runner().request(() -> wiring.navigator().show(wiring.testPlay(test, leave)));
    window.get().show();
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
