package tricade.bricks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tricade.bricks.bot.BotTrial;
import tricade.bricks.level.Brick;
import tricade.bricks.level.Capsule;
import tricade.core.Controls;
import tricade.core.Outcome;
import tricade.core.Skill;
import tricade.core.Ticks;
import tricade.testing.Levels;

/** The bricks and capsules that LBreakout's levels need, the rescue, and the boss. */
class MoreKindsTest {
  private static final Controls FIRE = Controls.steer(0, 0, true);
  private static final Controls RIGHT = Controls.steer(1, 0, false);

  private static void hit(Table table, Brick kind) {
    table.round().damage.hit(table.block(kind));
  }

  @Test
  void anInvisibleBrickWearsDownThroughTheArmours() {
    Table table = new Table("IR");
    Block block = table.block(Brick.INVISIBLE);
    List<Brick> stages = new ArrayList<>();
    while (block.standing()) {
      stages.add(block.look());
      table.round().damage.hit(block);
    }
    assertThat(stages)
        .containsExactly(Brick.INVISIBLE, Brick.ARMOUR_3, Brick.ARMOUR_2, Brick.ARMOUR_1);
  }

  @Test
  void aHealingBrickGainsAHitEveryFourSecondsAndAHitRestartsTheWait() {
    Table table = new Table("J");
    assertThat(table.until(BricksEvent.BRICK_HEALED)).isEqualTo(240);
    hit(table.tick(100), Brick.HEALING_1);
    assertThat(table.until(BricksEvent.BRICK_HEALED)).isEqualTo(240);
    assertThat(table.tick(2000).block(Brick.HEALING_1).strength).isEqualTo(3);
  }

  @Test
  void explosionsChainAcrossDiagonalsAndSpareMetal() {
    Table table = new Table("*X..R/E*3/..I");
    hit(table, Brick.EXPLOSIVE);
    assertThat(table.until(BricksEvent.BRICK_EXPLODED)).isEqualTo(9);
    assertThat(table.tick(9).round().wall.blocks())
        .extracting(Block::kind)
        .containsExactly(Brick.GOLD, Brick.RED, Brick.WALL);
  }

  @Test
  void growthFillsFreeNeighboursWhichTakeOverTheirCapsules() {
    Table table = new Table("X/.!/[capsules]/./..P");
    table.launch(table.x(1), Field.topOf(2) + 12, 90);
    hit(table, Brick.GROWING);
    assertThat(table.round().wall.remaining()).isEqualTo(6);
    table.round().damage.hit(table.round().wall.under(table.x(2), Field.topOf(1) + 12, 1, 1));
    assertThat(table.round().drops.falling).extracting(Drop::capsule).containsExactly(Capsule.LIFE);
  }

  @Test
  void aMegaBallBouncesOffWallButPiercesChaos() {
    Table table = new Table("R.....E/......H").give(Capsule.MEGA).launch(640, 200, 90);
    table.until(BricksEvent.METAL_HIT);
    assertThat(table.round().wall.blocks())
        .extracting(Block::kind)
        .containsExactly(Brick.RED, Brick.WALL);
  }

  @Test
  void aChaosBrickOrCapsuleScattersTheBall() {
    for (Table table : List.of(new Table("R.....H"), new Table("R.....X").give(Capsule.CHAOS))) {
      Set<Long> angles = new HashSet<>();
      IntStream.range(0, 10)
          .forEach(
              i -> angles.add(Math.round(table.launch(640 + i, 58, 90).tick(1).ball().angle())));
      assertThat(angles).hasSizeGreaterThan(6).allMatch(angle -> angle > 180);
    }
  }

  @Test
  void aBombBallExplodesWhatItHitsAndAWeakOneOftenFails() {
    Table bomb =
        new Table("R....3!3").give(Capsule.WEAK).give(Capsule.BOMB).launch(640, 58, 90).tick(12);
    assertThat(bomb.round().wall.remaining()).isEqualTo(1);
    Table weak = new Table("R.....S").give(Capsule.WEAK);
    weak.block(Brick.SILVER).strength = 999;
    IntStream.range(0, 500).forEach(i -> weak.launch(640, 58, 90).tick(1));
    assertThat(weak.count(BricksEvent.METAL_HIT)).isBetween(165L, 235L);
  }

  @Test
  void pointsAreAHundredthAndTheJokerDoublesTheGood() {
    Table table = new Table("R");
    Stream.of(Capsule.POINTS_100, Capsule.POINTS_2, Capsule.FREEZE, Capsule.RANDOM, Capsule.JOKER)
        .forEach(capsule -> table.round().drops.falling.add(new Drop(capsule, 400, 100)));
    assertThat(table.give(Capsule.JOKER).world.totals().score()).isEqualTo(204);
    assertThat(table.round().drops.falling).isEmpty();
    assertThat(table.round().effects.running()).isEmpty();
  }

  @Test
  void timeAddsUpExceptForFreezeAndResetEndsItAll() {
    Table table =
        new Table("R")
            .give(Capsule.FLOOR)
            .give(Capsule.FLOOR)
            .give(Capsule.FREEZE)
            .give(Capsule.FREEZE)
            .give(Capsule.EXTEND);
    assertThat(table.round().effects.running())
        .extracting(table.round().effects::ticksLeft)
        .containsExactly(Ticks.of(27), Ticks.of(8));
    assertThat(table.tick(9, RIGHT).round().paddle.x).isEqualTo(640);
    assertThat(table.give(Capsule.RESET).tick(1, RIGHT).round().paddle.x).isEqualTo(653);
  }

  @Test
  void theFloorSavesABallThatAGhostPaddleLetsThrough() {
    Table table = new Table("R").give(Capsule.GHOST).give(Capsule.FLOOR).launch(640, 500, 270);
    table.until(BricksEvent.FLOOR_BOUNCE);
    assertThat(table.count(BricksEvent.PADDLE_BOUNCE)).isZero();
    assertThat(table.tick(1, RIGHT).round().paddle.solid()).isTrue();
  }

  @Test
  void widthSpeedGripBallsAndGunAreAsTheirCapsulesSay() {
    Table table =
        new Table("R")
            .give(Capsule.WIDEN)
            .give(Capsule.WIDEN)
            .give(Capsule.NARROW)
            .give(Capsule.RUSH);
    assertThat(table.round().paddle.width).isEqualTo(118);
    assertThat(table.round().stats.ballSpeed()).isCloseTo(655.2, within(1e-9));
    table.round().stats.hits = 50;
    assertThat(table.give(Capsule.CALM).round().stats.ballSpeed()).isEqualTo(420);
    assertThat(table.give(Capsule.STICKY).launch(640, 640, 270).tick(600).ball().held()).isTrue();
    assertThat(table.give(Capsule.EXTRA_BALL).give(Capsule.GUN).tick(1, FIRE).round().balls.all)
        .hasSize(2);
    assertThat(table.round().beams.flying).hasSize(1);
  }

  @ParameterizedTest
  @CsvSource({
    "MAGNET,LIFE,true",
    "MAGNET,EXTEND,false",
    "MAGNET,WEAK,false",
    "JINX,WEAK,true",
    "JINX,RESET,false"
  })
  void magnetsPullTheirOwnSort(Capsule magnet, Capsule falling, boolean pulled) {
    Table table = new Table("R").give(magnet);
    table.round().drops.falling.add(new Drop(falling, 400, 100));
    assertThat(table.tick(5).round().drops.falling.get(0).x > 400).isEqualTo(pulled);
  }

  @Test
  void underAShowerEveryBrickDropsPoints() {
    Table table = new Table("RG").give(Capsule.SHOWER);
    hit(table, Brick.RED);
    assertThat(table.round().drops.falling)
        .extracting(Drop::capsule)
        .containsExactly(Capsule.POINTS_10);
  }

  @Test
  void afterFifteenQuietSecondsHelpFallsThatReachesWalledInBricks() {
    Table table =
        new Table("RE/E").tick(1, FIRE).give(Capsule.FLOOR).give(Capsule.FLOOR).give(Capsule.FLOOR);
    table.until(BricksEvent.HELP_SENT);
    assertThat(table.world.totals().tick).isEqualTo(900);
    assertThat(BotTrial.play(table.round().level, 1, Skill.EXPERT))
        .matches(trial -> trial.cleared() && trial.helped());
    assertThat(new Table("R").tick(5000).count(BricksEvent.HELP_SENT)).isZero();
  }

  @Test
  void theIdolFiresThreeAimedShotsThatCostALife() {
    Table table =
        new Table(Levels.of("boss: yes", ""))
            .tick(15, RIGHT)
            .give(Capsule.STICKY)
            .launch(835, 650, 270);
    assertThat(IntStream.range(0, 3).map(i -> table.until(BricksEvent.BOSS_FIRED)))
        .containsExactly(240, 12, 12);
    table.until(BricksEvent.LIFE_LOST);
    assertThat(table.world.totals().lives).isEqualTo(2);
    assertThat(table.round().boss.shots()).isEmpty();
  }

  @Test
  void theIdolFallsAtTheSixteenthHitAndItsEndingCostsNoLife() {
    Table table = new Table(Levels.of("boss: yes", ""));
    Boss idol = table.round().boss;
    for (int hit = 0; hit < 16; hit++) {
      assertThat(table.round().live()).isTrue();
      idol.hurt(640, 290);
    }
    table.tick(1);
    assertThat(table.round().balls.all).as("no ball is left for the paddle to run into").isEmpty();
    assertThat(table.tick(Ticks.of(3)).world.outcome()).isEqualTo(Outcome.WON);
    assertThat(table.world.totals().lives).isEqualTo(3);
  }
}
