package tricade.blaster;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tricade.core.Bounds;
import tricade.core.Controls;
import tricade.core.Numbers;
import tricade.core.Snapshot;
import tricade.core.Ticks;
import tricade.core.Value;
import tricade.core.World;

/** The player: where the ship is, and what is acting on it. */
public final class Ship {
  public static final int POWER_TICKS = Ticks.of(10);
  public static final int STUN_TICKS = Ticks.of(5);

  static final Bounds LIVES = new Bounds(1, 99);
  static final Bounds ACROSS = new Bounds(26, World.WIDTH - 26);
  static final Bounds DOWN = new Bounds(76, World.HEIGHT - 30);
  static final int RADIUS = 13;

  /** World units a tick for each unit of speed. */
  static final double UNIT = 40 * Ticks.SECONDS;

  private static final int RELOAD_TICKS = 12;

  /** The colour that shows what is acting on the ship. */
  public enum Tint {
    NONE,
    MAGENTA,
    CYAN,
    YELLOW,
    RED
  }

  double x = World.WIDTH / 2.0;
  double y = 600;
  int lives;
  private @Nullable Power power;
  private int powerTicks;
  private int stunTicks;
  private int healTicks;
  private int graceTicks;
  private int reload;

  public double x() {
    return x;
  }

  public double y() {
    return y;
  }

  public int lives() {
    return lives;
  }

  /** The running power-up. Invincibility and speed never run together. */
  public Optional<Power> power() {
    return Optional.ofNullable(power);
  }

  public int powerTicks() {
    return powerTicks;
  }

  public int stunTicks() {
    return stunTicks;
  }

  /** Whether it has just been hurt, and shots cannot hurt it again yet. */
  public boolean recovering() {
    return graceTicks > 0;
  }

  public boolean invincible() {
    return power == Power.INVINCIBILITY;
  }

  /** In units. */
  public int speed() {
    return 10 + (power == Power.SPEED ? 5 : 0) - (stunTicks > 0 ? 5 : 0);
  }

  public Tint tint() {
    if (healTicks > 0) {
      return Tint.MAGENTA;
    } else if (stunTicks > 0) {
      return Tint.RED;
    }
    return power == null ? Tint.NONE : invincible() ? Tint.CYAN : Tint.YELLOW;
  }

  public boolean canTake(Power offered) {
    return offered == Power.HEALTH || power == null;
  }

  void take(Power offered) {
    if (offered == Power.HEALTH) {
      lives += 2;
      healTicks = Ticks.of(1);
      return;
    }
    power = offered;
    powerTicks = POWER_TICKS;
    stunTicks = invincible() ? 0 : stunTicks;
  }

  void stun() {
    lives = Math.max(0, lives - 1);
    stunTicks = STUN_TICKS;
  }

  /** A hit that does not stun. Says whether it cost a life. */
  boolean hurt() {
    if (invincible() || recovering()) {
      return false;
    }
    lives = Math.max(0, lives - 1);
    graceTicks = Ticks.of(1);
    return true;
  }

  /** Lets a tick pass on every timer, and says whether the power-up has just worn off. */
  boolean runTimers() {
    stunTicks = Math.max(0, stunTicks - 1);
    healTicks = Math.max(0, healTicks - 1);
    graceTicks = Math.max(0, graceTicks - 1);
    reload = Math.max(0, reload - 1);
    boolean ends = power != null && --powerTicks == 0;
    power = ends ? null : power;
    return ends;
  }

  /** The steering that leads to that point, or as near to it as the ship can go. */
  public Controls steeringTo(double goalX, double goalY) {
    return Controls.towards(ACROSS.clamp(goalX) - x, DOWN.clamp(goalY) - y, speed() * UNIT);
  }

  void steer(Controls controls) {
    double step = speed() * UNIT / Math.max(1, Numbers.length(controls.x(), controls.y()));
    x = ACROSS.clamp(x + controls.x() * step);
    y = DOWN.clamp(y + controls.y() * step);
  }

  /** Says whether a shot leaves now. */
  boolean fires(Controls controls) {
    if (!controls.fireHeld() || reload > 0) {
      return false;
    }
    reload = power == Power.SPEED ? RELOAD_TICKS / 2 : RELOAD_TICKS;
    return true;
  }

  Snapshot snapshot() {
    return Snapshot.at(x, y)
        .put("lives", lives)
        .putIfPresent("power", power, running -> new Value.Words(running.name()))
        .put("power_ticks", powerTicks)
        .put("stun_ticks", stunTicks)
        .put("heal_ticks", healTicks)
        .put("grace_ticks", graceTicks)
        .put("reload", reload)
        .build();
  }

  void restore(Snapshot saved) {
    x = saved.number("x", ACROSS);
    y = saved.number("y", DOWN);
    lives = saved.count("lives");
    power = saved.has("power") ? saved.choice("power", Power.class) : null;
    powerTicks = saved.whole("power_ticks", power == null ? 0 : 1, POWER_TICKS);
    stunTicks = saved.count("stun_ticks");
    healTicks = saved.count("heal_ticks");
    graceTicks = saved.count("grace_ticks");
    reload = saved.count("reload");
  }
}
