package tricade.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tricade.store.Disk;

/** Release 2 kept the keys of a boss's setup as unknown ones, so its runs may hold them. */
class BossKeysOfReleaseTwoTest {
  private static final String SAMPLE = "bricks-loaded-pack";

  @TempDir Path home;

  @ParameterizedTest
  @ValueSource(strings = {"boss_hits: lots", "boss_x: 3\\nboss_y: 2\\nboss_hits: 1"})
  void theRunGoesOnAsItDidThen(String lines) throws IOException {
    String saved = Files.readString(ReleaseTwoRunsTest.SAMPLES.resolve(SAMPLE + ".json"));
    assertThat(saved).contains("boss: eel");
    Path file = home.resolve("run.json");
    Disk.write(file, saved.replace("boss: eel", "boss: eel\\n" + lines));

    Shell shell =
        Shell.run(
            home,
            "load \"" + file + "\"; " + ReleaseTwoRunsTest.PLAY_ON + "; status",
            "run",
            "bricks");

    List<String> printed = shell.out().lines().filter(line -> line.startsWith("game=")).toList();
    assertThat(shell.err()).isEmpty();
    ReleaseTwoRunsTest.assertStatus(printed.get(0), ReleaseTwoRunsTest.printed(SAMPLE).get(1));
  }
}
