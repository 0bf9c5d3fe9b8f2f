package tricade.invaders;

import java.util.ArrayList;
import java.util.List;
import tricade.core.Bot;
import tricade.core.Controls;
import tricade.core.Numbers;
import tricade.core.Rng;
import tricade.core.Snapshot;
import tricade.core.Ticks;

/** Plays Invaders: leads its targets, takes the low and the outer ones first, and dodges. */
public final class InvadersBot implements Bot {
  private static final double BOLT_STEP = -Shot.Kind.BOLT.speed * Ticks.SECONDS;
  private static final int LOOK_AHEAD = 40;
  private static final int RELOAD_TICKS = 9;

  private final InvadersWorld world;
  private final Rng rng;
  private int reload;

  public InvadersBot(InvadersWorld world, long seed) {
    this.world = world;
    rng = new Rng(~seed);
  }

  @Override
  public Controls nextControls() {
    double x = world.ship.x;
    double goal = x;
    double cheapest = Double.MAX_VALUE;
    boolean lined = false;
    for (Invader invader : unclaimedTargets()) {
      double meeting = meetingX(invader, Playfield.PLAYER_Y);
      double cost =
          Math.abs(meeting - x)
              - 2 * invader.y
              - 14 * Math.abs(invader.column - 5)
              + (world.bunkers.shelters(meeting) ? 260 : 0);
      lined |= Math.abs(meeting - x) < Invader.HALF_WIDTH * 0.6;
      if (cost < cheapest) {
        cheapest = cost;
        goal = meeting;
      }
    }
    boolean fire =
        --reload < 0 && lined && (!world.bunkers.shelters(x) || Math.abs(goal - x) < Ship.STEP);
    if (fire) {
      reload = RELOAD_TICKS + rng.below(4);
    }
    return Controls.steer(safest((goal - x) / Ship.STEP), 0, fire);
  }

  @Override
  public Snapshot snapshot() {
    return Snapshot.builder().put("random", rng.state()).put("reload", reload).build();
  }

  @Override
  public void restore(Snapshot saved) {
    rng.restore(saved.longValue("random"));
    reload = saved.whole("reload");
  }

  /** The front rank, without those that a shot is already on its way to. */
  private List<Invader> unclaimedTargets() {
    List<Invader> targets = world.formation.frontRank();
    List<Invader> unclaimed = new ArrayList<>(targets);
    for (Shot shot : world.shots) {
      unclaimed.removeIf(
          invader ->
              shot.y > invader.y
                  && Math.abs(meetingX(invader, shot.y) - shot.x) < Invader.HALF_WIDTH);
    }
    return unclaimed;
  }

  /** Where the invader will be when a shot from that height gets to it. */
  private double meetingX(Invader invader, double fromY) {
    double ticks = Math.max(0, fromY - Ship.HALF_HEIGHT - invader.y) / BOLT_STEP;
    return invader.x + world.formation.driftOver(ticks * world.march.speed(world.formation));
  }

  private double safest(double wanted) {
    double best = Numbers.clamp(wanted, -1, 1);
    int longest = ticksAlive(best, (int) Math.abs(wanted) + 1);
    for (int option = 0; option < 3 && longest < LOOK_AHEAD; option++) {
      double steer = option == 0 ? 0 : Math.copySign(1, option == 1 ? wanted : -wanted);
      int alive = ticksAlive(steer, LOOK_AHEAD);
      if (alive > longest) {
        longest = alive;
        best = steer;
      }
    }
    return best;
  }

  /** How long the ship would last if it steered so for that many ticks and then stood still. */
  private int ticksAlive(double steer, int steeringTicks) {
    for (int tick = 1; tick < LOOK_AHEAD; tick++) {
      double x =
          Numbers.clamp(
              world.ship.x + steer * Ship.STEP * Math.min(tick, steeringTicks),
              Playfield.LEFT + Ship.HALF_WIDTH,
              Playfield.RIGHT - Ship.HALF_WIDTH);
      for (Shot shot : world.enemyShots) {
        if (Math.abs(shot.x - x) < Ship.HALF_WIDTH + 8
            && Math.abs(shot.y + shot.step * tick - Playfield.PLAYER_Y) < Ship.HALF_HEIGHT + 6) {
          return tick;
        }
      }
    }
    return LOOK_AHEAD;
  }
}
