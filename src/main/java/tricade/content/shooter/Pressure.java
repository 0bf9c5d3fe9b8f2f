package tricade.content.shooter;

import tricade.core.Difficulty;

/**
 * What a difficulty does to a shooter's enemies, besides choosing the lines of its files.
 *
 * @param pace the factor on their speed, and that of their shots
 * @param fireRate the factor on how often those fire that have no boss's design
 */
public record Pressure(double pace, double fireRate) {
  /** Faster shots leave the screen sooner, so speed alone would make Hard the emptiest. */
  public static Pressure of(Difficulty difficulty) {
    return switch (difficulty) {
      case EASY -> new Pressure(0.92, 0.6);
      case NORMAL -> new Pressure(1, 1);
      case HARD -> new Pressure(1.04, 1.5);
    };
  }

  public static Pressure ofSpeedAlone(Difficulty difficulty) {
    return new Pressure(difficulty.pace(), 1);
  }
}
