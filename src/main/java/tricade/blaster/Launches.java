package tricade.blaster;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tricade.blaster.stage.Arrival;
import tricade.blaster.stage.AttackPattern;
import tricade.blaster.stage.Course;
import tricade.blaster.stage.EnemyKind;
import tricade.blaster.stage.Formation;
import tricade.content.flight.Curves;
import tricade.content.flight.FlightPath;
import tricade.content.shooter.Volley;
import tricade.core.Ticks;
import tricade.core.World;

/** Sends what a stage or an attack describes into a battle. */
record Launches(Battle battle) {

  /** Of what an enemy lets out, in world units a tick. */
  private static final double LAUNCH_SPEED = 2.4;

  /**
   * Where an attack comes from: the attacker's centre, and the row at which its shots leave.
   *
   * @param markX where the ship was at the signal
   * @param boss whose attack it is, if a boss's
   */
  record Source(
      double x, double y, double muzzleY, double markX, double markY, Optional<Boss> boss) {
    static Source at(double x, double y) {
      return new Source(x, y, y, x, World.HEIGHT, Optional.empty());
    }

    static Source of(Boss boss) {
      return new Source(boss.x, boss.y, boss.muzzleY(), boss.markX, boss.markY, Optional.of(boss));
    }

    Source ofPart(Boss.Part part) {
      return new Source(part.x(), part.y(), part.y(), markX, markY, boss);
    }

    /** Each place that a pattern of that origin leaves from. */
    List<Source> places(AttackPattern.Origin origin) {
      Stream<Source> all =
          origin.parts()
              ? boss.stream()
                  .flatMap(own -> own.parts().stream())
                  .filter(Boss.Part::whole)
                  .map(this::ofPart)
              : Stream.of(this);
      return all.map(
              each ->
                  new Source(
                      each.x + origin.x(),
                      each.y + origin.y(),
                      each.muzzleY + origin.y(),
                      markX,
                      markY,
                      boss))
          .toList();
    }
  }

  void send(Arrival arrival) {
    if (!arrival.on().has(battle.difficulty)) {
      return;
    }
    if (arrival instanceof Arrival.Secret secret) {
      battle.pickups.add(Pickup.hidden(secret.x()));
    } else if (arrival instanceof Formation formation) {
      formation.side().copies().forEach(mirrored -> send(formation, mirrored));
    } else if (arrival instanceof Arrival.OfBoss sent && battle.hasRoomForBoss()) {
      Boss boss = new Boss(battle.definitions.boss(sent.boss()), battle);
      boss.x += sent.x();
      boss.cargo = sent.cargo().orElse(null);
      battle.admit(boss);
    }
  }

  /** Where each member of a formation enters. */
  static Stream<FlightPath.Point> starts(Formation formation, Curves curves) {
    return formation.side().copies().stream()
        .flatMap(
            mirrored ->
                IntStream.range(0, formation.count())
                    .mapToObj(
                        member ->
                            new Course(
                                    curves.of(formation.path()),
                                    formation.shift(member),
                                    mirrored,
                                    0)
                                .at(0)));
  }

  /** A single volley. */
  void fire(AttackPattern pattern, double x, double y) {
    fire(pattern, Source.at(x, y), 0, 0);
  }

  /**
   * One volley of a pattern that has any.
   *
   * @param number which volley it is, from 0
   * @param ticks how long the pattern has been running
   */
  void fire(AttackPattern pattern, Source from, int number, int ticks) {
    Volleys volleys = new Volleys(battle);
    if (pattern instanceof AttackPattern.Shoot shoot) {
      from.places(shoot.origin())
          .forEach(
              place ->
                  volleys.fan(
                      shoot.shot(),
                      place,
                      place.muzzleY(),
                      shoot.direction(),
                      ticks,
                      shoot.volley().offsets(number)));
    } else if (pattern instanceof AttackPattern.Ring ring) {
      from.places(ring.origin())
          .forEach(
              place ->
                  volleys.fan(
                      ring.shot(),
                      place,
                      place.y(),
                      ring.direction(),
                      ticks,
                      new Volley(ring.count(), 0, 360.0 / ring.count()).offsets(0)));
    } else if (pattern instanceof AttackPattern.Wall wall) {
      volleys.wall(wall, from, number);
    } else if (pattern instanceof AttackPattern.Launch launch) {
      from.places(launch.origin()).forEach(place -> launch(launch, place, number));
    }
  }

  /** What flies out of an enemy that has been shot down. It is a minion if that was one. */
  void releaseRemains(AttackPattern remains, Enemy dead) {
    int before = battle.incoming.size();
    fire(remains, dead.x, dead.y);
    battle
        .incoming
        .subList(before, battle.incoming.size())
        .forEach(enemy -> enemy.minion = dead.minion);
  }

  private void launch(AttackPattern.Launch launch, Source from, int number) {
    if (battle.hasRoomFor(launch.volley().size(number))) {
      for (double degrees : launch.volley().offsets(number)) {
        Enemy enemy = new Enemy(launch.kind(), from.x(), from.muzzleY());
        enemy.head(
            LAUNCH_SPEED * StrictMath.sin(Math.toRadians(degrees)),
            LAUNCH_SPEED * StrictMath.cos(Math.toRadians(degrees)));
        enemy.minion =
            battle.rules.bosses().duels() && (from.boss().isPresent() || battle.boss().isPresent());
        battle.admit(enemy);
      }
    }
  }

  private void send(Formation formation, boolean mirrored) {
    int count = formation.count();
    if (!battle.hasRoomFor(count)) {
      return;
    }
    EnemyKind kind = formation.kind();
    int id =
        count >= Chain.LEAST_MEMBERS && kind != EnemyKind.ROCK
            ? battle.chain.open(count)
            : Enemy.NO_FORMATION;
    for (int member = 0; member < count; member++) {
      Course course =
          new Course(
              battle.curves.of(formation.path()),
              formation.shift(member),
              mirrored,
              formation.speed() * Ticks.SECONDS * Math.sqrt(battle.pace()));
      FlightPath.Point start = course.at(0);
      Enemy enemy = new Enemy(kind, start.x(), start.y());
      enemy.course = kind.movement().fliesPath() ? course : null;
      enemy.delay = formation.delay(member);
      enemy.formation = id;
      enemy.cargo = member == count - 1 ? formation.cargo().orElse(null) : null;
      battle.admit(enemy);
    }
  }
}
