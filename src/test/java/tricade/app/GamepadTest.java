package tricade.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledIf;
import org.junit.jupiter.api.io.TempDir;
import tricade.store.Disk;
import tricade.testing.FakePad;
import tricade.testing.NeedsDisplay;

@DisabledIf(
    value = "tricade.testing.FakePad#unavailable",
    disabledReason = "the pad shim needs gcc on Linux x86-64")
class GamepadTest {
  @TempDir Path folder;

  private void succeeds(ProcessBuilder builder) throws IOException, InterruptedException {
    Path log = folder.resolve("log");
    Process process =
        FakePad.preload(builder, folder.resolve("input"))
            .redirectErrorStream(true)
            .redirectOutput(log.toFile())
            .start();
    boolean ended = process.waitFor(5, TimeUnit.MINUTES);
    process.destroyForcibly();
    assertThat(log).hasContent("");
    assertThat(ended && process.exitValue() == 0).isTrue();
  }

  private ProcessBuilder shortGame() {
    Disk.write(folder.resolve("script"), "wait 90; quit");
    return Shell.process(
        folder.resolve("home"), "play", "bricks", "--exec", folder.resolve("script").toString());
  }

  @Test
  void aPadAlonePlaysEverythingAndSurvivesReplugging() throws IOException, InterruptedException {
    succeeds(
        Shell.process(
            PadOnlyPlayer.class, folder.resolve("home"), System.getProperty("replugs", "10")));
  }

  @Test
  @NeedsDisplay
  void aScanThatNeverReturnsHoldsUpNeitherPlayNorQuitting()
      throws IOException, InterruptedException {
    // Opening a pipe that nobody writes to blocks for ever.
    assertThat(
            new ProcessBuilder(
                    "mkfifo",
                    Files.createDirectories(folder.resolve("input")).resolve("event0").toString())
                .start()
                .waitFor())
        .isZero();
    succeeds(shortGame());
  }

  @Test
  @NeedsDisplay
  void nativesThatCannotBeLoadedLeaveTheKeys() throws IOException, InterruptedException {
    Files.createDirectories(folder.resolve("input"));
    new FakePad(folder.resolve("input/event0")).plug();
    ProcessBuilder builder = shortGame();
    builder.command().add(1, "-Dos.arch=i386");
    succeeds(builder);
  }
}
