package tricade.invaders.onslaught;

import tricade.core.Snapshot;

/** A weapon on its way down to the fighters' row. */
public record Prize(Weapon weapon, double x, double y) {
  static final double FALL = 4;
  static final int REACH = 52;

  Prize fallen() {
    return new Prize(weapon, x, y + FALL);
  }

  Snapshot snapshot() {
    return Snapshot.at(x, y).put("weapon", weapon).build();
  }

  static Prize restore(Snapshot saved) {
    return new Prize(
        saved.choice("weapon", Weapon.class), saved.position("x"), saved.position("y"));
  }
}
