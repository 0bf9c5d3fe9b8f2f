package tricade.core;

/** Game time, which is counted in sixtieths of a second. */
public final class Ticks {
  public static final int PER_SECOND = 60;

  /** The length of a tick in seconds. */
  public static final double SECONDS = 1.0 / PER_SECOND;

  private Ticks() {}

  public static int of(double seconds) {
    return (int) Math.round(seconds * PER_SECOND);
  }

  /** Rounded up, as a countdown shows it. */
  public static int wholeSeconds(int ticks) {
    return (int) ((ticks + PER_SECOND - 1L) / PER_SECOND);
  }

  /** As minutes and seconds: 1:05. */
  public static String clock(int ticks) {
    int seconds = ticks / PER_SECOND;
    return seconds / 60 + (seconds % 60 < 10 ? ":0" : ":") + seconds % 60;
  }
}
