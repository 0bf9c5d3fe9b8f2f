package tricade.bricks;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tricade.bricks.bot.BotTrial;
import tricade.bricks.level.BossKind;
import tricade.bricks.level.Brick;
import tricade.bricks.level.Level;
import tricade.bricks.level.LevelCheck;
import tricade.bricks.level.text.LevelType;
import tricade.content.Lines;
import tricade.content.Problem;
import tricade.core.Command;
import tricade.core.Skill;
import tricade.core.Ticks;
import tricade.store.pack.ShippedPacks;
import tricade.testing.Levels;

class BossTest {
  private static final String LOW_BRICKS = "./././././././././R.R.R.R.R.R.R";

  private static Table against(String boss, String bricks) {
    return new Table(Levels.of("boss: " + boss, bricks)).tick(1);
  }

  /** Sends the ball up the middle, from just below a boss that stands still. */
  private static void strike(Table table, BricksEvent expected) {
    table.launch(640, 215, 90).until(expected);
  }

  @Test
  void theWardenIsHurtOnlyWhileTheBricksThatFeedItsShieldAreGone() {
    Table table = against("warden", LOW_BRICKS);
    Warden warden = (Warden) table.round().boss;
    strike(table, BricksEvent.BOSS_SHRUGGED);
    assertThat(warden.anchors()).hasSize(2).allSatisfy(table.round().damage::destroy);
    table.until(BricksEvent.SHIELD_FELL);
    strike(table, BricksEvent.BOSS_HIT);
    strike(table, BricksEvent.BOSS_HIT);
    assertThat(warden.hitsLeft()).isEqualTo(4);
    assertThat(warden.vulnerable()).as("it has picked other bricks").isFalse();
  }

  @Test
  void aWardenWithoutBricksHasNoShield() {
    assertThat(against("warden", "").round().boss.vulnerable()).isTrue();
  }

  @Test
  void theEelLosesASegmentAtItsTailAndGrowsOneByEating() {
    Table table = against("eel", "././././././././RRRRRRRRRRRRR/RRRRRRRRRRRRR");
    Boss eel = table.round().boss;
    table.ball().x = eel.weakPoint().x();
    table.ball().y = eel.weakPoint().y();
    eel.act();
    eel.act();
    assertThat(eel.hitsLeft()).as("one touch counts once").isEqualTo(5);
    table.until(BricksEvent.BRICK_EATEN);
    assertThat(List.of(eel.hitsLeft(), table.round().wall.remaining())).containsExactly(6, 25);
  }

  @Test
  void theGolemIsHurtByTheBricksThatItThrowsAndNotByTheBall() {
    Table table = against("golem", "");
    strike(table, BricksEvent.BOSS_SHRUGGED);
    table.until(BricksEvent.BOMB_THROWN);
    table.round().damage.destroy(table.block(Brick.EXPLOSIVE));
    table.until(BricksEvent.BOSS_HIT);
    assertThat(table.round().boss.hitsLeft()).isEqualTo(BossKind.GOLEM.hits() - 1);
  }

  @ParameterizedTest
  @ValueSource(strings = {"yes", "warden", "eel", "golem"})
  void aWalledInBossIsReportedCanBeSkippedAndFallsToHelp(String boss) {
    Level level = Levels.of("boss: " + boss, "./".repeat(16) + "EEEEEEEEEEEEE");
    assertThat(LevelCheck.inspect(level, Lines.UNKNOWN))
        .singleElement()
        .matches(problem -> problem.cause().startsWith("no ball can reach the "));
    assertThat(new Table(level).world.offers()).extracting(Command::name).containsExactly("skip");
    assertThat(BotTrial.play(level, 1, Skill.AVERAGE).clearedByHelp()).isTrue();
  }

  @Test
  void bricksBehindABossAreFlagged() {
    assertThat(LevelCheck.inspect(Levels.of("boss: idol", "./././././R....RRR"), Lines.UNKNOWN))
        .extracting(Problem::cause)
        .containsExactly("the Idol hides 3 bricks (first at row 6, column 6)");
  }

  @ParameterizedTest
  @CsvSource({"warden,2", "eel,2", "golem,2", "idol,3"})
  void aBossChangesAtEqualSharesOfItsHits(String kind, int phases) {
    Table table = new Table(Levels.of("boss: " + kind + "\nboss_hits: 6", "")).tick(1);
    Boss boss = table.round().boss;
    List<Integer> seen = new ArrayList<>();
    while (boss.alive()) {
      seen.add(boss.phase());
      boss.hurt(640, 200);
    }
    assertThat(seen).isEqualTo(phases == 2 ? List.of(1, 1, 1, 2, 2, 2) : List.of(1, 1, 2, 2, 3, 3));
    assertThat(table.tick(1).count(BricksEvent.BOSS_CHANGED)).isEqualTo(phases - 1);
  }

  @ParameterizedTest
  @ValueSource(strings = {"warden", "golem"})
  void aBossThatStoodStillMovesInItsSecondPhase(String kind) {
    Table table = against(kind, "").tick(60);
    Boss boss = table.round().boss;
    assertThat(boss.centre().x()).isEqualTo(640);
    IntStream.range(0, boss.fullHits() / 2).forEach(hit -> boss.hurt(640, 200));
    assertThat(table.tick(60).round().boss.centre().x()).isGreaterThan(660);
  }

  @Test
  void theIdolShutsItsEyesAfterAHitAndLaterBuildsAWall() {
    Table table = against("idol", "");
    Idol idol = (Idol) table.round().boss;
    table.launch(idol.centre().x(), 310, 90).until(BricksEvent.BOSS_HIT);
    table.launch(idol.centre().x(), 310, 90).until(BricksEvent.BOSS_SHRUGGED);
    assertThat(idol.fists()).isEmpty();
    IntStream.range(0, 5).forEach(hit -> idol.hurt(640, 200));
    assertThat(idol.fists()).hasSize(2);
    assertThat(table.round().wall.remaining()).isGreaterThan(13);
  }

  @Test
  void theFinaleTakesAnAveragePlayerBetweenAHundredAndTwoHundredSeconds() {
    Level finale = ShippedPacks.campaign(LevelType.LEVELS).levels().get(32);
    assertThat(
            IntStream.rangeClosed(1, 11)
                .map(seed -> BotTrial.play(finale, seed, Skill.AVERAGE).ticks())
                .sorted()
                .toArray()[5])
        .isBetween(Ticks.of(100), Ticks.of(200));
  }
}
