package tricade.core;

import tricade.language.Labelled;

/**
 * Something that lasts for the rest of a run once it has been chosen. Its icon is the sprite {@code
 * upgrade.ID}.
 */
public interface Upgrade extends Labelled {
  /** What it does, in a sentence of the player's language. */
  String effect();

  /** Whether it does some harm too. */
  default boolean hasPrice() {
    return false;
  }
}
