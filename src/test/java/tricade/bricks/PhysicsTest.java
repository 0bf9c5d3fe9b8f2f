package tricade.bricks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import tricade.bricks.bot.BricksBot;
import tricade.core.Bot;
import tricade.core.Controls;
import tricade.core.Rng;
import tricade.core.Ticks;
import tricade.testing.Levels;

class PhysicsTest {
  @Property(seed = "2", tries = 120)
  void theBallNeverEntersOrLeavesAnythingAtAnySpeedOrSize(@ForAll long seed) {
    Table table = new Table(Levels.random(seed));
    Rng rng = new Rng(seed);
    Bot bot = new BricksBot(table.world, 0, seed);
    table.world.totals().lives = 99;
    for (int tick = 0; tick < 2500; tick++) {
      if (tick % 100 == 0) {
        Overrides overrides = table.round().overrides;
        overrides.ballSize = rng.between(6, 22);
        overrides.paddleWidth = rng.between(48, 288);
        overrides.paddleSpeed = rng.between(200, 2400);
      }
      boolean wild = tick / 300 % 2 == 1;
      table.world.tick(
          List.of(
              wild
                  ? new Controls(
                      0, 0, true, rng.chance(0.1), rng.between(0, 1280), rng.between(-200, 200))
                  : bot.nextControls()),
          event -> {});
      BricksInvariants.check(table.world);
    }
  }

  @Property(seed = "3")
  void nothingTunnelsThroughARowOfGold(
      @ForAll @DoubleRange(min = 1, max = 179) double angle,
      @ForAll @IntRange(min = 6, max = 22) int size) {
    Table table = new Table(Levels.of("ball_speed: 1500", "R/././XXXXXXXXXXXXX"));
    table.round().overrides.ballSize = size;
    table.tick(1).launch(640, 400, angle);
    for (int tick = 0; tick < 200; tick++) {
      assertThat(table.tick(1).ball().y).isGreaterThanOrEqualTo(Field.topOf(4) + size / 2.0 - 1e-6);
    }
  }

  @Property(seed = "4")
  void theSeamOfTwoBricksIsOneTrueBounce(
      @ForAll @IntRange(min = 30, max = 150) int angle,
      @ForAll @IntRange(min = -2, max = 2) int beside) {
    Table table = new Table("SSSSSSSSSSSSS");
    double seam = table.x(6) + 24 + beside;
    table
        .launch(seam - 100 / Math.tan(Math.toRadians(angle)), Field.topOf(1) + 6 + 100, angle)
        .tick(40);
    assertThat(table.count(BricksEvent.BRICK_CRACKED)).isEqualTo(1);
    assertThat(table.ball().angle()).isCloseTo(360 - angle, within(1e-6));
  }

  @Test
  void wallsAndCeilingReflectTruly() {
    Table table = new Table("R").launch(900, 200, 50);
    table.until(BricksEvent.WALL_BOUNCE);
    assertThat(table.ball().angle()).isCloseTo(130, within(1e-9));
    table.until(BricksEvent.WALL_BOUNCE);
    assertThat(table.ball().angle()).isCloseTo(230, within(1e-9));
  }

  @Test
  void aCornerHitHeadOnSendsTheBallBack() {
    Table table = new Table("R/./......X");
    table.launch(table.x(6) - 24 - 70, Field.topOf(3) + 70, 45).until(BricksEvent.METAL_HIT);
    assertThat(table.ball().angle()).isCloseTo(225, within(1e-6));
  }

  @Test
  void aFlatBallIsSteepened() {
    assertThat(new Table("R").launch(640, 400, 0.5).ball().angle()).isCloseTo(15, within(1e-9));
  }

  @Test
  void aLoopBetweenGoldIsBrokenWithinSeconds() {
    Table table = new Table("R.....X/././././......X");
    table.launch(table.x(6), Field.topOf(3), 90).tick(Ticks.of(2));
    assertThat(Math.abs(table.ball().dx)).isGreaterThan(0.1);
    assertThat(table.world.totals().lives).isEqualTo(3);
  }

  @Test
  void aBallWalledInComesBackAtNoCost() {
    Table table = new Table("RX.X/.XXX");
    table.launch(table.x(2), Field.topOf(0) + 12, 60).until(BricksEvent.BALL_RECALLED);
    assertThat(table.ball().held()).isTrue();
    assertThat(table.world.totals().lives).isEqualTo(3);
  }

  @Test
  void theAngleSlidesWithThePlaceHitAndIsNeverVertical() {
    List<Double> angles =
        IntStream.rangeClosed(-4, 4).mapToObj(place -> bounce(place * 10, 0)).toList();
    assertThat(angles)
        .isSortedAccordingTo(Comparator.<Double>reverseOrder())
        .doesNotHaveDuplicates()
        .allMatch(angle -> Math.abs(angle - 90) > 3.9);
    assertThat(angles.get(0)).isBetween(135.0, 158.0);
  }

  @Test
  void aMovingPaddleAddsSpin() {
    assertThat(bounce(33, 1)).isCloseTo(bounce(20, 0) - 12, within(1e-6));
  }

  private static double bounce(double offset, int steer) {
    return new Table("R")
        .launch(640 + offset, 655, 270)
        .tick(1, Controls.steer(steer, 0, false))
        .ball()
        .angle();
  }

  @Property(seed = "5")
  void aBallSqueezedAgainstTheWallGetsOut(
      @ForAll @IntRange(min = 640, max = 690) int y,
      @ForAll @IntRange(min = 200, max = 340) int angle) {
    Table table = new Table("R").tick(18, Controls.steer(1, 0, false));
    table.launch(table.round().field.right() - 7, y, angle);
    for (int tick = 0; tick < 25; tick++) {
      BricksInvariants.check(table.tick(1, Controls.steer(1, 0, false)).world);
    }
    assertThat(table.count(BricksEvent.PADDLE_BOUNCE) + table.count(BricksEvent.LIFE_LOST))
        .isEqualTo(1);
  }
}
