package tricade.core;

/** How a run stands. */
public enum Outcome {
  PLAYING,
  LOST,
  WON
}
