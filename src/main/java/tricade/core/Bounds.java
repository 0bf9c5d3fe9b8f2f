package tricade.core;

/** A range of numbers, ends included. */
public record Bounds(double min, double max) {
  public static final Bounds NOT_NEGATIVE = new Bounds(0, Integer.MAX_VALUE);

  public double clamp(double value) {
    return Numbers.clamp(value, min, max);
  }

  public boolean contains(double value) {
    return value >= min && value <= max;
  }

  @Override
  public String toString() {
    return Numbers.plain(min) + " to " + Numbers.plain(max);
  }
}
