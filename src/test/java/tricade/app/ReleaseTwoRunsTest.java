package tricade.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import tricade.store.Disk;

/**
 * Saved runs and replays that the jar of commit e548a1e wrote, of every mode. Beside each pair
 * stands what that jar printed: the status as it was saved, and after {@link #PLAY_ON}. Never edit
 * the runs or the replays.
 */
class ReleaseTwoRunsTest {
  static final Path SAMPLES = Path.of("src/test/resources/release-2-runs");
  static final String PLAY_ON = "bot on; wait 900";

  @TempDir Path home;

  static List<String> samples() {
    return Disk.list(SAMPLES).stream()
        .filter(name -> name.endsWith(".txt"))
        .map(name -> name.replace(".txt", ""))
        .sorted()
        .toList();
  }

  static List<String> printed(String sample) throws IOException {
    return Files.readAllLines(SAMPLES.resolve(sample + ".txt"));
  }

  /** A later release may print more keys. */
  static void assertStatus(String line, String printed) {
    assertThat(line.strip().split(" ", -1)).containsSubsequence(printed.split(" ", -1));
  }

  @ParameterizedTest
  @MethodSource("samples")
  void aSavedRunGoesOnAsItDidThen(String sample) throws IOException {
    Shell shell =
        Shell.run(
            home,
            "load " + SAMPLES.resolve(sample + ".json") + "; status; " + PLAY_ON + "; status",
            "run",
            sample.substring(0, sample.indexOf('-')));

    List<String> lines = shell.out().lines().filter(line -> line.startsWith("game=")).toList();
    assertThat(shell.err()).isEmpty();
    assertStatus(lines.get(0), printed(sample).get(0));
    assertStatus(lines.get(1), printed(sample).get(1));
  }

  @ParameterizedTest
  @MethodSource("samples")
  void aReplayVerifies(String sample) throws IOException {
    Shell shell = Shell.run(home, "", "replay", SAMPLES.resolve(sample + ".replay"), "--verify");

    assertThat(shell.err()).isEmpty();
    assertStatus(shell.out(), printed(sample).get(0));
  }
}
