package tricade.invaders.onslaught;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tricade.content.flight.Curves;
import tricade.core.Controls;
import tricade.core.Difficulty;
import tricade.core.Edition;
import tricade.core.Event;
import tricade.core.Medal;
import tricade.core.Ticks;
import tricade.invaders.Playfield;
import tricade.invaders.waves.AlienKind;
import tricade.invaders.waves.Group;
import tricade.invaders.waves.Wave;
import tricade.testing.Console;
import tricade.testing.Shooters;
import tricade.testing.TestGames;

class OnslaughtTest {
  private OnslaughtWorld world = at(1);
  private final List<Event> events = new ArrayList<>();

  private static OnslaughtWorld at(int wave) {
    return new OnslaughtWorld(
        Shooters.content("invaders", "onslaught", 1),
        wave,
        1,
        0,
        1,
        OnslaughtRules.of(Difficulty.NORMAL, Edition.LATEST));
  }

  private Fighter fighter() {
    return world.field.fighters.get(0);
  }

  private void tick(int ticks) {
    for (int i = 0; i < ticks; i++) {
      world.tick(List.of(Controls.NONE), events::add);
    }
  }

  private Alien place(AlienKind kind, double x) {
    world.field.sendDiver(kind, x, 300);
    return world.field.aliens.get(world.field.aliens.size() - 1);
  }

  private void shoot(Weapon weapon, double x, double y) {
    world.field.shots.add(new Bolt(weapon, 0, x, y, 0, 0));
    world.field.collide();
    world.field.shots.clear();
  }

  private static Console play(int seed, String script) {
    return new Console(TestGames.named("invaders"), seed).run("set mode onslaught; " + script);
  }

  @Test
  void eachWorldHasOneWaveFromANewAngleAndEveryAlienFindsAPlaceWithinReach() {
    assertThat(world.planets())
        .hasSize(4)
        .allSatisfy(
            planet -> {
              assertThat(planet.waves())
                  .filteredOn(wave -> wave.angle() != Wave.Angle.ABOVE)
                  .hasSize(1);
              Curves curves = new Curves(planet.definitions()::path);
              for (Group group :
                  planet.waves().stream()
                      .flatMap(
                          wave ->
                              IntStream.range(0, wave.sets().size())
                                  .filter(set -> !wave.bonusSets().contains(set))
                                  .mapToObj(wave.sets()::get))
                      .flatMap(List::stream)
                      .toList()) {
                for (int member = 0; member < group.count(); member++) {
                  Alien alien = Alien.of(group, 0, member, curves);
                  for (int tick = 0; tick < 1500; tick++) {
                    alien.tick(List.of(group), tick, curves, 1);
                    if (tick > 800) {
                      assertThat(
                              alien.state == Alien.State.HOLDING
                                  && alien.inReach()
                                  && Fighter.ACROSS.contains(alien.x)
                                  && alien.y < Playfield.PLAYER_Y - 150)
                          .as("%s", group)
                          .isTrue();
                    }
                  }
                }
              }
            });
  }

  @Test
  void sixOfOneSpeciesDropItsWeaponAndAnotherSpeciesBreaksTheRun() {
    for (AlienKind kind : List.of(AlienKind.SQUID, AlienKind.SQUID, AlienKind.HORNET)) {
      place(kind, 300);
      shoot(Weapon.BOLT, 300, 300);
    }
    assertThat(fighter().run()).isEqualTo(1);
    for (int kill = 1; kill < 6; kill++) {
      assertThat(world.field.prizes).isEmpty();
      place(AlienKind.HORNET, fighter().x);
      shoot(Weapon.BOLT, fighter().x, 300);
    }
    tick(90);
    assertThat(fighter().weapon()).isEqualTo(Weapon.BURST);
    world.field.lives = 99;
    tick(Weapon.TICKS);
    assertThat(fighter().weapon()).isEqualTo(Weapon.BOLT);
  }

  @Test
  void aShieldStopsThreeBoltsButNoLance() {
    Alien beetle = place(AlienKind.BEETLE, 300);
    for (int shot = 0; shot < 3; shot++) {
      assertThat(beetle.shielded()).isTrue();
      shoot(Weapon.BOLT, 300, 300);
    }
    assertThat(beetle.shielded()).isFalse();
    place(AlienKind.BEETLE, 600);
    shoot(Weapon.LANCE, 600, 300);
    assertThat(world.field.aliens).containsExactly(beetle);
  }

  @Test
  void aJellySplitsIntoTwoDivers() {
    place(AlienKind.JELLY, 300);
    shoot(Weapon.LANCE, 300, 300);
    assertThat(world.field.aliens)
        .extracting(Alien::kind)
        .containsExactly(AlienKind.SPAWN, AlienKind.SPAWN);
  }

  @Test
  void aGazerBurnsOnlyAfterItsStare() {
    Alien gazer = place(AlienKind.GAZER, fighter().x);
    gazer.stare();
    gazer.clock = Alien.STARE_TICKS - 1;
    world.field.collide();
    assertThat(world.field.lives).isEqualTo(3);
    gazer.clock++;
    world.field.collide();
    world.field.collide();
    assertThat(world.field.lives).isEqualTo(2);
  }

  @ParameterizedTest
  @ValueSource(ints = {5, 10, 15, 20})
  void aBossEndsItsWorld(int wave) {
    world = at(wave);
    tick(Boss.ARRIVAL_TICKS);
    Boss boss = world.field.boss;
    Collections.fill(boss.pieces, 0);
    IntStream.range(0, boss.core)
        .forEach(hit -> shoot(Weapon.BOLT, boss.body().core().x(), boss.body().core().y()));
    tick(
        1
            + OnslaughtWorld.FLIGHT_TICKS
            + (wave == 20 ? OnslaughtWorld.ENDING_TICKS : Ticks.of(31)));
    assertThat(world.lastResult().orElseThrow().medal())
        .as("for a part of a world")
        .isEqualTo(Medal.BRONZE);
    assertThat(world.status().level() + " " + world.outcome())
        .isEqualTo(wave == 20 ? "20 WON" : wave + 1 + " PLAYING");
  }

  @ParameterizedTest
  @CsvSource({"60,240,GOLD", "59,240,SILVER", "60,241,SILVER", "59,241,BRONZE"})
  void accuracyAndSpeedEarnTheMedal(int hits, int seconds, Medal medal) {
    WorldTally tally = world.field.tally;
    tally.shots = 100;
    tally.hits = hits;
    tally.ticks = Ticks.of(seconds);
    assertThat(tally.medal()).isEqualTo(medal);
  }

  @Test
  void theExpertWinsOnMostSeeds() {
    assertThat(
            IntStream.rangeClosed(1, 5)
                .filter(seed -> play(seed, "bot on; wait 80000").text("state").equals("won"))
                .count())
        .isGreaterThanOrEqualTo(3);
  }

  @ParameterizedTest
  @ValueSource(strings = {"wait 1", "hold left; wait 30; release left", "hold left", "hold right"})
  void standingStillAndFiringLosesInTheFirstWorld(String move) {
    Console console = play(1, move + "; hold fire; wait 40000");
    assertThat(console.text("state")).isEqualTo("lost");
    assertThat(console.number("level")).isLessThanOrEqualTo(5);
  }

  @Test
  void everyPlaceThatAGroupCanHoldIsWithinAShipsFire() {
    Group wide =
        Shooters.world("crab 2 row size=2000").levelOrThrow().groups().findFirst().orElseThrow();

    assertThat(wide.place(0, 0).x())
        .isBetween(Fighter.ACROSS.min() - Alien.RADIUS, Fighter.ACROSS.min() + 100);
    assertThat(wide.place(1, 0).x())
        .isBetween(Fighter.ACROSS.max() - 100, Fighter.ACROSS.max() + Alien.RADIUS);
  }
}
