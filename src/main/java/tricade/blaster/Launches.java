package tricade.blaster;

import java.util.List;
import tricade.blaster.stage.Arrival;
import tricade.blaster.stage.AttackPattern;
import tricade.blaster.stage.BulletKind;
import tricade.blaster.stage.Direction;
import tricade.blaster.stage.EnemyKind;
import tricade.blaster.stage.Formation;
import tricade.content.flight.FlightPath;
import tricade.content.shooter.Volley;
import tricade.core.Ticks;

/** Sends what a stage or an attack describes into a battle. */
record Launches(Battle battle) {
  private static final int DOWN = 270;

  /** Of what an enemy lets out, in world units a tick. */
  private static final double LAUNCH_SPEED = 2.4;

  /** Where an attack comes from: the attacker's centre, and the row at which its shots leave. */
  record Source(double x, double y, double muzzleY) {
    static Source at(double x, double y) {
      return new Source(x, y, y);
    }
  }

  void send(Arrival arrival) {
    if (arrival instanceof Formation formation) {
      formation.side().copies().forEach(mirrored -> send(formation, mirrored));
    } else if (arrival instanceof Arrival.OfBoss sent && battle.hasRoomForBoss()) {
      Boss boss = new Boss(battle.definitions.boss(sent.boss()), battle);
      boss.x += sent.x();
      boss.cargo = sent.cargo().orElse(null);
      battle.admit(boss);
    }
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
    if (pattern instanceof AttackPattern.Shoot shoot) {
      fire(
          shoot.bullet(),
          shoot.speed(),
          from.x() + shoot.x(),
          from.muzzleY(),
          shoot.direction(),
          ticks,
          shoot.volley().offsets(number));
    } else if (pattern instanceof AttackPattern.Ring ring) {
      fire(
          ring.bullet(),
          ring.speed(),
          from.x() + ring.x(),
          from.y(),
          ring.direction(),
          ticks,
          new Volley(ring.count(), 0, 360.0 / ring.count()).offsets(0));
    } else if (pattern instanceof AttackPattern.Launch launch
        && battle.hasRoomFor(launch.volley().size(number))) {
      for (double degrees : launch.volley().offsets(number)) {
        Enemy enemy = new Enemy(launch.kind(), from.x() + launch.x(), from.muzzleY());
        enemy.head(
            LAUNCH_SPEED * StrictMath.sin(Math.toRadians(degrees)),
            LAUNCH_SPEED * StrictMath.cos(Math.toRadians(degrees)));
        battle.admit(enemy);
      }
    }
  }

  private void fire(
      BulletKind bullet,
      double speed,
      double x,
      double y,
      Direction direction,
      int ticks,
      List<Double> offsets) {
    double middle =
        (direction.aim() == Direction.Aim.SHIP ? battle.angleToShip(x, y) : DOWN)
            + direction.offsetAfter(ticks * Ticks.SECONDS);
    offsets.forEach(offset -> battle.fire(bullet, x, y, middle + offset, speed));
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
