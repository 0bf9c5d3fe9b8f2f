package tricade.invaders.onslaught;

import tricade.core.Ticks;
import tricade.invaders.waves.AlienKind;

/** What a fighter fires. All but the first are won by a run of one species, and wear off. */
public enum Weapon {
  BOLT(12, ""),
  FORK(12, "Three bolts in a fan"),
  LANCE(12, "Goes through aliens and shields"),
  RAPID(5, "Over twice the fire"),
  BURST(20, "Blows up all that is near");

  public static final int TICKS = Ticks.of(7);
  static final int BURST_RADIUS = 105;

  /** Ticks between shots while fire is held. */
  final int reload;

  private final String effect;

  Weapon(int reload, String effect) {
    this.reload = reload;
    this.effect = effect;
  }

  /** What a run of that species wins. */
  public static Weapon wonFrom(AlienKind kind) {
    return switch (kind) {
      case CRAWLER -> RAPID;
      case CRAB, BEETLE -> LANCE;
      case SQUID, JELLY, SPAWN -> FORK;
      case HORNET, GAZER -> BURST;
    };
  }

  public String effect() {
    return effect;
  }
}
