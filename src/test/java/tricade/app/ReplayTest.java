package tricade.app;

import static java.awt.event.KeyEvent.VK_ESCAPE;
import static java.awt.event.KeyEvent.VK_SPACE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.lang.reflect.Proxy;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tricade.bricks.level.text.LevelType;
import tricade.bricks.level.text.LevelWriter;
import tricade.core.Controls;
import tricade.core.Difficulty;
import tricade.core.Numbers;
import tricade.core.Rng;
import tricade.core.Snapshot;
import tricade.play.Game;
import tricade.play.Setup;
import tricade.play.log.Entry;
import tricade.play.log.Mark;
import tricade.play.log.Packer;
import tricade.play.log.Segment;
import tricade.play.replay.Replay;
import tricade.play.replay.ReplayPlayer;
import tricade.play.run.Slot;
import tricade.store.Board;
import tricade.store.Disk;
import tricade.store.Score;
import tricade.store.pack.ShippedPacks;
import tricade.testing.Console;
import tricade.testing.TestGames;

class ReplayTest {
  @TempDir Path home;

  private Path record(String game, String script) {
    Path file = home.resolve("run.replay");
    assertThat(Shell.run(home, script + "; record \"" + file + "\"", "run", game).err()).isEmpty();
    return file;
  }

  private Shell verify(Replay replay) {
    Path file = home.resolve("edited.replay");
    Disk.write(file, replay.bytes());
    return Shell.run(home, "", "replay", file, "--verify");
  }

  private static Replay with(Replay replay, String result, List<Segment> segments) {
    return new Replay(replay.game(), replay.setup(), replay.standing(), result, segments);
  }

  @Test
  void verifyPrintsTheLastStatusOfARunWithLevelsThatAreGone() {
    Path level = home.resolve("mine.level");
    Disk.write(
        level,
        LevelWriter.canonical(
            ShippedPacks.opening(LevelType.LEVELS).levels().get(0).withName("Zoë's")));
    Path file = record("bricks", "bot on; wait 700; level \"" + level + "\"; give laser; wait 900");
    Disk.delete(level);
    assertThat(Shell.run(home, "", "replay", file, "--verify"))
        .isEqualTo(new Shell(0, Replay.read(file).result() + "\n", ""));
  }

  @Test
  void aContinuedRunsReplayBeginsAtItsStart() {
    new Player(home).start("invaders").playWell(900).runner.close();
    Player player = new Player(home).choose("CONTINUE").playWell(600);
    Replay replay = Replay.of(player.session());
    assertThat(replay.ticks())
        .isEqualTo(player.session().world().status().tick())
        .isGreaterThan(1200);
    assertThat(verify(replay).status()).isZero();
  }

  @Test
  void verifyRefusesAFalseResultAnEditedSnapshotAndAMissingStart() {
    Replay replay = Replay.read(record("invaders", "bot on; wait 1500"));
    List<Segment> edited = new ArrayList<>(replay.segments());
    Snapshot last = edited.remove(edited.size() - 1).content().start();
    edited.add(Segment.ending(new Snapshot.Builder(last).put("score", 9999).build()));
    assertThat(
            verify(
                    with(
                        replay,
                        replay.result().replaceFirst("score=", "score=9"),
                        replay.segments()))
                .err())
        .contains("claims another result");
    assertThat(verify(with(replay, replay.result(), edited)).err())
        .contains("does not play out as it claims");
    assertThat(
            verify(
                    with(
                        replay,
                        replay.result(),
                        replay.segments().subList(1, replay.segments().size())))
                .err())
        .contains("does not begin");
  }

  @ParameterizedTest
  @ValueSource(strings = {"save", "record", "screenshot", "exec", "level", "load"})
  void noCommandInAReplayReachesAFile(String command) {
    Path target = home.resolve("target.level");
    String text =
        LevelWriter.canonical(
            ShippedPacks.opening(LevelType.LEVELS).levels().get(0).withName("Secret"));
    Disk.write(target, text);
    Replay replay = Replay.read(record("bricks", "wait 1"));
    Segment first = replay.segments().get(0);
    List<Entry> entries = new ArrayList<>(first.content().entries());
    entries.add(0, new Entry.Order(List.of(command, target.toString())));
    ReplayPlayer playback =
        new ReplayPlayer(
            TestGames.ALL,
            with(
                replay,
                "",
                List.of(
                    new Segment(first.outline(), Packer.pack(first.content().start(), entries)),
                    replay.segments().get(1))));
    playback.tick();
    assertThat(playback.astray()).isTrue();
    assertThat(playback.session().world().objective().toString()).doesNotContain("Secret");
    assertThat(target).hasContent(text);
  }

  @Test
  void underAlteredRulesItFollowsTheSnapshotsToTheTrueResultAndSaysSo() {
    Replay replay = Replay.read(record("blaster", "set mode voyage; bot on; wait 4000"));
    Game real = TestGames.named("blaster");
    Game faster =
        (Game)
            Proxy.newProxyInstance(
                getClass().getClassLoader(),
                new Class<?>[] {Game.class},
                (proxy, method, arguments) ->
                    method.getName().equals("restore")
                        ? real.restore(
                            ((Setup) arguments[0]).withDifficulty(Difficulty.HARD),
                            (Snapshot) arguments[1])
                        : method.invoke(real, arguments));
    ReplayPlayer altered = new ReplayPlayer(List.of(faster), replay);
    ReplayPlayer original = new ReplayPlayer(List.of(real), replay);
    for (int tick = 1; tick <= replay.ticks(); tick++) {
      altered.tick();
      original.tick();
      if (tick % 600 == 0) {
        assertThat(altered.session().statusLine()).isEqualTo(original.session().statusLine());
      }
    }
    assertThat(List.of(altered.astray(), original.astray())).containsExactly(true, false);
    assertThat(altered.session().statusLine()).isEqualTo(replay.result());
  }

  @Test
  void aSeekLandsOnTheStateThatPlayingReaches() {
    Replay replay = Replay.read(record("bricks", "bot on; wait 600; level 2; wait 1500"));
    ReplayPlayer played = new ReplayPlayer(TestGames.ALL, replay);
    ReplayPlayer sought = new ReplayPlayer(TestGames.ALL, replay);
    for (int tick : new int[] {1, 599, 600, 601, 1333, 2100}) {
      while (played.position() < tick) {
        played.tick();
      }
      sought.seek(tick);
      assertThat(sought.session().world().snapshot())
          .isEqualTo(played.session().world().snapshot());
    }
    assertThat(replay.marks()).contains(new Mark(601, Mark.Kind.LEVEL));
  }

  @Test
  void aBadFileGetsOneLineThatNamesTheCause() {
    byte[] good = Disk.read(record("bricks", "bot on; wait 700"), 1 << 20);
    byte[] flipped = good.clone();
    flipped[good.length / 2] ^= 1;
    byte[] newer = good.clone();
    newer[18]++;
    Map.of(
            "is not a Tricade replay",
            new byte[0],
            "checksum is wrong",
            flipped,
            "cut short",
            Arrays.copyOf(good, 200),
            "from a newer Tricade",
            newer,
            "limit of 32 MB",
            Arrays.copyOf(good, 33 << 20))
        .forEach(
            (cause, bytes) -> {
              Path file = home.resolve("bad.replay");
              Disk.write(file, bytes);
              Shell shell = Shell.run(home, "", "replay", file, "--verify");
              assertThat(shell.status()).isEqualTo(1);
              assertThat(shell.err()).contains("bad.replay", cause).hasLineCount(1);
            });
    assertThatThrownBy(() -> Parsers.replayOf(new byte[9 << 20]))
        .hasMessageContaining("limit of 8 MB");
  }

  @ParameterizedTest
  @ValueSource(ints = {0, -5})
  void aVersionThatNeverWasIsDamage(int version) {
    Path file = record("bricks", "wait 1");
    Disk.write(
        file,
        Parsers.withChecksum(
            ByteBuffer.wrap(Disk.read(file, 1 << 20)).putInt(15, version).array()));
    assertThat(Shell.run(home, "", "replay", file, "--verify"))
        .isEqualTo(new Shell(1, "", file + " is damaged ('version' has an impossible value)\n"));
  }

  @Test
  void aGifsErrorNamesTheFileAtFault() {
    Path file = record("bricks", "wait 1300");
    Shell unwritable = Shell.run(home, "", "replay", file, "--gif", home, "--to", "0.1");
    assertThat(unwritable.err()).startsWith("cannot write " + home);

    Replay replay = Replay.read(file);
    List<Segment> segments = new ArrayList<>(replay.segments());
    segments.set(1, new Segment(segments.get(1).outline(), new byte[] {1, 2, 3}));
    Disk.write(file, with(replay, "", segments).bytes());
    Path gif = home.resolve("out.gif");
    assertThat(Shell.run(home, "", "replay", file, "--gif", gif, "--from", "9.9").err())
        .startsWith(file + " is damaged");
    assertThat(gif).doesNotExist();
  }

  @Test
  void aRestlessMouseInABusyStageTakesUnder50KbAMinute() {
    Console console =
        new Console(TestGames.named("blaster"), 1)
            .run("set mode endless; set players 2; level 14; set lives 99");
    // The stages and bosses are stored once, however long the run is.
    int atStart = Replay.of(console.session).bytes().length;
    Rng rng = new Rng(1);
    double x = 640;
    for (int tick = 0; tick < 3600; tick++) {
      double travel = rng.between(-20, 20);
      x = Numbers.clamp(x + travel, 0, 1280);
      console.session.tick(
          List.of(
              new Controls(rng.between(-1, 1), rng.between(-1, 1), true, false, x, travel),
              Controls.steer(Math.sin(tick / 20.0), 0, true)));
    }
    assertThat(console.session.ended()).isFalse();
    assertThat(Replay.of(console.session).bytes().length - atStart).isLessThan(45_000);
  }

  @Test
  void aGifHasTwentyPicturesASecondAndNeverReplacesAReplay() throws IOException {
    Path file = record("invaders", "bot on; wait 200");
    Path gif = home.resolve("out.gif");
    assertThat(
            Shell.run(home, "", "replay", file, "--gif", gif, "--from", "1", "--to", "1.5")
                .status())
        .isZero();
    try (ImageInputStream in = ImageIO.createImageInputStream(gif.toFile())) {
      ImageReader reader = ImageIO.getImageReaders(in).next();
      reader.setInput(in);
      assertThat(List.of(reader.getNumImages(true), reader.getWidth(0), reader.getHeight(0)))
          .containsExactly(10, 640, 360);
    }
    assertThat(Shell.run(home, "", "replay", file, "--gif", file).err()).contains("is a replay");
  }

  @Test
  void aGifKeepsToMaxMbOrIsNotWritten() {
    Path file = record("invaders", "bot on; wait 30");
    Path gif = home.resolve("out.gif");
    assertThat(Shell.run(home, "", "replay", file, "--max-mb", "1").status()).isEqualTo(2);
    assertThat(Shell.run(home, "", "replay", file, "--gif", gif, "--max-mb", "0").status())
        .isEqualTo(2);
    Shell tooSmall = Shell.run(home, "", "replay", file, "--gif", gif, "--max-mb", "0.001");
    assertThat(tooSmall.status()).isEqualTo(1);
    assertThat(tooSmall.err()).contains("cannot fit 1,000 bytes");
    assertThat(gif).doesNotExist();
    assertThat(Shell.run(home, "", "replay", file, "--gif", gif, "--max-mb", "0.02").err())
        .contains("reduced to fit: ");
    assertThat(gif.toFile().length()).isBetween(1L, 20_000L);
  }

  @Test
  void theBestTenKeepTheirReplaysAndASavedOneStays() {
    Player player = new Player(home);
    player
        .start("invaders")
        .lose()
        .tick(40)
        .choose("WATCH")
        .choose("SAVE TO SHARE")
        .press(VK_ESCAPE);
    Board board = player.session().board();
    for (int run = 0; run < 11; run++) {
      player.start("invaders").playWell(700 + 20 * run).lose();
    }
    List<Score> ranking = player.files.scores().ranking(board);
    assertThat(ranking)
        .extracting(score -> player.files.replays().find(score).isPresent())
        .containsExactly(true, true, true, true, true, true, true, true, true, true, false, false);
    assertThat(Disk.list(home.resolve("replays/best"))).hasSize(10);
    assertThat(Disk.list(home.resolve("replays")))
        .filteredOn(name -> name.endsWith(".replay"))
        .hasSize(1);
    assertThat(player.tick(40).choose("SAVE SCORE").choose("WATCH").screen())
        .isEqualTo("ReplayScreen");
  }

  @Test
  void takingOverIsPracticeAndLeavesTheRunOnScreenSaved() {
    Player player = new Player(home).start("bricks").playWell(500);
    player.navigator.show(player.wiring.replay(Replay.of(player.session())));
    player.choose("TAKE OVER").press(VK_SPACE).playWell(100).runner.close();
    assertThat(player.session().standing().counts()).isFalse();
    assertThat(player.saved("bricks"))
        .extracting(run -> run.slot().kind())
        .containsExactlyInAnyOrder(Slot.Kind.MODE, Slot.Kind.PRACTICE);
  }
}
