package tricade.invaders;

import java.util.ArrayList;
import java.util.List;
import tricade.core.Bot;
import tricade.core.Controls;
import tricade.core.Numbers;
import tricade.core.Rng;
import tricade.core.Senses;
import tricade.core.Snapshot;
import tricade.core.Ticks;

/** Plays Invaders: leads its targets, takes the low and the outer ones first, and dodges. */
public final class InvadersBot implements Bot {
  private static final double BOLT_STEP = -Shot.Kind.BOLT.speed * Ticks.SECONDS;
  private static final int LOOK_AHEAD = 40;
  private static final int RELOAD_TICKS = 9;

  /** In world units, for an error of 1. */
  private static final double MISJUDGED = 14;

  private final InvadersWorld world;
  private final Rng rng;
  private final int player;
  private int reload;

  public InvadersBot(InvadersWorld world, int player, long seed) {
    this.player = player;
    this.world = world;
    rng = new Rng(~seed + player);
  }

  @Override
  public Controls nextControls(Senses senses) {
    double x = Ship.ACROSS.clamp(world.ships.get(player).x + senses.pendingX() * Ship.STEP);
    double goal = x;
    double cheapest = Double.MAX_VALUE;
    boolean lined = false;
    for (Invader invader : unclaimedTargets()) {
      double meeting =
          meetingX(invader, Playfield.PLAYER_Y + senses.delay() * BOLT_STEP)
              + senses.error() * MISJUDGED;
      double cost =
          Math.abs(meeting - x)
              - 2 * invader.y
              + (world.ships.size() - 1) * (player == 0 ? 0.6 : -0.6) * meeting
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
    return Controls.steer(safest(x, (goal - x) / Ship.STEP, senses), 0, fire);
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

  private double safest(double x, double wanted, Senses senses) {
    List<Shot> shots =
        senses.noticed(
            world.enemyShots, shot -> Numbers.length(shot.x - x, shot.y - Playfield.PLAYER_Y));
    double best = Numbers.clamp(wanted, -1, 1);
    int longest = ticksAlive(x, best, (int) Math.abs(wanted) + 1, shots, senses);
    for (int option = 0; option < 3 && longest < LOOK_AHEAD; option++) {
      double steer = option == 0 ? 0 : Math.copySign(1, option == 1 ? wanted : -wanted);
      int alive = ticksAlive(x, steer, LOOK_AHEAD, shots, senses);
      if (alive > longest) {
        longest = alive;
        best = steer;
      }
    }
    return best;
  }

  /** How long the ship would last if it steered so for that many ticks and then stood still. */
  private static int ticksAlive(
      double from, double steer, int steeringTicks, List<Shot> shots, Senses senses) {
    for (int tick = 1; tick < LOOK_AHEAD; tick++) {
      double x = Ship.ACROSS.clamp(from + steer * Ship.STEP * Math.min(tick, steeringTicks));
      for (Shot shot : shots) {
        if (Math.abs(shot.x + senses.error() * MISJUDGED / 2 - x) < Ship.HALF_WIDTH + 8
            && Math.abs(shot.y + shot.step * (tick + senses.delay()) - Playfield.PLAYER_Y)
                < Ship.HALF_HEIGHT + 6) {
          return tick;
        }
      }
    }
    return LOOK_AHEAD;
  }
}
