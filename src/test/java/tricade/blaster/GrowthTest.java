package tricade.blaster;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import tricade.blaster.mode.Fitting;
import tricade.blaster.mode.Weapon;
import tricade.blaster.stage.Arrival;
import tricade.blaster.stage.AttackPattern;
import tricade.blaster.stage.BossDesign;
import tricade.blaster.stage.BossLook;
import tricade.blaster.stage.BulletKind;
import tricade.blaster.stage.EnemyKind;
import tricade.blaster.stage.Formation;
import tricade.blaster.stage.Shot;
import tricade.blaster.stage.Stage;
import tricade.blaster.stage.StageType;
import tricade.content.shooter.Fight;
import tricade.core.Choice;
import tricade.core.Controls;
import tricade.core.Difficulty;
import tricade.core.Senses;
import tricade.core.Ticks;
import tricade.play.Game;
import tricade.play.Setup;
import tricade.store.pack.ShippedPacks;
import tricade.testing.Shooters;
import tricade.testing.TestGames;

/** Focus, grazing, fittings, and what a boss's fight pays. */
class GrowthTest {
  private static final String BOSS =
      """

      [boss b]
      body quarryman strength=100 par=20
      becomes auger phase=2
      part x=96 y=40 strength=1
      part x=64 phase=2 shield=yes
      attack a
        shoot
      attack brood
        launch mite
      attack only_hard on=hard
        shoot
      phase brood
      phase a only_hard
      """;
  private static final Controls FOCUSED_RIGHT = new Controls(1, 0, false, false, 0, 0, false, true);

  private BlasterWorld world;
  private Battle battle;
  private Ship ship;

  private void fly(String stage) {
    world = (BlasterWorld) Shooters.play(Shooters.stage(stage), 1, 1).world();
    battle = world.battle;
    ship = battle.ships.get(0);
  }

  private void tick(int ticks, Controls controls) {
    IntStream.range(0, ticks).forEach(tick -> world.tick(List.of(controls), event -> {}));
  }

  private void shootAt(double x, double y) {
    battle.shots.add(Bullet.fired(BulletKind.SPREAD, x, y, 90, 1));
    new Collisions(battle).resolve();
    battle.shots.clear();
  }

  private Boss meetBoss() {
    fly("1 b\n2 scout 3 cross\nboss b" + BOSS);
    ship.spare(Ticks.of(999));
    tick(Ticks.of(3), Controls.NONE);
    return battle.boss().orElseThrow();
  }

  @Test
  void focusSlowsTheShipAndNarrowsItsFire() {
    fly("9 scout 3 cross");
    tick(10, FOCUSED_RIGHT);
    assertThat(ship.x).isCloseTo(640 + 10 * 0.45 * 400 / 60, within(1e-6));
    assertThat(Weapon.SPREAD.heading(2, true))
        .isStrictlyBetween(Weapon.SPREAD.heading(2, false), 90.0);
  }

  @Test
  void aShotThatPassesCloseIsGrazedOnce() {
    fly("9 scout 3 cross");
    battle.fire(Shot.straight(BulletKind.ORB, 100), ship.x + 22, ship.y - 60, 270);
    tick(90, Controls.NONE);
    assertThat(List.of(ship.grazes, ship.score, battle.lives)).containsExactly(1, 20, 3);
  }

  @Test
  void theScoreEarnsEachExtraShipOnce() {
    fly("9 scout 3 cross");
    ship.earn(25_000);
    tick(5, Controls.NONE);
    assertThat(battle.lives).isEqualTo(4);
  }

  @Test
  void theStageWaitsForABossWhoseMinionsPayNothing() {
    meetBoss();
    tick(Ticks.of(3.5), Controls.NONE);
    Enemy minion =
        battle.enemies.stream()
            .filter(enemy -> enemy.kind == EnemyKind.MITE)
            .findFirst()
            .orElseThrow();
    minion.strength = 1;
    minion.y = 420;
    shootAt(minion.x, minion.y);
    assertThat(battle.enemies).hasSize(1);
    assertThat(ship.score).isZero();
    assertThat(((StageRun) world.director).clock()).isEqualTo(Ticks.of(1));
  }

  @Test
  void aNewPhaseClearsTheScreenAndBringsANewBodyWhoseShieldHasToFallFirst() {
    Boss boss = meetBoss();
    battle.fire(Shot.straight(BulletKind.ORB, 20), 100, 100, 270);
    boss.strength = 40;
    tick(1, Controls.NONE);
    assertThat(battle.bullets).isEmpty();
    assertThat(boss.look()).isEqualTo(BossLook.AUGER);
    tick(Boss.CHANGE_TICKS + 1, Controls.NONE);
    shootAt(boss.x - 30, boss.y);
    assertThat(boss.strength).isEqualTo(40);
    boss.parts().get(0).strength = 0;
    shootAt(boss.x - 30, boss.y);
    assertThat(boss.strength).isEqualTo(39);
  }

  @Test
  void theBonusForAQuickKillRunsOutAtThePar() {
    Boss boss = meetBoss();
    boss.age = Ticks.of(10);
    assertThat(boss.quickBonus()).isEqualTo(2500);
    boss.age = Ticks.of(21);
    assertThat(boss.quickBonus()).isZero();
  }

  @Test
  void anAttackForHardIsMadeOnlyThere() {
    Fight<AttackPattern> fight = meetBoss().design.fight();
    assertThat(fight.attack(1, 1, Difficulty.NORMAL).name()).isEqualTo("a");
    assertThat(fight.attack(1, 1, Difficulty.HARD).name()).isEqualTo("only_hard");
  }

  @Test
  void aFormationThatWasNeverInReachBreaksNoChain() {
    fly("1 walls seconds=30 width=400\n4 scout 3 down x=60\n40 scout 3 cross");
    battle.chain.length = 8;
    tick(Ticks.of(12), Controls.steer(-1, 0, false));
    assertThat(battle.enemies).isEmpty();
    assertThat(battle.chain.length).isEqualTo(8);
    assertThat(ship.x).as("the wall holds the ship").isEqualTo(440 + 26);
  }

  @Test
  void aShieldTakesOneHitInEachStage() {
    fly("9 scout 3 cross");
    battle.fit(Fitting.SHIELD, 0);
    battle.hurt(ship);
    assertThat(battle.lives).isEqualTo(3);
    ship.clearEffects();
    battle.hurt(ship);
    assertThat(battle.lives).isEqualTo(2);
  }

  @Test
  void eachOfTwoPlayersChoosesAFittingBetweenStagesAndASavedChoiceGoesOn() {
    Game game = TestGames.named("blaster");
    Setup setup = Setup.of(1, "voyage", Difficulty.NORMAL).withPlayers(2).fromCheckpoint(1, 9);
    Game.Play play = game.start(setup);
    world = (BlasterWorld) play.world();
    for (int tick = 0; tick < Ticks.of(300) && world.choice().isEmpty(); tick++) {
      world.tick(
          play.bots().stream().map(bot -> bot.nextControls(Senses.PERFECT)).toList(), event -> {});
    }
    world = (BlasterWorld) game.restore(setup, world.snapshot()).world();
    Choice<Fitting> choice = world.choice().orElseThrow();
    assertThat(world.status().details()).contains("choices=3", "upgrades=none");
    Controls fire = Controls.steer(0, 0, true);
    IntStream.range(0, 100).forEach(tick -> world.tick(List.of(fire, fire), event -> {}));
    assertThat(choice.over()).as("still hammering fire chooses nothing").isFalse();
    choice.choose(0, world.battle::fit);
    choice.choose(2, world.battle::fit);
    world.tick(List.of(Controls.NONE, Controls.NONE), event -> {});
    assertThat(world.status().level()).isEqualTo(2);
    assertThat(world.battle.ships)
        .extracting(each -> each.fittings.all())
        .containsExactly(
            List.of(choice.hands().get(0).offers().get(0)),
            List.of(choice.hands().get(1).offers().get(2)));
  }

  @Test
  void everyStageHasASecretTwoEnemiesOfItsOwnAndABossOfThreePhasesAndTwoBodies() {
    List<Stage> stages = ShippedPacks.campaign(StageType.STAGES).levels();
    assertThat(stages.stream().map(Stage::lastTick)).doesNotHaveDuplicates();
    for (Stage stage : stages) {
      Set<EnemyKind> own = stage.formations().map(Formation::kind).collect(Collectors.toSet());
      stages.stream()
          .filter(other -> !other.equals(stage))
          .flatMap(Stage::formations)
          .forEach(formation -> own.remove(formation.kind()));
      assertThat(own).as(stage.title()).hasSizeGreaterThanOrEqualTo(2);
      assertThat(stage.arrivals()).filteredOn(Arrival.Secret.class::isInstance).hasSize(1);
      BossDesign boss = stage.finalBoss().orElseThrow();
      assertThat(boss.fight().phases()).hasSizeGreaterThanOrEqualTo(3);
      assertThat(boss.looks()).hasSize(2);
      assertThat(boss.fight().attacks()).anyMatch(attack -> !attack.on().has(Difficulty.NORMAL));
    }
  }
}
