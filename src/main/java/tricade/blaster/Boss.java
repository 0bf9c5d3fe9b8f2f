package tricade.blaster;

import java.util.List;
import tricade.core.Numbers;
import tricade.core.Snapshot;
import tricade.core.Ticks;
import tricade.core.World;

/** A boss roams, signals, attacks, and roams again. Once it is hurt enough, its attacks change. */
public abstract sealed class Boss extends Enemy permits Matriarch, Dreadnought {
  public static final int WINDUP_TICKS = Ticks.of(0.8);

  static final int HOME_Y = 160;

  /** What it is doing. */
  public enum Stance {
    ARRIVING,
    ROAMING,
    WINDING_UP,
    ATTACKING
  }

  /** Every attack, with how many ticks it lasts. */
  public enum Attack {
    FAN(50),
    SPIRAL(100),
    LUNGE(100),
    VOLLEY(72),
    BEAM(70),
    CURTAIN(60);

    final int ticks;

    Attack(int ticks) {
      this.ticks = ticks;
    }
  }

  Stance stance = Stance.ARRIVING;
  Attack attack = Attack.FAN;

  /** Ticks in this stance. */
  int clock;

  /** Where the ship was when the signal began: the attack goes there, not after the ship. */
  double markX;

  double markY;
  private int attacksMade;
  private int phase;

  Boss(Kind kind) {
    super(kind, World.WIDTH / 2.0, -kind.halfHeight);
  }

  /** Its attacks in turn, for each phase. The phases share its health equally. */
  abstract List<List<Attack>> phases();

  abstract void roam(MissionRun run);

  /** One tick of the current attack. */
  abstract void strike(MissionRun run);

  @Override
  final void act(MissionRun run) {
    clock++;
    dx = 0;
    dy = 0;
    followHealth(run);
    switch (stance) {
      case ARRIVING -> {
        headFor(x, HOME_Y, 2.2);
        advanceIf(y >= HOME_Y - 1, Stance.ROAMING);
      }
      case ROAMING -> {
        roam(run);
        if (clock >= Ticks.of((1.7 - 0.3 * phase) / run.pace())) {
          signal(run);
        }
      }
      case WINDING_UP -> advanceIf(clock >= WINDUP_TICKS, Stance.ATTACKING);
      case ATTACKING -> {
        strike(run);
        advanceIf(clock >= attack.ticks, Stance.ROAMING);
      }
    }
  }

  final void headFor(double goalX, double goalY, double step) {
    double part = Math.min(1, step / Math.max(1e-9, Numbers.length(goalX - x, goalY - y)));
    dx = (goalX - x) * part;
    dy = (goalY - y) * part;
  }

  /** Whether that attack is being signalled or made. */
  public final boolean threatens(Attack which) {
    return attack == which && (stance == Stance.WINDING_UP || stance == Stance.ATTACKING);
  }

  public final Stance stance() {
    return stance;
  }

  public final int clock() {
    return clock;
  }

  public final double markX() {
    return markX;
  }

  public final double markY() {
    return markY;
  }

  @Override
  void saveOwn(Snapshot.Builder saved) {
    saved
        .put("stance", stance)
        .put("attack", attack)
        .put("clock", clock)
        .put("mark_x", markX)
        .put("mark_y", markY)
        .put("attacks_made", attacksMade)
        .put("phase", phase);
  }

  @Override
  void restoreOwn(Snapshot saved) {
    stance = saved.choice("stance", Stance.class);
    attack = saved.choice("attack", Attack.class);
    clock = saved.count("clock");
    markX = saved.position("mark_x");
    markY = saved.position("mark_y");
    attacksMade = saved.count("attacks_made");
    phase = saved.whole("phase", 0, phases().size() - 1);
  }

  private void followHealth(MissionRun run) {
    int now = (int) ((1 - health()) * phases().size());
    if (now > phase) {
      phase = now;
      attacksMade = 0;
      run.emit(BlasterEvent.BOSS_ENRAGED.at(x, y));
    }
  }

  private void signal(MissionRun run) {
    List<Attack> attacks = phases().get(phase);
    attack = attacks.get(attacksMade++ % attacks.size());
    markX = run.ship.x;
    markY = run.ship.y;
    advanceIf(true, Stance.WINDING_UP);
    run.emit(BlasterEvent.BOSS_WINDUP.at(x, y));
  }

  private void advanceIf(boolean due, Stance next) {
    if (due) {
      stance = next;
      clock = 0;
    }
  }
}
