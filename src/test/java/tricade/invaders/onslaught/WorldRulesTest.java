package tricade.invaders.onslaught;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import tricade.content.Pack;
import tricade.core.Choice;
import tricade.core.Controls;
import tricade.core.Difficulty;
import tricade.core.Ids;
import tricade.core.Ticks;
import tricade.invaders.waves.AlienKind;
import tricade.invaders.waves.Planet;
import tricade.invaders.waves.PlanetType;
import tricade.invaders.waves.ShotKind;
import tricade.play.Game;
import tricade.play.Setup;
import tricade.testing.Shooters;
import tricade.testing.TestGames;

/** Each boss's way to be beaten, the hazards, bonus rounds, refits and the nova. */
class WorldRulesTest {
  private OnslaughtWorld world;
  private Field field;
  private Fighter fighter;

  private void fly(String waves) {
    world = (OnslaughtWorld) Shooters.play(Shooters.world(waves), 1, 1).world();
    field = world.field;
    field.lives = 99;
    fighter = field.fighters.get(0);
  }

  private void tick(int ticks) {
    IntStream.range(0, ticks).forEach(tick -> world.tick(List.of(Controls.NONE), event -> {}));
  }

  private Boss meet(String name) {
    fly("boss " + name);
    tick(Boss.ARRIVAL_TICKS + 1);
    return field.boss;
  }

  /** Returns the strength that the boss loses. */
  private int shoot(BossBody.Target target) {
    int before = field.boss.strength();
    new Hits(field).strike(new Bolt(Weapon.BOLT, 0, target.x(), target.y(), 0, 0));
    return before - field.boss.strength();
  }

  @Test
  void theRimeguardIsHurtBetweenItsShieldsWhichGrowBackWithEachPhase() {
    Boss boss = meet("rimeguard");
    assertThat(shoot(boss.body().piece(0))).isZero();
    assertThat(boss.wear(0)).isPositive();
    assertThat(shoot(boss.body().core())).isEqualTo(1);
    boss.core /= 2;
    tick(1);
    assertThat(boss.wear(0)).isZero();
  }

  @Test
  void onlyTheSandwyrmsTailIsHurt() {
    Boss boss = meet("sandwyrm");
    assertThat(
            List.of(
                shoot(boss.body().core()),
                shoot(boss.body().piece(1)),
                shoot(boss.body().piece(7))))
        .containsExactly(0, 0, 1);
  }

  @Test
  void aHeadOfTheHydraIsHurtOnlyWhileItsJawsAreOpen() {
    Boss boss = meet("hydra");
    assertThat(shoot(boss.body().piece(0))).isZero();
    boss.stance = Boss.Stance.SIGNALLING;
    assertThat(shoot(boss.body().piece(0))).isEqualTo(1);
  }

  @Test
  void theArchitectsMirrorsReturnFireAndBreakOnlyUnderItsOwnShells() {
    Boss boss = meet("architect");
    assertThat(shoot(boss.body().piece(0))).isZero();
    assertThat(field.enemyShots).hasSize(1);
    int before = boss.strength();
    boss.shells.add(new Shell(200, 500, OptionalInt.empty()));
    new Hits(field).strike(new Bolt(Weapon.BOLT, 0, 200, 500, 0, 0));
    tick(60);
    assertThat(before - boss.strength()).isEqualTo(Shell.DAMAGE);
  }

  @Test
  void eachHazardActsOnPlay() {
    fly("hazard belts\ncrab 1 delay=9");
    tick(120);
    assertThat(fighter.x).isGreaterThan(800);

    fly("hazard wind\ncrab 1 delay=9");
    tick(120);
    field.shots.add(new Bolt(Weapon.BOLT, 0, 640, 600, 0, -1));
    tick(10);
    assertThat(field.shots.get(0).x).isCloseTo(662, within(1e-6));

    fly("hazard pillars\ncrab 1 delay=9");
    tick(120);
    Ground.Pillar pillar = field.ground.pillars().get(0);
    field.shots.add(new Bolt(Weapon.BOLT, 0, pillar.x(), pillar.y(), 0, -1));
    tick(1);
    assertThat(field.shots).isEmpty();

    fly("hazard geysers\ncrab 1 delay=9");
    tick(Ticks.of(4));
    fighter.x = field.ground.geyser().orElseThrow().x();
    tick(Ticks.of(1));
    assertThat(field.lives).as("while it is signalled").isEqualTo(99);
    tick(Ticks.of(0.5));
    assertThat(field.lives).isEqualTo(98);
  }

  @Test
  void aBonusRoundEndsByItselfAndPaysMoreIfNoneGetsAway() {
    String waves = "bonus\ncrab 3 enter=parade\nthen\ncrab 1 delay=99\nboss none";
    fly(waves);
    tick(Ticks.of(12));
    assertThat(field.aliens).noneMatch(Alien::setOut);
    assertThat(List.of(field.score(), field.lives)).containsExactly(0, 99);

    fly(waves);
    tick(Ticks.of(3.2));
    for (Alien alien : List.copyOf(field.aliens)) {
      new Hits(field).strike(new Bolt(Weapon.BOLT, 0, alien.x, alien.y, 0, 0));
    }
    tick(2);
    assertThat(field.score()).isEqualTo(3 * 100 + 3000);
  }

  @Test
  void killsChargeTheNovaWhichClearsShotsAndALane() {
    fly("crab 1 delay=99");
    Controls nova = Controls.NONE.withSpecial(true);
    field.fire(100, 100, 0, 60, ShotKind.EMBER);
    world.tick(List.of(nova), event -> {});
    assertThat(field.enemyShots).as("it is not charged").hasSize(1);
    IntStream.range(0, 50).forEach(kill -> fighter.addCharge());
    field.sendDiver(AlienKind.BEETLE, 700, 200);
    field.sendDiver(AlienKind.BEETLE, 200, 200);
    world.tick(List.of(nova), event -> {});
    assertThat(field.enemyShots).isEmpty();
    assertThat(field.aliens).hasSize(1);
    assertThat(fighter.charge()).isZero();
  }

  @Test
  void aGroupForHardStaysAwayOnNormal() {
    fly("crab 3 on=hard\nsquid 2 y=300 on=easy,normal");
    tick(Ticks.of(2));
    assertThat(field.aliens)
        .extracting(Alien::kind)
        .containsExactly(AlienKind.SQUID, AlienKind.SQUID);
  }

  @Test
  void aRefitIsChosenAfterAWorldAndLasts() {
    world =
        (OnslaughtWorld)
            TestGames.named("invaders")
                .start(Setup.of(1, "onslaught", Difficulty.NORMAL).fromLevel(5))
                .world();
    world.field.boss = null;
    tick(OnslaughtWorld.FLIGHT_TICKS + 2);
    Choice<Refit> choice = world.choice().orElseThrow();
    choice.choose(2, world.field::refit);
    tick(1);
    assertThat(world.status().level()).isEqualTo(6);
    assertThat(world.status().details())
        .contains("choices=0", "upgrades=" + Ids.of(choice.hands().get(0).offers().get(2)));
  }

  @Test
  void theHazardStaysAtRestInARunThatIsRestoredBetweenWorlds() {
    Planet windy = Shooters.world("hazard wind\ncrab 1\nboss none").levelOrThrow();
    Game game = TestGames.named("invaders");
    Setup setup =
        Setup.of(1, "onslaught", Difficulty.NORMAL)
            .withLevels(Pack.of(PlanetType.WORLDS, "Two", List.of(windy, windy)), 1);
    world = (OnslaughtWorld) game.start(setup).world();
    tick(Ticks.of(2));
    world.field.aliens.clear();
    tick(OnslaughtWorld.FLIGHT_TICKS + 2);

    OnslaughtWorld restored = (OnslaughtWorld) game.restore(setup, world.snapshot()).world();

    assertThat(restored.choice()).isPresent();
    assertThat(restored.field.ground).isEqualTo(Ground.HARMLESS);
  }

  @Test
  void phasesBeforeAnExposedOneShareThePieces() {
    Boss boss = meet("hydra");
    boss.pieces.set(0, 0);
    assertThat(boss.phase()).isZero();
    boss.pieces.set(1, 10);
    assertThat(boss.phase()).isEqualTo(1);
  }

  @Test
  void aRowOfPiecesArmoursTheCoreUntilTheLastIsGone() {
    Boss boss = meet("glacier");
    for (int piece = 0; piece < 4; piece++) {
      assertThat(shoot(boss.body().core())).isZero();
      while (boss.has(piece)) {
        assertThat(shoot(boss.body().piece(piece))).isEqualTo(1);
      }
    }
    assertThat(shoot(boss.body().core())).isEqualTo(1);
  }
}
