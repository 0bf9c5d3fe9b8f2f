package tricade.blaster;

import tricade.core.Snapshot;

/** A power-up that waits where it appeared. */
public record Pickup(Power power, double x, double y) {
  static final int REACH = 38;

  Snapshot snapshot() {
    return Snapshot.at(x, y).put("power", power).build();
  }

  static Pickup restore(Snapshot saved) {
    return new Pickup(saved.choice("power", Power.class), saved.position("x"), saved.position("y"));
  }
}
