package tricade.testing;

/** A check that is cheap enough to make millions of times. */
public final class Invariant {
  private Invariant() {}

  public static void require(boolean holds, String what) {
    if (!holds) {
      throw new AssertionError("expected that " + what);
    }
  }
}
