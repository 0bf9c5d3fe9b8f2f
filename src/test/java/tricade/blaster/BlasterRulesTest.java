package tricade.blaster;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tricade.blaster.mode.BlasterMode;
import tricade.blaster.mode.Mission;
import tricade.blaster.stage.BossDesign;
import tricade.blaster.stage.BulletKind;
import tricade.blaster.stage.EnemyKind;
import tricade.blaster.stage.EnemyType;
import tricade.blaster.stage.Power;
import tricade.core.Controls;
import tricade.core.Difficulty;
import tricade.core.Edition;
import tricade.core.Event;
import tricade.core.Ids;
import tricade.core.Numbers;
import tricade.core.Outcome;
import tricade.core.Rng;
import tricade.testing.Console;
import tricade.testing.Shooters;
import tricade.testing.TestGames;

class BlasterRulesTest {
  private BlasterWorld world = at(1);
  private final List<Event> events = new ArrayList<>();

  private static BlasterWorld at(int level) {
    return new BlasterWorld(
        BlasterMode.MISSIONS,
        Shooters.content("blaster", "missions", 1),
        level,
        0,
        1,
        1,
        Difficulty.NORMAL,
        Edition.LATEST);
  }

  private Battle battle() {
    return world.battle;
  }

  private Spawner spawner() {
    return (Spawner) world.director;
  }

  private Ship ship() {
    return battle().ships.get(0);
  }

  /** Time passes for the ship, but nothing comes near it. */
  private void quietly(int ticks, Controls controls) {
    for (int i = 0; i < ticks; i++) {
      world.tick(List.of(controls), events::add);
      battle().enemies.forEach(enemy -> enemy.y = 100);
      battle().bullets.clear();
      battle().pickups.clear();
    }
  }

  private void quietly(int ticks) {
    quietly(ticks, Controls.NONE);
  }

  private BossDesign boss(String name) {
    return battle().definitions.boss(name);
  }

  private Enemy spawn(EnemyType kind, double x, double y) {
    spawner().spawn(kind, battle());
    Enemy enemy = battle().enemies.get(battle().enemies.size() - 1);
    enemy.x = x;
    enemy.y = y;
    return enemy;
  }

  private void touch(EnemyType kind) {
    spawn(kind, ship().x, ship().y);
    quietly(1);
  }

  private void shoot(EnemyType kind) {
    spawn(kind, 100, 300).strength = 1;
    battle().shots.add(Bullet.fired(BulletKind.SHOT, 100, 315, 90, 900));
    quietly(1);
  }

  private long count(BlasterEvent kind) {
    return events.stream().filter(event -> event.kind() == kind).count();
  }

  private String state() {
    return ship().speed() + " " + Ids.of(ship().tint());
  }

  @Test
  void theShipFliesEquallyFastInAllEightDirections() {
    quietly(10, Controls.steer(1, -1, false));
    assertThat(Numbers.length(ship().x - 640, ship().y - 600))
        .isCloseTo(10 * 10 * Ship.UNIT, within(1e-9));
  }

  @Test
  void healthGivesTwoLivesAndOneSecondOfMagentaOverAnyColour() {
    touch(EnemyKind.CHASER);
    battle().give(ship(), Power.HEALTH);
    quietly(59);
    assertThat(battle().lives).isEqualTo(13);
    assertThat(state()).isEqualTo("5 magenta");
    quietly(1);
    assertThat(state()).isEqualTo("5 red");
  }

  @Test
  void speedAddsFiveAndDoublesTheFireForTenSeconds() {
    quietly(120, Controls.steer(0, 0, true));
    assertThat(count(BlasterEvent.FIRED)).isEqualTo(10);
    battle().give(ship(), Power.SPEED);
    quietly(120, Controls.steer(0, 0, true));
    assertThat(count(BlasterEvent.FIRED)).isEqualTo(30);
    quietly(479);
    assertThat(state()).isEqualTo("15 yellow");
    quietly(1);
    assertThat(state()).isEqualTo("10 none");
  }

  @Test
  void invincibilityEndsAStunAndKillsByTouchForTenSeconds() {
    touch(EnemyKind.CHASER);
    battle().give(ship(), Power.INVINCIBILITY);
    assertThat(state()).isEqualTo("10 cyan");
    touch(boss("dreadnought"));
    quietly(597);
    touch(EnemyKind.CHASER);
    assertThat(List.of(battle().tally.kills, battle().tally.stuns, battle().lives))
        .containsExactly(2, 1, 11);
    touch(EnemyKind.CHASER);
    assertThat(List.of(battle().tally.kills, battle().tally.stuns, battle().lives))
        .containsExactly(2, 2, 10);
  }

  @ParameterizedTest
  @CsvSource({
    "SPEED,SPEED",
    "SPEED,INVINCIBILITY",
    "INVINCIBILITY,SPEED",
    "INVINCIBILITY,INVINCIBILITY"
  })
  void aSecondTimedPowerUpIsLeftLyingUntilTheFirstWearsOff(Power running, Power offered) {
    battle().give(ship(), running);
    quietly(598);
    Pickup pickup = Pickup.waiting(offered, ship().x, ship().y);
    battle().pickups.addAll(List.of(pickup, Pickup.waiting(Power.HEALTH, ship().x, ship().y)));
    world.tick(List.of(Controls.NONE), events::add);
    assertThat(battle().pickups).containsExactly(pickup);
    world.tick(List.of(Controls.NONE), events::add);
    assertThat(ship().power()).contains(offered);
    assertThat(ship().powerTicks()).isEqualTo(600);
  }

  @Test
  void aStunCostsALifeGivesNothingAndRestartsWithoutSlowingFurther() {
    touch(EnemyKind.CHASER);
    quietly(100);
    touch(EnemyKind.CHASER);
    assertThat(
            List.of(battle().score(), battle().tally.kills, battle().tally.stuns, battle().lives))
        .containsExactly(0, 0, 2, 10);
    quietly(299);
    assertThat(state()).isEqualTo("5 red");
    quietly(1);
    assertThat(state()).isEqualTo("10 none");
  }

  @Test
  void stunAndSpeedAddUpWithRedOverYellow() {
    battle().give(ship(), Power.SPEED);
    touch(EnemyKind.CHASER);
    assertThat(state()).isEqualTo("10 red");
  }

  @ParameterizedTest
  @CsvSource({"1,11", "2,6", "3,1"})
  void theStunLimitEndsTheGameAtOnce(int level, int limit) {
    world = at(level);
    IntStream.range(1, limit).forEach(i -> touch(EnemyKind.CHASER));
    assertThat(world.outcome()).isEqualTo(Outcome.PLAYING);
    touch(EnemyKind.CHASER);
    assertThat(world.outcome()).isEqualTo(Outcome.LOST);
    assertThat(world.ending()).startsWith("Stun limit");
  }

  @ParameterizedTest
  @CsvSource({
    "1,15,2,PLAYING",
    "1,14,1,LOST",
    "2,20,3,PLAYING",
    "2,19,2,LOST",
    "3,25,3,WON",
    "3,24,3,LOST"
  })
  void aLevelIsJudgedWhenAll25AreGone(int level, int kills, int levelAfter, Outcome outcome) {
    world = at(level);
    List<EnemyType> roster = spawner().mission.roster();
    assertThat(roster).hasSize(25).filteredOn(EnemyType::isBoss).hasSize(level == 1 ? 0 : 1);
    roster.subList(0, 24).forEach(this::shoot);
    assertThat(world.status().level()).isEqualTo(level);
    battle().tally.kills = kills - 1;
    shoot(roster.get(24));
    assertThat(world.status().level()).isEqualTo(levelAfter);
    assertThat(world.outcome()).isEqualTo(outcome);
  }

  @ParameterizedTest
  @CsvSource({"11,12", "12,12", "13,13"})
  void aLevelTopsLivesUpToTwelveAndCountsAfresh(int before, int after) {
    Console console =
        new Console(TestGames.named("blaster"), 1)
            .run("bot on; wait 600; set lives " + before + "; level 2");
    assertThat(console.session.statusLine())
        .contains("lives=" + after + " ")
        .contains("kills=0 stuns=0 spawned=0 enemies=0");
  }

  @Test
  void aBossCostsALifeWithoutStunningOnceASecondUntilNoneAreLeft() {
    battle().lives = 2;
    touch(boss("matriarch"));
    quietly(58);
    for (int lives = 1; lives >= 0; lives--) {
      battle().bullets.add(Bullet.fired(BulletKind.ORB, ship().x, ship().y, 270, 1));
      quietly(1);
      assertThat(battle().lives).isEqualTo(lives);
    }
    assertThat(battle().tally.stuns).isZero();
    assertThat(world.ending()).isEqualTo("No lives left");
  }

  @ParameterizedTest
  @ValueSource(strings = {"matriarch", "dreadnought"})
  void aBossSignalsEveryAttackAndChangesThemWhenHurt(String name) {
    BossDesign kind = boss(name);
    Boss boss = (Boss) spawn(kind, 640, 160);
    List<Set<String>> seen = List.of(new HashSet<>(), new HashSet<>());
    int signalled = 0;
    for (int tick = 0; tick < 2400; tick++) {
      boss.strength = tick < 1200 ? kind.strength() : 1;
      boss.tick(battle());
      signalled =
          boss.stance == Boss.Stance.WINDING_UP
              ? signalled + 1
              : boss.stance == Boss.Stance.ROAMING ? 0 : signalled;
      if (boss.stance == Boss.Stance.ATTACKING) {
        assertThat(signalled).isEqualTo(48);
        seen.get(tick / 1200).add(boss.attack.name());
      }
    }
    assertThat(seen).extracting(Set::size).containsExactly(1, 3);
  }

  @Property(seed = "9")
  void aChaserTurnsSlowlyStaysInTheFieldAndReachesAShipThatStandsStill(
      @ForAll @IntRange(min = 26, max = 1254) int x, @ForAll @IntRange(min = 76, max = 690) int y) {
    world = at(1);
    ship().x = x;
    ship().y = y;
    Enemy chaser = spawn(EnemyKind.CHASER, 200, Spawner.GATE_Y);
    for (int tick = 0; chaser.gapTo(x, y) >= ship().radius(); tick++) {
      double across = Math.abs(chaser.dx);
      chaser.tick(battle());
      assertThat(Math.abs(chaser.dx))
          .isCloseTo(across, within(Steering.CHASE_SPEED * Steering.CHASE_TURN * 1.01));
      assertThat(chaser.x > 0 && chaser.x < 1280 && chaser.y > 0 && chaser.y < 720 && tick < 3600)
          .isTrue();
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3})
  void everyLevelSpawnsItsPowerUpsBeforeItsLastEnemy(int level) {
    world = at(level);
    while (spawner().toCome() > 0) {
      quietly(1);
    }
    assertThat(count(BlasterEvent.PICKUP_APPEARED)).isEqualTo(3);
  }

  @Test
  void endlessWavesGrowAndBringNewKindsAndBothBosses() {
    List<Mission> waves =
        IntStream.rangeClosed(1, 9)
            .mapToObj(wave -> Mission.ofEndless(wave, battle().definitions, new Rng(wave)))
            .toList();
    assertThat(waves.stream().flatMap(wave -> wave.roster().stream()))
        .contains(
            EnemyKind.DARTER,
            EnemyKind.MINE,
            EnemyKind.GUNSHIP,
            boss("matriarch"),
            boss("dreadnought"),
            boss("excavator"));
    assertThat(waves).extracting(Mission::pace).isSorted().doesNotHaveDuplicates();
    assertThat(waves).extracting(wave -> -wave.interval()).isSorted();
  }

  @Test
  void theBotWinsOnMostSeedsAndDoingNothingLosesLevelOne() {
    assertThat(
            IntStream.rangeClosed(1, 10)
                .filter(
                    seed ->
                        new Console(TestGames.named("blaster"), seed)
                            .run("bot on; wait 20000")
                            .text("state")
                            .equals("won"))
                .count())
        .isGreaterThanOrEqualTo(8);
    assertThat(
            IntStream.rangeClosed(1, 10)
                .mapToObj(
                    seed ->
                        new Console(TestGames.named("blaster"), seed)
                            .run("wait 6000")
                            .session
                            .statusLine()))
        .allMatch(line -> line.contains("state=lost level=1 "));
  }
}
