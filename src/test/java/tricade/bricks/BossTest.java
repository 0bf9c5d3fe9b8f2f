package tricade.bricks;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tricade.bricks.level.BossKind;
import tricade.bricks.level.Brick;
import tricade.bricks.level.Level;
import tricade.bricks.level.LevelCheck;
import tricade.content.Lines;
import tricade.content.Problem;
import tricade.core.Command;
import tricade.core.Skill;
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
}
