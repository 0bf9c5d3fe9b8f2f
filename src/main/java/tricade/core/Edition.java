package tricade.core;

/**
 * The release under whose rules a run is played. A stored run keeps its own, so that it goes on as
 * it began and its replay can still be verified.
 */
public enum Edition {
  /** And release 1. */
  RELEASE_2,
  RELEASE_3;

  public static final Edition LATEST = RELEASE_3;
}
