package tricade.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tricade.play.replay.Replay;
import tricade.play.replay.ReplayPlayer;
import tricade.store.Disk;
import tricade.testing.Console;
import tricade.testing.TestGames;

/**
 * A later release, with other content and a lower limit, still opens every frozen run of release 2.
 */
class ChangedContentTest {
  @TempDir Path folder;

  /** Runs in the later release, and prints what it makes of each sample. */
  public static void main(String[] arguments) {
    Path home = Path.of(arguments[0], "home");
    System.out.println(
        Shell.run(home, "", "export", "Voyage", "--to", home.resolve("v.zip")).out().strip());
    for (String sample : ReleaseTwoRunsTest.samples()) {
      Path files = ReleaseTwoRunsTest.SAMPLES.resolve(sample);
      Shell run =
          Shell.run(
              home,
              "load " + files + ".json; " + ReleaseTwoRunsTest.PLAY_ON + "; status",
              "run",
              sample.substring(0, sample.indexOf('-')));
      ReplayPlayer replay =
          new ReplayPlayer(TestGames.ALL, Replay.read(Path.of(files + ".replay")));
      replay.seek(replay.length());
      System.out.println(
          run.err().strip() + run.out().lines().reduce("", (earlier, later) -> later));
      System.out.println(replay.session().statusLine());
    }
  }

  @Test
  void withShippedContentDeletedReorderedAndAddedEverySampleGoesOnAsItDid() throws Exception {
    changeContent();

    Iterator<String> printed = runLaterRelease();

    for (String sample : ReleaseTwoRunsTest.samples()) {
      ReleaseTwoRunsTest.assertStatus(printed.next(), ReleaseTwoRunsTest.printed(sample).get(1));
      ReleaseTwoRunsTest.assertStatus(printed.next(), ReleaseTwoRunsTest.printed(sample).get(0));
    }
  }

  @Test
  void withALowerLimitAsWellEverySampleOpensWithinThatLimit() throws Exception {
    changeContent();
    Path rules = folder.resolve("ModeRules.java");
    Files.writeString(
        rules,
        changed(
            "src/main/java/tricade/blaster/mode/ModeRules.java",
            "MOST_BOMBS = 9",
            "MOST_BOMBS = 1"));
    // The compiler copies a constant into the classes that use it, so they are compiled too.
    String[] compiling = {
      "-proc:none",
      "-d",
      folder.toString(),
      rules.toString(),
      "src/main/java/tricade/blaster/Ship.java",
      "src/main/java/tricade/blaster/mode/Twist.java"
    };
    assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, compiling)).isZero();
    Iterator<String> printed = runLaterRelease();
    List<String> bombsThen = new ArrayList<>();
    for (String sample : ReleaseTwoRunsTest.samples()) {
      assertThat(printed.next()).startsWith("game=");
      String replayed = printed.next();
      if (sample.startsWith("blaster")) {
        bombsThen.add(Console.value(ReleaseTwoRunsTest.printed(sample).get(0), "bombs"));
        assertThat(Console.value(replayed, "bombs")).isIn("0", "1");
      }
    }
    assertThat(bombsThen).contains("2");
  }

  /** The folder comes first on the later release's class path. */
  private void changeContent() throws IOException {
    put("levels/voyage/pack.txt", "name: Voyage\nfortress.stage\nnew.stage\nmine.stage");
    put("levels/voyage/new.stage", "3 scout 5 swoop");
    put("levels/voyage/mine.stage", changed("levels/voyage/mine.stage", "(?m)^\\d+ scout.*", ""));
    put("levels/voyage/paths.txt", changed("levels/voyage/paths.txt", ",-50 ", ",-90 "));
    put("levels/voyage/bosses.txt", changed("levels/voyage/bosses.txt", "(?m)^part.*", ""));
    put(
        "missions/bosses.txt",
        changed("resources/missions/bosses.txt", "strength=\\d+", "strength=7"));
    put("levels/onslaught/pack.txt", "name: Onslaught\nlava.waves\nice.waves");
    put("levels/onslaught/ice.waves", changed("levels/onslaught/ice.waves", "(?m)^crab.*", ""));
    put(
        "levels/onslaught/bosses.txt",
        changed("levels/onslaught/bosses.txt", "part 1 2 3 4", "part 2"));
    List<String> rounds = new ArrayList<>(Files.readAllLines(Path.of("levels/campaign/pack.txt")));
    rounds.removeIf(line -> !line.endsWith(".level"));
    Collections.reverse(rounds);
    put("levels/campaign/pack.txt", String.join("\n", rounds.subList(0, 20)));
  }

  private Iterator<String> runLaterRelease() throws IOException, InterruptedException {
    ProcessBuilder builder = Shell.process(getClass(), folder.resolve("home"), folder.toString());
    int classPath = builder.command().indexOf("-cp") + 1;
    builder
        .command()
        .set(classPath, folder + File.pathSeparator + builder.command().get(classPath));
    Process process = builder.redirectError(ProcessBuilder.Redirect.INHERIT).start();
    List<String> lines = process.inputReader().lines().toList();
    assertThat(process.waitFor()).isZero();
    assertThat(lines.get(0)).as("the changed content is in use").contains("3 stages");
    return lines.listIterator(1);
  }

  private static String changed(String file, String pattern, String replacement)
      throws IOException {
    String text = Files.readString(Path.of(file));
    assertThat(text).containsPattern(pattern);
    return text.replaceAll(pattern, replacement);
  }

  private void put(String file, String text) {
    Disk.write(folder.resolve(file), text);
  }
}
