package tricade.blaster;

import tricade.blaster.mode.Fitting;
import tricade.blaster.stage.Power;
import tricade.core.Numbers;
import tricade.core.Snapshot;
import tricade.core.Ticks;
import tricade.core.World;

/**
 * A power-up on the field. One that falls drifts down the screen; any other waits where it
 * appeared.
 */
public record Pickup(Power power, double x, double y, boolean falls, int age) {
  static final int REACH = 38;
  private static final int GEM_PULL = 170;

  /** A weapon changes its kind this often, so that a player can wait for the one they want. */
  private static final int TICKS_A_WEAPON = Ticks.of(2);

  static Pickup waiting(Power power, double x, double y) {
    return new Pickup(power, x, y, false, 0);
  }

  static Pickup falling(Power power, double x, double y) {
    return new Pickup(
        power, Numbers.clamp(x, 60, World.WIDTH - 60), Numbers.clamp(y, 70, 520), true, 0);
  }

  static Pickup hidden(double x) {
    return new Pickup(Power.SECRET, x, 0, true, 0);
  }

  /** As it is one tick later. A gem flies to a ship that is near, and anything to a magnet. */
  Pickup next(Ship nearest, double scroll) {
    double distance = nearest.distanceTo(x, y);
    boolean pulled =
        nearest.fittings.has(Fitting.MAGNET)
            ? distance < (power == Power.GEM ? 3 : 1) * GEM_PULL
            : power == Power.GEM && distance < GEM_PULL;
    if (!falls) {
      return this;
    } else if (power == Power.SECRET) {
      return new Pickup(power, x, y + scroll, true, age + 1);
    } else if (pulled && nearest.present()) {
      double part = 9 / Math.max(9, distance);
      return new Pickup(
          power, x + (nearest.x - x) * part, y + (nearest.y - y) * part, true, age + 1);
    }
    int weapon = Power.WEAPONS.indexOf(power);
    boolean changes = weapon >= 0 && (age + 1) % TICKS_A_WEAPON == 0;
    return new Pickup(
        changes ? Power.WEAPONS.get((weapon + 1) % Power.WEAPONS.size()) : power,
        x + 0.6 * StrictMath.cos(age * 0.04),
        y + (power == Power.GEM ? 1.8 : 1.1),
        true,
        age + 1);
  }

  Snapshot snapshot() {
    return Snapshot.at(x, y).put("power", power).put("falls", falls).put("age", age).build();
  }

  static Pickup restore(Snapshot saved) {
    return new Pickup(
        saved.choice("power", Power.class),
        saved.position("x"),
        saved.position("y"),
        saved.flag("falls"),
        saved.counter("age"));
  }
}
