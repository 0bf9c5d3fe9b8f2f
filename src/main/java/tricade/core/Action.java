package tricade.core;

/** What a player can ask of any game, whatever the device. */
public enum Action {
  LEFT,
  RIGHT,
  UP,
  DOWN,
  FIRE,
  /** A second button, such as a bomb. */
  SPECIAL,
  /** Held for slow, precise movement. */
  FOCUS
}
