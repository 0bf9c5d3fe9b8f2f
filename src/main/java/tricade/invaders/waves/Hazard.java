package tricade.invaders.waves;

/** What the ground of a world does to the fight, in every wave but a boss's. */
public enum Hazard {
  NONE(""),
  PILLARS("Pillars of ice stop all shots"),
  WIND("Gusts bend all shots"),
  GEYSERS("Geysers erupt where the ground glows"),
  BELTS("Belts carry your ship along");

  private final String effect;

  Hazard(String effect) {
    this.effect = effect;
  }

  public String effect() {
    return effect;
  }
}
