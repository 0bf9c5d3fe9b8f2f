package tricade.core;

/** A range of numbers, ends included. */
public record Bounds(double min, double max) {
  public double clamp(double value) {
    return Numbers.clamp(value, min, max);
  }

  public boolean contains(double value) {
    return value >= min && value <= max;
  }

  /** The value, if it is in range. */
  public double require(double value) {
    if (!contains(value)) {
      throw new BadInput(value + " is not from " + this);
    }
    return value;
  }

  @Override
  public String toString() {
    return Numbers.plain(min) + " to " + Numbers.plain(max);
  }
}
