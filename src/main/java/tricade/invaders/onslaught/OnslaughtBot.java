package tricade.invaders.onslaught;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import tricade.content.flight.FlightPath;
import tricade.core.Bot;
import tricade.core.Choice;
import tricade.core.Controls;
import tricade.core.Numbers;
import tricade.core.Senses;
import tricade.invaders.Playfield;
import tricade.invaders.waves.BossLook;
import tricade.invaders.waves.ShotKind;

/**
 * Flies one fighter: keeps to its run of one species, leads its targets, fetches prizes and dodges.
 */
public final class OnslaughtBot implements Bot {
  private static final int LOOK_AHEAD = 44;

  /** So many aliens are worth a nova. */
  private static final int CROWD = 16;

  /** In world units, for an error of 1. */
  private static final double MISJUDGED = 16;

  /** The same for the slant of a shot or a dive, in units across for each unit down. */
  private static final double MISJUDGED_COURSE = 0.1;

  /** A part of a boss that is worth aiming at. */
  private record Mark(double x, double dx) {}

  /** Something that kills, and how it is moving. One that lingers stays on the ships' row. */
  private record Threat(double x, double y, double dx, double dy, double radius, boolean lingers) {
    Threat(double x, double y, double dx, double dy, double radius) {
      this(x, y, dx, dy, radius, false);
    }

    double yAfter(int ticks) {
      return lingers ? Math.min(Playfield.PLAYER_Y, y + dy * ticks) : y + dy * ticks;
    }
  }

  private final OnslaughtWorld world;
  private final Field field;
  private final int player;

  public OnslaughtBot(OnslaughtWorld world, int player) {
    this.world = world;
    field = world.field;
    this.player = player;
  }

  @Override
  public Controls nextControls(Senses senses) {
    Optional<Choice<Refit>> choice = world.choice();
    if (choice.isPresent()) {
      return choice.get().botControls(player);
    }
    Fighter fighter = field.fighters.get(player);
    double x = Fighter.ACROSS.clamp(fighter.x + senses.pendingX() * Fighter.STEP);
    double goal = x;
    double cheapest = Double.MAX_VALUE;
    boolean lined = false;
    for (Alien alien : field.aliens) {
      if (alien.inReach() && alien.y < Playfield.PLAYER_Y - 140) {
        double meeting =
            alien.x
                + alien.dx
                    * (senses.delay()
                        + (Playfield.PLAYER_Y - alien.y) / (Bolt.SPEED + Math.max(0, alien.dy)))
                - field.ground.wind() * (Playfield.PLAYER_Y - alien.y) / Bolt.SPEED
                + senses.error() * MISJUDGED;
        double cost =
            Math.abs(meeting - x)
                - alien.y
                + (alien.state == Alien.State.HOLDING ? 0 : 500)
                - (alien.kind.species() == fighter.runKind ? 90 : 0)
                + (player == 0 ? 0.3 : -0.3) * (field.fighters.size() - 1) * meeting;
        lined |= Math.abs(meeting - x) < Alien.RADIUS;
        if (cost < cheapest) {
          cheapest = cost;
          goal = meeting;
        }
      }
    }
    Boss boss = field.boss;
    if (boss != null && boss.stance != Boss.Stance.ARRIVING) {
      goal =
          Stream.concat(
                  boss.body().weakPoints().stream()
                      .map(target -> new Mark(target.x(), target.dx())),
                  boss.shells.stream()
                      .filter(
                          shell ->
                              shell.returnedBy().isEmpty() && shell.y() < Playfield.PLAYER_Y - 140)
                      .map(shell -> new Mark(shell.x(), 0)))
              .min(Comparator.comparingDouble(mark -> Math.abs(mark.x() - x)))
              .map(
                  mark ->
                      mark.x()
                          + mark.dx() * (26 + senses.delay() / 2.0)
                          + senses.error() * MISJUDGED)
              .orElse(x);
      lined |=
          Math.abs(goal - x) < Boss.PIECE_REACH
              && (boss.exposed()
                  || boss.look().plan != BossLook.Plan.MIRRORS
                  || (goal != x && Math.abs(goal - x) < Shell.RADIUS));
    }
    for (Prize prize : field.prizes) {
      goal =
          prize.y() > 420 && prize.y() < Playfield.PLAYER_Y && Math.abs(prize.x() - x) < 400
              ? prize.x()
              : goal;
    }
    return new Controls(safest(x, (goal - x) / Fighter.STEP, senses), 0, lined, false, 0, 0)
        .withSpecial(
            fighter.charged()
                && lined
                && (boss != null || field.aliens.stream().filter(Alien::inReach).count() >= CROWD));
  }

  private double safest(double x, double wanted, Senses senses) {
    List<Threat> threats =
        senses.noticed(
            threats(senses),
            threat -> Numbers.length(threat.x() - x, threat.y() - Playfield.PLAYER_Y));
    double best = Numbers.clamp(wanted, -1, 1);
    double least = danger(x, best, (int) Math.abs(wanted) + 1, threats, senses);
    for (int ticks : new int[] {0, 5, 11, 20, LOOK_AHEAD}) {
      for (int side = -1; side <= 1 && least > 0; side += 2) {
        double steer = ticks == 0 ? 0 : side;
        double danger = danger(x, steer, ticks, threats, senses) + (steer * wanted < 0 ? 1e-6 : 0);
        if (danger < least) {
          least = danger;
          best = steer;
        }
      }
    }
    return best;
  }

  private List<Threat> threats(Senses senses) {
    List<Threat> threats = new ArrayList<>();
    field.enemyShots.forEach(
        shot ->
            threats.add(
                new Threat(
                    shot.x,
                    shot.y,
                    shot.dx * shot.pace() + field.ground.wind(),
                    shot.dy * shot.pace(),
                    Bolt.RADIUS,
                    shot.kind == ShotKind.FLAME)));
    field
        .ground
        .geyser()
        .ifPresent(
            geyser ->
                threats.add(
                    new Threat(geyser.x(), Playfield.PLAYER_Y, 0, 0, Ground.GEYSER_RADIUS)));
    field
        .boss()
        .ifPresent(
            boss ->
                boss.shells.forEach(
                    shell ->
                        threats.add(
                            new Threat(shell.x(), shell.y(), 0, Shell.FALL, Shell.RADIUS))));
    for (Alien alien : field.aliens) {
      if (alien.state == Alien.State.DIVING) {
        threats.add(diver(alien, senses));
      } else if (alien.state == Alien.State.BEAMING) {
        threats.add(beam(alien.x));
      }
    }
    field.boss().ifPresent(boss -> boss.beams().forEach(each -> threats.add(beam(each.x()))));
    threats.removeIf(threat -> threat.y() > Playfield.PLAYER_Y + 40);
    return threats;
  }

  /** An expert knows the dives by heart; anyone else takes a diver to fly straight on. */
  private Threat diver(Alien alien, Senses senses) {
    for (int ticks = 1; senses.perfect() && ticks < LOOK_AHEAD; ticks++) {
      FlightPath.Point then = alien.diveAfter(ticks, field.curves, field.pace);
      if (then.y() >= Playfield.PLAYER_Y) {
        return new Threat(
            alien.x,
            alien.y,
            (then.x() - alien.x) / ticks,
            (then.y() - alien.y) / ticks,
            Alien.RADIUS);
      }
    }
    return new Threat(alien.x, alien.y, alien.dx, alien.dy, Alien.RADIUS);
  }

  private static Threat beam(double x) {
    return new Threat(x, Playfield.PLAYER_Y, 0, 0, Field.BEAM_HALF_WIDTH);
  }

  /** How near things come if the fighter steers so for that many ticks and then stands still. */
  private double danger(
      double from, double steer, int steeringTicks, List<Threat> threats, Senses senses) {
    double danger = 0;
    for (int tick = 1; tick < LOOK_AHEAD; tick++) {
      double x =
          Fighter.ACROSS.clamp(
              from
                  + steer * Fighter.STEP * Math.min(tick, steeringTicks)
                  + field.ground.belt() * (tick + senses.delay()));
      int ahead = tick + senses.delay();
      for (Threat threat : threats) {
        if (Math.abs(threat.yAfter(ahead) - Playfield.PLAYER_Y)
            < Fighter.HALF_HEIGHT + threat.radius() + 6) {
          double across =
              threat.x()
                  + (threat.dx() + senses.error() * MISJUDGED_COURSE * threat.dy()) * ahead
                  - x;
          double within = Math.max(0, Fighter.HALF_WIDTH + threat.radius() + 14 - Math.abs(across));
          danger += within * within / (tick + 6);
        }
      }
    }
    return danger;
  }
}
