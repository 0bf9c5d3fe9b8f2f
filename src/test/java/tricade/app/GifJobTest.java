package tricade.app;

import static java.awt.event.KeyEvent.VK_ESCAPE;
import static java.awt.event.KeyEvent.VK_F1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import tricade.input.Input;
import tricade.play.replay.Replay;
import tricade.store.Disk;

/** The export of a GIF from the replay screen. */
class GifJobTest {
  @TempDir Path home;

  enum WayOut {
    BACK_KEY,
    CONSOLE_PLAY,
    CONSOLE_LOAD,
    COVERED,
    FAULT,
    EXIT
  }

  @ParameterizedTest
  @EnumSource
  void leavingEndsTheThreadAndLeavesNoFile(WayOut way) {
    Player player = new Player(home).start("bricks").playWell(3000);
    String saved = '"' + home.resolve("run.json").toString().replace('\\', '/') + '"';
    player.press(VK_F1).command("save " + saved).press(VK_F1);
    startExport(player);
    assertThat(exportIsRunning()).isTrue();

    switch (way) {
      case BACK_KEY -> player.press(VK_ESCAPE);
      case CONSOLE_PLAY -> player.press(VK_F1).command("play bricks");
      case CONSOLE_LOAD -> player.press(VK_F1).command("load " + saved);
      case COVERED -> player.navigator.show(player.wiring.options());
      case FAULT -> player.runner.recover();
      case EXIT -> player.runner.close();
    }

    assertThat(exportIsRunning()).isFalse();
    assertThat(Disk.list(home.resolve("replays"))).isEmpty();
    assertThat(player.wiring.notices().waiting()).contains("No GIF was written.");
  }

  @Test
  void stayingWritesTheFile() {
    Player player = new Player(home).start("bricks").playWell(60);
    startExport(player);
    while (exportIsRunning()) {
      player.runner.tick(Input.NONE);
    }
    assertThat(Disk.list(home.resolve("replays"))).singleElement().asString().endsWith(".gif");
  }

  @Test
  void theNextStartClearsAwayWhatAKillLeft() throws IOException {
    Path replays = home.resolve("replays");
    Disk.write(replays.resolve("kept.gif"), "GIF89a..");
    Disk.write(replays.resolve(".aaaa1111aaaa.tmp"), "GIF89a..");
    for (String name : Disk.list(replays)) {
      Files.setLastModifiedTime(replays.resolve(name), FileTime.fromMillis(0));
    }
    assertThat(new Player(home).wiring.notices().waiting()).isEmpty();
    assertThat(Disk.list(replays)).containsExactly("kept.gif");
  }

  /**
   * Of nearly the whole run. A picture takes a tick at least, so a long one outlasts any typing.
   */
  private static void startExport(Player player) {
    Replay replay = Replay.of(player.session());
    player.navigator.show(player.wiring.replay(replay));
    player.choose("GIF FROM HERE").tick(replay.ticks()).choose("GIF TO HERE");
  }

  private static boolean exportIsRunning() {
    return Thread.getAllStackTraces().keySet().stream()
        .anyMatch(thread -> thread.getName().equals("gif"));
  }
}
