package tricade.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Component;
import java.awt.event.KeyEvent;
import java.nio.file.Path;
import java.time.Duration;
import java.util.OptionalLong;
import java.util.regex.Pattern;
import org.assertj.swing.core.matcher.FrameMatcher;
import org.assertj.swing.finder.WindowFinder;
import org.assertj.swing.fixture.FrameFixture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tricade.arcade.Arcade;
import tricade.input.Input;
import tricade.play.run.Session;
import tricade.store.Disk;
import tricade.testing.Desktop;
import tricade.testing.NeedsDisplay;

@NeedsDisplay
class TestPlayTest {
  @TempDir Path home;

  private static FrameFixture editorWithOneBrick(LiveArcade live) {
    FrameFixture editor =
        WindowFinder.findFrame(
                FrameMatcher.withTitle(Pattern.compile(".* - Tricade Editor")).andShowing())
            .withTimeout(20_000)
            .using(live.robot);
    Component grid = live.robot.finder().findByName(editor.target(), "grid");
    Desktop.await("the grid has the keyboard", grid::isFocusOwner);
    live.robot.pressAndReleaseKeys(KeyEvent.VK_SPACE);
    editor.label("counts").requireText(Pattern.compile("1 brick,.*"));
    return editor;
  }

  @Test
  void f5PlaysTheUnsavedLevelAndEscReturnsWithUndoIntact() {
    try (LiveArcade live = new LiveArcade(home, arcade -> arcade.edit(null))) {
      FrameFixture editor = editorWithOneBrick(live);
      live.robot.pressAndReleaseKeys(KeyEvent.VK_F5);
      live.canvas();
      live.awaitStatus("bricks=1 ");
      live.ask(
          runner -> {
            Session run = runner.screen().session().orElseThrow();
            run.letBotPlay(true);
            // In real time the bot can take longer than the test waits.
            while (!run.ended()) {
              runner.tick(Input.NONE);
            }
            return true;
          });
      live.awaitStatus("state=won");
      live.robot.pressAndReleaseKeys(KeyEvent.VK_ESCAPE);
      Desktop.await("the editor is back", editor.target()::isFocused);
      editor.button("Undo").click();
      editor.label("counts").requireText(Pattern.compile("0 bricks,.*"));
    }
    assertThat(Disk.list(home)).doesNotContain("scores.json", "runs");
  }

  @Test
  void quittingTheGameAsksAboutTheEditorsWork() {
    try (LiveArcade live = new LiveArcade(home, Arcade::openMenu)) {
      live.canvas();
      live.arcade.host().openEditor(null);
      editorWithOneBrick(live);
      live.robot.close(live.frame());
      Desktop.dialog(live.robot).buttonWithText("Cancel").click();
      assertThat(live.exit).isNotDone();
      live.arcade.quit();
      Desktop.dialog(live.robot).buttonWithText("Discard").click();
      assertThat(live.exit).succeedsWithin(Duration.ofSeconds(20));
    }
  }

  @Test
  void anUnexpectedExceptionIsLoggedDraftedAndSurvived() {
    try (LiveArcade live =
        new LiveArcade(
            home, arcade -> arcade.play("bricks", null, OptionalLong.of(1), false, null))) {
      live.canvas();
      live.arcade.host().openEditor(null);
      editorWithOneBrick(live);
      live.arcade
          .runner()
          .request(
              () -> {
                throw new IllegalStateException("a planted fault");
              });
      assertThat(Desktop.dialog(live.robot).textBox("message").text())
          .contains("crash.log", "drafted");
      assertThat(home.resolve("crash.log")).content().contains("a planted fault", "TestPlayTest");
      assertThat(Disk.list(home.resolve("drafts"))).anyMatch(name -> name.endsWith(".json"));
      Desktop.dialog(live.robot).okButton().click();
      live.awaitStatus("no game");
    }
  }
}
