package tricade.blaster;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import tricade.blaster.mode.Armoury;
import tricade.blaster.mode.BlasterMode;
import tricade.blaster.mode.Weapon;
import tricade.blaster.stage.Arrival;
import tricade.blaster.stage.BossDesign;
import tricade.blaster.stage.BulletKind;
import tricade.blaster.stage.EnemyKind;
import tricade.blaster.stage.EnemyType;
import tricade.blaster.stage.Formation;
import tricade.blaster.stage.Power;
import tricade.blaster.stage.Shot;
import tricade.blaster.stage.Stage;
import tricade.blaster.stage.StageType;
import tricade.core.Controls;
import tricade.core.Difficulty;
import tricade.core.Edition;
import tricade.core.Event;
import tricade.core.Medal;
import tricade.core.Ticks;
import tricade.store.pack.ShippedPacks;
import tricade.testing.Console;
import tricade.testing.Shooters;
import tricade.testing.TestGames;

class VoyageTest {
  private static final List<Stage> VOYAGE = ShippedPacks.campaign(StageType.STAGES).levels();

  private BlasterWorld world = at(1, 0, 1);
  private final List<Event> events = new ArrayList<>();

  private static BlasterWorld at(int stage, int checkpoint, int players) {
    return new BlasterWorld(
        BlasterMode.VOYAGE,
        Shooters.content("blaster", "voyage", 1),
        stage,
        checkpoint,
        players,
        1,
        Difficulty.NORMAL,
        Edition.LATEST);
  }

  private Battle battle() {
    return world.battle;
  }

  private Ship ship() {
    return battle().ships.get(0);
  }

  private void tick(int ticks, Controls controls) {
    for (int i = 0; i < ticks; i++) {
      world.tick(List.of(controls, Controls.NONE), events::add);
    }
  }

  private BossDesign boss(String name) {
    return battle().definitions.boss(name);
  }

  private Enemy place(EnemyType kind, double x, double y) {
    Enemy enemy = Enemy.of(kind, x, y, battle());
    enemy.x = x;
    enemy.y = y;
    battle().enter(enemy);
    return enemy;
  }

  private void shootAt(double x, double y) {
    battle().shots.add(Bullet.fired(BulletKind.SPREAD, x, y, 90, 1));
    new Collisions(battle()).resolve();
  }

  private static Console play(int seed, String script) {
    return new Console(TestGames.named("blaster"), seed).run("set mode voyage; " + script);
  }

  @Test
  void everyStageHasItsSetPieceCheckpointAndBoss() {
    assertThat(VOYAGE)
        .hasSize(5)
        .allSatisfy(
            stage -> {
              assertThat(stage.bosses())
                  .extracting(BossDesign::isSetPiece)
                  .containsExactly(true, false);
              assertThat(stage.finalBoss()).isPresent();
              assertThat(stage.checkpoints()).isNotEmpty();
            });
    assertThat(VOYAGE.stream().flatMap(Stage::formations).map(Formation::kind).distinct())
        .hasSizeGreaterThanOrEqualTo(12);
  }

  @Test
  void everyEnemyOfEveryFormationEntersFromOutsideIsSeenAndLeaves() {
    for (Formation formation : VOYAGE.stream().flatMap(Stage::formations).toList()) {
      battle().incoming.clear();
      new Launches(battle()).send(formation);
      for (Enemy enemy : List.copyOf(battle().incoming)) {
        assertThat(enemy.onScreen()).as("%s at its start", formation).isFalse();
        boolean seen = false;
        while (!enemy.gone()) {
          enemy.tick(battle());
          seen |= enemy.onScreen();
          assertThat(enemy.age).as("%s", formation).isLessThan(Ticks.of(25));
        }
        assertThat(seen).as("%s is seen", formation).isTrue();
      }
    }
  }

  @Test
  void aWholeFormationAddsALinkAndOneThatEscapesHalvesTheChain() {
    battle().chain.length = 5;
    Arrival three =
        Shooters.stage("1 scout 3 down x=200 step=100 gap=0").levelOrThrow().arrivals().get(0);
    new Launches(battle()).send(three);
    tick(60, Controls.NONE);
    for (Enemy enemy : List.copyOf(battle().enemies)) {
      enemy.strength = 1;
      shootAt(enemy.x, enemy.y);
    }
    assertThat(List.of(battle().chain(), battle().score())).containsExactly(6, 3 * 20 + 6 * 50);
    new Launches(battle()).send(three);
    IntStream.range(0, 400).forEach(tick -> battle().tick(List.of(Controls.NONE)));
    assertThat(battle().chain()).isEqualTo(3);
  }

  @Test
  void dyingCostsTwoLevelsOfWhichOneCanBeCaughtAgain() {
    IntStream.range(0, 7).forEach(i -> battle().give(ship(), Power.LANCE));
    assertThat(ship().weaponLevel).isEqualTo(6);
    ship().bombs = 0;
    battle().bullets.add(Bullet.fired(BulletKind.ORB, ship().x + 8, ship().y, 270, 1));
    tick(1, Controls.NONE);
    assertThat(battle().lives).as("beside the core").isEqualTo(3);
    battle().bullets.add(Bullet.fired(BulletKind.ORB, ship().x, ship().y, 270, 1));
    tick(1, Controls.NONE);
    assertThat(List.of(battle().lives, ship().weaponLevel, ship().bombs)).containsExactly(2, 4, 2);
    assertThat(battle().pickups).extracting(Pickup::power).containsExactly(Power.LANCE);
  }

  @ParameterizedTest
  @EnumSource(names = {"SPREAD", "LANCE", "SEEKER"})
  void eachLevelOfAWeaponFiresMore(Weapon weapon) {
    assertThat(
            Armoury.SIX_LEVELS.levels().get(weapon).stream()
                .mapToDouble(level -> (double) level.shots() / level.reload())
                .toArray())
        .hasSize(6)
        .isSorted()
        .doesNotHaveDuplicates();
  }

  @Test
  void aBombClearsShotsAndSmallFryAndIsSpent() {
    place(EnemyKind.TANK, 300, 300);
    battle().fire(Shot.straight(BulletKind.ORB, 100), 100, 100, 270);
    tick(1, Controls.NONE.withSpecial(true));
    assertThat(List.of(battle().enemies.size(), battle().bullets.size(), ship().bombs))
        .containsExactly(0, 0, 1);
  }

  @Test
  void invincibilityKillsNoBoss() {
    battle().give(ship(), Power.INVINCIBILITY);
    Boss boss = (Boss) place(boss("matriarch"), ship().x, ship().y);
    tick(5, Controls.NONE);
    assertThat(boss.health()).isEqualTo(1);
    assertThat(battle().lives).isEqualTo(3);
  }

  @Test
  void aSetPieceIsArmouredUntilItsPartsAreOff() {
    Boss gate = (Boss) place(boss("gate"), 640, 200);
    shootAt(640, 200);
    assertThat(gate.health()).isEqualTo(1);
    battle().shots.clear();
    for (Boss.Part part : gate.parts) {
      part.strength = 1;
      shootAt(part.x(), part.y());
    }
    int before = gate.strength;
    shootAt(640, 200);
    assertThat(gate.strength).isEqualTo(before - 1);
  }

  @Test
  void everyBossSignalsAndShowsEachAttackOfItsPlan() {
    for (BossDesign kind : VOYAGE.stream().flatMap(stage -> stage.finalBoss().stream()).toList()) {
      world = at(1, 0, 1);
      Boss boss = (Boss) place(kind, 640, 160);
      int phases = kind.fight().phases().size();
      for (int phase = 0; phase < phases; phase++) {
        boss.strength = boss.fullStrength * (phases - phase) / phases - 1;
        Set<String> signalled = new HashSet<>();
        for (int tick = 0; tick < 1500; tick++) {
          boss.tick(battle());
          if (boss.stance == Boss.Stance.WINDING_UP && boss.clock == 0) {
            signalled.add(boss.attack.name());
          }
        }
        assertThat(signalled)
            .as("%s", kind)
            .containsExactlyInAnyOrderElementsOf(
                kind.fight().phases().get(phase).attacks().stream()
                    .filter(name -> kind.fight().attack(name).on().has(Difficulty.NORMAL))
                    .distinct()
                    .toList());
      }
    }
  }

  @Test
  void aContinueBeginsAtTheCheckpointWithSomePower() {
    world = at(3, 1, 1);
    assertThat(
            List.of(
                world.checkpoint(),
                ((StageRun) world.director).clock(),
                ship().weaponLevel,
                battle().score()))
        .containsExactly(1, Ticks.of(48), 3, 0);
  }

  @Test
  void enemiesAimAtTheNearerShip() {
    world = at(1, 0, 2);
    Ship second = battle().ships.get(1);
    assertThat(battle().angleToShip(second.x, 100)).isCloseTo(-90, within(1e-9));
  }

  @Test
  void theExpertWinsInOverFourteenMinutesWithAMedalForTheLastStage() {
    Console console = play(1, "bot on; wait 100000");
    assertThat(console.text("state")).isEqualTo("won");
    assertThat(console.number("tick")).isGreaterThan(Ticks.of(14 * 60));
    assertThat(console.session.world().lastResult().orElseThrow().medal()).isNotEqualTo(Medal.NONE);
  }

  @Test
  void standingStillWithFireHeldLosesInStageOneAnywhere() {
    for (int x = 26; x <= 1254; x += 307) {
      for (int y = 76; y <= 690; y += 307) {
        Console console = play(1, "hold fire");
        for (int tick = 0; tick < 20_000 && !console.session.ended(); tick++) {
          Ship ship = ((BlasterWorld) console.session.world()).battle.ships.get(0);
          ship.x = x;
          ship.y = y;
          console.session.tickIdle();
        }
        assertThat(console.session.statusLine())
            .as("at %d, %d", x, y)
            .contains("state=lost level=1 ");
      }
    }
  }

  @Test
  void healthAddsNoLivesPastFifteenInEndless() {
    assertThat(
            new Console(TestGames.named("blaster"), 1)
                .run("set mode endless; give health; give health; give health")
                .number("lives"))
        .isEqualTo(15);
  }
}
