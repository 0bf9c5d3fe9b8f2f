package tricade.bricks;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tricade.bricks.bot.BotTrial;
import tricade.bricks.bot.BricksBot;
import tricade.bricks.level.BossPlace;
import tricade.bricks.level.BossSetup;
import tricade.bricks.level.Layout;
import tricade.bricks.level.Level;
import tricade.bricks.level.LevelCheck;
import tricade.bricks.level.text.LevelReader;
import tricade.bricks.level.text.LevelWriter;
import tricade.bricks.view.LevelPicture;
import tricade.content.Lines;
import tricade.content.Parsed;
import tricade.content.Problem;
import tricade.content.Spot;
import tricade.core.Controls;
import tricade.core.Difficulty;
import tricade.core.Edition;
import tricade.core.Outcome;
import tricade.core.Skill;
import tricade.core.SkilledBot;
import tricade.core.Snapshot;
import tricade.core.Ticks;
import tricade.gfx.Bitmap;
import tricade.testing.Levels;

class BossSetupTest {
  private static final String MOVED = "boss: idol/boss_x: -3/boss_y: 2/boss_hits: 30";

  private static List<String> findings(String header, String bricks) {
    return LevelCheck.inspect(Levels.of(header, bricks), Lines.UNKNOWN).stream()
        .map(Problem::cause)
        .toList();
  }

  private static BricksWorld world(Level level, long seed, Edition edition) {
    return new BricksWorld(List.of(level), 0, 1, seed, Difficulty.NORMAL, edition, null);
  }

  @Test
  void theKeysAreWrittenOnlyWhenTheyAreNotUsual() {
    Level moved = Levels.of(MOVED, "R");
    Level usual = Levels.of("boss: idol/boss_x: 0/Boss-Y = 0/boss hits: 0", "R");
    assertThat(moved.rules().bossSetup()).isEqualTo(new BossSetup(-3, 2, 30));
    assertThat(LevelWriter.canonical(moved))
        .contains("boss: yes\nboss_x: -3\nboss_y: 2\nboss_hits: 30\n");
    assertThat(LevelWriter.canonical(usual)).endsWith("boss: yes\n\n[bricks]\nR............\n");
    assertThat(LevelWriter.fingerprint(moved)).isNotEqualTo(LevelWriter.fingerprint(usual));
    assertThat(LevelWriter.fingerprint(Levels.of("boss_hits: 3", "R")))
        .as("without a boss")
        .isEqualTo(LevelWriter.fingerprint(Levels.of("R")));
  }

  @ParameterizedTest
  @ValueSource(strings = {"boss_x: left", "boss_x: 640", "boss-y: 1.5", "boss_hits: -1"})
  void aValueThatIsNotValidIsAWarningAndIsKeptUntilItIsReplaced(String line) {
    Parsed<Level> parsed = LevelReader.read("a", "boss: eel\n" + line + "\n[bricks]\nR");
    Level level = parsed.levelOrThrow();
    assertThat(parsed.problems()).singleElement().matches(problem -> problem.line() == 2);
    assertThat(level.rules().bossSetup()).isEqualTo(BossSetup.USUAL);
    assertThat(LevelWriter.canonical(level)).contains("boss: eel\n" + line + "\n\n");
    assertThat(LevelWriter.canonical(level.withBossSetup(new BossSetup(1, 1, 1))))
        .contains("boss: eel\nboss_x: 1\nboss_y: 1\nboss_hits: 1\n\n");
  }

  @Test
  void ofTwoValuesTheFirstCounts() {
    assertThat(Levels.of("boss_x: 1/boss_x: 2", "R").rules().bossSetup().across()).isEqualTo(1);
  }

  @Test
  void rulesParAndSavedStateFollow() {
    Level level = Levels.of(MOVED, "");
    Table table = new Table(level);
    assertThat(table.round().boss.centre()).isEqualTo(new Point(496, 240));
    assertThat(Tally.par(level)).isEqualTo(Ticks.of(325));
    table.launch(496, 360, 90).until(BricksEvent.BOSS_HIT);
    table.round().seekers.arm();
    Snapshot saved = table.world.snapshot();
    BricksWorld restored = new Table(level).world.restore(saved);
    assertThat(restored.round().boss.hitsLeft()).isEqualTo(29);
    assertThat(restored.snapshot()).isEqualTo(saved);
  }

  @Test
  void checksFollow() {
    assertThat(findings(MOVED, "./././././R.RRR.RR"))
        .containsExactly("the Idol hides 3 bricks (first at row 6, column 3)");
    String wall = "./".repeat(9) + "EEEEEEEEEEEEE";
    assertThat(findings("boss: warden", wall)).containsExactly("no ball can reach the Warden");
    assertThat(findings("boss: warden/boss_y: 10", wall)).isEmpty();
    assertThat(findings("boss: idol/columns: 8/boss_x: 6", ""))
        .containsExactly("the Idol has no room there, and stands at boss_x 1, boss_y 0");
  }

  @Test
  void picturesFollow() {
    Level usual = Levels.of("boss: idol", "");
    Level moved = Levels.of(MOVED, "");
    assertThat(LevelPicture.grid(moved, false).at(156 - 72, 84 + 24))
        .isEqualTo(LevelPicture.grid(usual, false).at(156, 84));
    Bitmap both = new Bitmap(96, 120);
    LevelPicture.thumbnail(both, usual, 0, 0);
    LevelPicture.thumbnail(both, moved, 0, 60);
    assertThat(both.at(48 - 18, 60 + 21 + 6))
        .isEqualTo(both.at(48, 21))
        .isNotEqualTo(both.at(48, 60 + 21));
  }

  @ParameterizedTest
  @CsvSource({"warden,2,4,6,0,12", "eel,0,2,4,-1,2", "golem,2,4,6,0,11", "idol,1,4,5,-2,7"})
  void eachKindHasTheRoomThatTheManualGives(
      String boss, int narrow, int usual, int wide, int top, int bottom) {
    BossPlace high = Levels.of("boss_x: -6/boss_y: -2/columns: 8/boss: " + boss, "").bossPlace();
    BossPlace low = Levels.of("boss_x: 6/boss_y: 12/boss: " + boss, "").bossPlace();
    assertThat(List.of(high.across(), high.down(), low.across(), low.down()))
        .containsExactly(-narrow, top, usual, bottom);
    assertThat(BossPlace.roomAcross(low.kind(), 16).max()).isEqualTo(wide);
  }

  @ParameterizedTest
  @ValueSource(strings = {"warden", "eel", "golem", "idol"})
  void inEveryCornerOfEveryFieldItStaysInsideAndIsBeaten(String kind) {
    for (int columns = Layout.MIN_COLUMNS; columns <= Layout.MAX_COLUMNS; columns++) {
      for (BossSetup corner :
          List.of(
              new BossSetup(-6, -2, 1),
              new BossSetup(6, -2, 3),
              new BossSetup(-6, 12, 3),
              new BossSetup(6, 12, 50))) {
        Level level = Levels.of("boss: " + kind + "/columns: " + columns, "").withBossSetup(corner);
        Round round = new Table(level).round();
        Boss boss = round.boss;
        int halfWidth = boss instanceof Eel ? 38 : boss.kind.halfWidth();
        int halfHeight = boss instanceof Eel ? 38 : boss.kind.halfHeight();
        for (int step = 0; step < (boss instanceof Eel ? 1100 : 1); step++) {
          assertThat(boss.weakPoint().x())
              .isBetween(
                  round.field.left() + halfWidth + 0.0, round.field.right() - halfWidth + 0.0);
          assertThat(boss.weakPoint().y())
              .isBetween(Field.CEILING + halfHeight + 0.0, Paddle.Y - 216.0 - halfHeight);
          boss.act();
        }
        assertThat(BotTrial.play(level, 1, Skill.AVERAGE).cleared())
            .as("%s in %d columns", corner, columns)
            .isTrue();
      }
    }
  }

  @Test
  void aRunOfReleaseTwoTakesNoNoticeOfTheKeys() {
    List<Snapshot> ends =
        List.of(MOVED, "boss: idol").stream()
            .map(
                header -> {
                  BricksWorld world = world(Levels.of(header, ""), 1, Edition.RELEASE_2);
                  SkilledBot bot = new SkilledBot(new BricksBot(world, 0, 1), 1);
                  while (world.outcome() == Outcome.PLAYING) {
                    world.totals().lives = 3;
                    world.tick(List.of(bot.nextControls(Skill.AVERAGE)), event -> {});
                  }
                  return world.snapshot();
                })
            .toList();
    assertThat(ends.get(0)).isEqualTo(ends.get(1));
  }

  @Test
  void theWardensCandidatesAreTheLowBricksToEitherSide() {
    assertThat(
            Warden.candidates(
                Levels.of("boss: warden", "./".repeat(17) + "RRRRRRRRRRRRR/R..X..R...R.R")))
        .contains(new Spot(0, 18), new Spot(3, 17), new Spot(10, 18))
        .doesNotContain(new Spot(3, 18), new Spot(6, 17), new Spot(10, 17));
    assertThat(
            Warden.candidates(
                Levels.of("boss: warden/boss_x: -4", "./".repeat(9) + "RRRRRRRRRRRRR")))
        .extracting(Spot::column)
        .containsExactly(0, 1, 3, 4, 5, 6, 7, 8);
    assertThat(Warden.candidates(Levels.of("boss: warden", "XX"))).isEmpty();
    assertThat(Warden.candidates(Levels.of("boss: eel", "RR"))).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"RRRRRRRRRRRRR", "RRRRRRRRRRRRR/.V..X..R..V", "R/././...R/./.........R"})
  void theCandidatesAreJustThoseThatItPicks(String bricks) {
    Level level = Levels.of("boss: warden/boss_x: 1", "./".repeat(12) + bricks);
    Set<Spot> picked = new HashSet<>();
    for (int seed = 0; seed < 1000; seed++) {
      BricksWorld world = world(level, seed, Edition.LATEST);
      world.tick(List.of(Controls.NONE), event -> {});
      ((Warden) world.round().boss).anchors().forEach(block -> picked.add(block.home));
    }
    assertThat(Warden.candidates(level)).containsExactlyInAnyOrderElementsOf(picked);
  }
}
