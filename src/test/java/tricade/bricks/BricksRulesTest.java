package tricade.bricks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tricade.bricks.level.Brick;
import tricade.bricks.level.Capsule;
import tricade.bricks.level.Level;
import tricade.core.Controls;
import tricade.core.Outcome;
import tricade.core.Status;
import tricade.core.Ticks;
import tricade.testing.Levels;

class BricksRulesTest {
  private static final Controls FIRE = Controls.steer(0, 0, true);
  private static final Controls LEFT = Controls.steer(-1, 0, false);
  private static final Controls RIGHT = Controls.steer(1, 0, false);

  @Test
  void thePaddleMovesAtOnceStopsAtOnceAndCarriesTheBall() {
    Table table = new Table("R").tick(10, RIGHT).tick(10);
    assertThat(table.round().paddle.x).isCloseTo(640 + 1.25 * 624 / 6, within(1e-9));
    assertThat(table.ball().x).isEqualTo(table.round().paddle.x);
    assertThat(table.tick(100, LEFT).round().paddle.left()).isEqualTo(table.round().field.left());
  }

  @Test
  void theMouseTakesOverWithoutAJumpAndThenFindsThePointer() {
    Table table = new Table("R").tick(15, LEFT);
    double before = table.round().paddle.x;
    assertThat(table.tick(1, new Controls(0, 0, false, false, 641, 1)).tick(9).round().paddle.x)
        .isBetween(before, before + 2);
    IntStream.rangeClosed(1, 25)
        .forEach(i -> table.tick(1, new Controls(0, 0, false, false, 641 + 10 * i, 10)));
    assertThat(table.round().paddle.x).isCloseTo(891, within(1e-9));
  }

  @Test
  void theServeFollowsTheLastMove() {
    assertThat(new Table("R").tick(1, FIRE).ball().angle()).isCloseTo(45, within(1e-9));
    assertThat(new Table("R").tick(2, LEFT).tick(9).tick(1, FIRE).ball().angle())
        .isCloseTo(125, within(1e-9));
    assertThat(new Table("R").tick(2, LEFT).tick(1, RIGHT).tick(1, FIRE).ball().angle())
        .isCloseTo(45, within(1e-9));
  }

  @Test
  void threeLostBallsEndTheGame() {
    Table table = new Table("R");
    for (int lives = 2; lives >= 0; lives--) {
      assertThat(table.ball().held()).isTrue();
      table.launch(400, 700, 270).until(BricksEvent.LIFE_LOST);
      assertThat(table.world.totals().lives).isEqualTo(lives);
    }
    Status end = table.world.status();
    assertThat(table.world.outcome()).isEqualTo(Outcome.LOST);
    assertThat(table.tick(9, RIGHT).world.status()).isEqualTo(end);
  }

  @Test
  void bricksUnder250MillisecondsApartScoreOneMoreUpToTen() {
    Totals totals = new Totals();
    List<Integer> points = new ArrayList<>();
    for (int gap : new int[] {0, 14, 15, 0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 15}) {
      totals.tick += gap;
      points.add(totals.scoreBrick());
    }
    assertThat(points).containsExactly(1, 2, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 1);
    assertThat(totals.score()).isEqualTo(69);
  }

  @ParameterizedTest
  @ValueSource(ints = {2, 5})
  void silverTakesTheLevelsHits(int hits) {
    Table table = new Table(Levels.of("silver_hits: " + hits, "SR"));
    Block silver = table.block(Brick.SILVER);
    for (int hit = 0; hit < hits; hit++) {
      assertThat(silver.standing()).isTrue();
      table.launch(table.x(0), 70, 90).tick(5);
    }
    assertThat(silver.standing()).isFalse();
    assertThat(table.world.totals().score()).isEqualTo(1);
  }

  @Test
  void aRegeneratingBrickReturnsButDropsOnlyOnce() {
    Table table = new Table("N.R/[capsules]/E");
    table.round().damage.hit(table.block(Brick.REGENERATING));
    assertThat(table.round().drops.falling).hasSize(1);
    assertThat(table.until(BricksEvent.BRICK_RETURNED)).isEqualTo(360);
    table.round().damage.hit(table.block(Brick.REGENERATING));
    assertThat(table.round().drops.falling).isEmpty();
    assertThat(table.round().wall.remaining()).isEqualTo(1);
  }

  @Test
  void aMovingBrickTurnsWhenBlocked() {
    Table table = new Table(".V.X");
    DoubleSummaryStatistics path =
        IntStream.range(0, 400)
            .mapToDouble(i -> table.tick(1).block(Brick.MOVING).x())
            .summaryStatistics();
    assertThat(path.getMin()).isEqualTo(table.x(0));
    assertThat(path.getMax()).isEqualTo(table.x(2));
  }

  @Test
  void theLastTwoBricksInOneTickEndOneRound() {
    Table table =
        new Table(Levels.of(".....RR"), Levels.of("R"), Levels.of("R")).give(Capsule.MEGA);
    table.launch(table.x(5) + 24, 56, 90).tick(2);
    assertThat(table.world.roundNumber()).isEqualTo(2);
    assertThat(table.world.totals().score())
        .isEqualTo(3 + table.world.lastResult().orElseThrow().bonus());
    assertThat(table.round().effects.running()).isEmpty();
  }

  @Test
  void theLastBrickBeatsTheLastBall() {
    Table table = new Table("R").launch(400, 725, 270);
    table.world.totals().lives = 1;
    table.round().beams.flying.add(new Point(table.x(0), 60));
    assertThat(table.tick(1).world.outcome()).isEqualTo(Outcome.WON);
    assertThat(table.world.totals().lives).isEqualTo(1);
  }

  @Test
  void aLevelWithNothingToBreakEndsAtOnce() {
    assertThat(new Table(Levels.of("X"), Levels.of("R")).tick(5).world.roundNumber()).isEqualTo(2);
  }

  @ParameterizedTest
  @CsvSource({
    "SLOW,273,96,780",
    "FAST,567,96,780",
    "ENLARGE,420,144,780",
    "REDUCE,420,60,780",
    "TWIN,420,200,780",
    "HASTE,420,96,1092",
    "DRAG,420,96,507"
  })
  void timedCapsulesActAndWearOff(
      Capsule capsule, double ballSpeed, double span, double paddleSpeed) {
    Table table = new Table("R").give(capsule).tick(Ticks.of(capsule.seconds()) - 1);
    assertThat(figures(table))
        .containsExactly(new double[] {ballSpeed, span, paddleSpeed}, within(1e-6));
    assertThat(figures(table.tick(1))).containsExactly(420, 96, 780);
  }

  private static double[] figures(Table table) {
    return new double[] {
      table.round().stats.ballSpeed(),
      table.round().paddle.span(),
      table.round().stats.paddleSpeed()
    };
  }

  @Test
  void opposedCapsulesReplaceEachOther() {
    assertThat(
            new Table("R")
                .give(Capsule.SLOW)
                .give(Capsule.LASER)
                .give(Capsule.FAST)
                .round()
                .effects
                .running())
        .containsExactly(Capsule.FAST, Capsule.LASER);
  }

  @Test
  void aCapsuleFallsFromItsBrickOntoThePaddle() {
    Table table = new Table("R.....R/[capsules]/......P");
    table.round().damage.hit(table.round().wall.blocks().get(1));
    table.until(BricksEvent.LIFE_GAINED);
    assertThat(table.world.totals().lives).isEqualTo(4);
  }

  @ParameterizedTest
  @CsvSource({"0,0", "100,13"})
  void randomDropsComeOnlyWhereTheLevelAllows(int percent, int drops) {
    Round round = new Table(Levels.of("drops: " + percent, "RRRRRRRRRRRRR")).round();
    List.copyOf(round.wall.blocks()).forEach(round.damage::hit);
    assertThat(round.drops.falling).hasSize(drops);
  }

  @Test
  void catchHoldsTheBallForFourSeconds() {
    Table table = new Table("R").give(Capsule.CATCH).launch(660, 600, 270);
    table.until(BricksEvent.BALL_CAUGHT);
    assertThat(table.until(BricksEvent.SERVED)).isEqualTo(240);
  }

  @Test
  void onlyTheLastOfSeveralBallsCostsALife() {
    Table table = new Table("R").launch(640, 300, 80).give(Capsule.MULTIBALL);
    assertThat(table.round().balls.all).extracting(Ball::angle).hasSize(3).doesNotHaveDuplicates();
    table.launch(400, 720, 270).tick(3);
    assertThat(table.round().balls.all).hasSize(2);
    assertThat(table.world.totals().lives).isEqualTo(3);
  }

  @Test
  void theLaserBreaksBricksButNotGold() {
    Table table = new Table("R....R.X").give(Capsule.LASER).tick(1, FIRE).tick(45);
    assertThat(table.round().wall.blocks())
        .extracting(Block::kind)
        .containsExactly(Brick.RED, Brick.GOLD);
    assertThat(table.count(BricksEvent.METAL_HIT)).isEqualTo(1);
  }

  @Test
  void aMegaBallPiercesEveryCoreBrick() {
    Table table =
        new Table("R/......X/......S/......N/......R").give(Capsule.MEGA).launch(640, 200, 90);
    table.until(BricksEvent.WALL_BOUNCE);
    assertThat(table.count(BricksEvent.BRICK_BROKEN)).isEqualTo(4);
  }

  @Test
  void theExitLeadsToTheNextRound() {
    Table table =
        new Table(Levels.of("R"), Levels.of("R"))
            .tick(40, RIGHT)
            .tick(40, LEFT)
            .give(Capsule.BREAK)
            .tick(9);
    assertThat(table.world.roundNumber()).isEqualTo(1);
    assertThat(table.tick(60, RIGHT).world.roundNumber()).isEqualTo(2);
  }

  @Test
  void enemiesComeSeldomAndNeverMoreThanFive() {
    Table table = new Table(Levels.of("enemies: mixed", "././XXXXXXXXXXXXX/R"));
    for (int i = 0; i < 5; i++) {
      assertThat(table.until(BricksEvent.HATCH_OPENED)).isBetween(Ticks.of(10), Ticks.of(20));
    }
    assertThat(table.tick(5000).round().enemies.all)
        .hasSize(5)
        .allMatch(enemy -> enemy.y < Field.topOf(2));
    assertThat(table.round().enemies.spawn(Enemy.Kind.CUBE)).isFalse();
  }

  @Test
  void destroyedBricksBringEnemiesSooner() {
    Level level = Levels.of("enemies: cone", "RRRRRRRRRRRRR");
    Table busy = new Table(level).tick(1);
    List.copyOf(busy.round().wall.blocks()).subList(0, 10).forEach(busy.round().damage::hit);
    assertThat(busy.until(BricksEvent.HATCH_OPENED))
        .isEqualTo(new Table(level).tick(1).until(BricksEvent.HATCH_OPENED) - 120);
  }

  @Test
  void theBallKillsAnEnemyAndRebounds() {
    Table table = new Table("R").launch(640, 400, 90);
    table.round().enemies.all.add(new Enemy(Enemy.Kind.CONE, 640, 350, 1));
    table.until(BricksEvent.ENEMY_KILLED);
    assertThat(table.ball().dy).isPositive();
  }
}
