package tricade.play;

/** The daily run: the same for everyone on one date, since its seed follows from the date. */
public final class Daily {
  public static final String MODE = "daily";

  private Daily() {}
}
