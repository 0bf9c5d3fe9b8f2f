package tricade.content.flight;

import tricade.core.BadInput;
import tricade.core.Numbers;

/** The refusal of a file that holds too much of something. */
public final class Limit {
  private Limit() {}

  /** The things are in the plural, as in "points in a path". */
  public static void check(long amount, int most, String things) {
    if (amount > most) {
      throw new BadInput("over the limit of " + Numbers.grouped(most) + " " + things);
    }
  }
}
