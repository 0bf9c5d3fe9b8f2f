package tricade.play.replay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tricade.play.log.Entry;
import tricade.play.log.Mark;
import tricade.play.log.Packer;
import tricade.play.log.Segment;
import tricade.testing.Console;
import tricade.testing.TestGames;

/** A replay over a limit is refused before it plays, and Tricade never writes one. */
class ReplayLimitsTest {
  private static final List<String> COMMAND = List.of("set", "lives", "3");

  @TempDir Path folder;

  private static Console bricks() {
    return new Console(TestGames.named("bricks"), 1);
  }

  private static Console repeat(Console console, int times, List<String> words) {
    IntStream.range(0, times).forEach(time -> console.session.prepare(words).perform());
    return console;
  }

  /** Of one tick, and that many commands. */
  private static byte[] fileWith(int commands) {
    Replay run = Replay.of(bricks().run("wait 1").session);
    Segment first = run.segments().get(0);
    List<Entry> entries = new ArrayList<>(first.content().entries());
    entries.addAll(Collections.nCopies(commands, new Entry.Order(COMMAND)));
    Segment full = new Segment(first.outline(), Packer.pack(first.content().start(), entries));
    return new Replay(
            run.game(),
            run.setup(),
            run.standing(),
            run.result(),
            List.of(full, run.segments().get(1)))
        .bytes();
  }

  @Test
  void aSmallFileOfManyCommandsIsRefusedAsItIsRead() {
    assertThatThrownBy(
            () -> Replay.read(Path.of("src/test/resources/cases/many-level-commands.replay")))
        .hasMessageEndingWith(
            "commands.replay is over the limit of 20,000 commands and 5 more for each tick");
  }

  @Test
  void theLimitIsTheStatedOne() {
    assertThat(Replay.parse(fileWith(20_005)).ticks()).isEqualTo(1);
    assertThatThrownBy(() -> Replay.parse(fileWith(20_006))).hasMessageContaining("over the limit");
  }

  @Test
  void aRunOfTooManyCommandsIsRecordedWithoutItsStartAndSaysSo() {
    Path file = folder.resolve("run.replay");
    Console console = repeat(bricks(), 30_000, COMMAND).run("wait 120; record \"" + file + "\"");
    assertThat(console.output)
        .singleElement()
        .asString()
        .startsWith("The replay has only the last 0:02");
    ReplayPlayer player = new ReplayPlayer(TestGames.ALL, Replay.read(file));
    player.seek(player.length());
    assertThat(player.session().statusLine()).isEqualTo(console.session.statusLine());
  }

  @Test
  void aPartTooLargeToReadBackIsLeftOut() {
    Console console = repeat(bricks(), 90, List.of("set", "lives", "0".repeat(100_000) + "3"));
    Replay replay = Replay.parse(Replay.of(console.run("wait 700").session).bytes());
    assertThat(new ReplayPlayer(TestGames.ALL, replay).length()).isEqualTo(100);
  }

  @Test
  void manyLevelsInOneSecondMakeOneMark() {
    Console console = repeat(bricks(), 50, List.of("level", "2")).run("wait 5; level 3; wait 5");
    assertThat(Replay.of(console.session).marks()).containsExactly(new Mark(1, Mark.Kind.LEVEL));
  }
}
