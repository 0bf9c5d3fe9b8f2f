package tricade.core;

/** How fast the opposition is. Normal is exactly the stated rules. */
public enum Difficulty {
  EASY(0.8),
  NORMAL(1),
  HARD(1.25);

  private final double pace;

  Difficulty(double pace) {
    this.pace = pace;
  }

  /** The factor on the speed of balls, enemies and their shots. */
  public double pace() {
    return pace;
  }
}
