package tricade.core;

/**
 * Something that lasts for the rest of a run once it has been chosen. Its icon is the sprite {@code
 * upgrade.ID}.
 */
public interface Upgrade {
  /** What it does, in a sentence. */
  String effect();

  /** Whether it does some harm too. */
  default boolean hasPrice() {
    return false;
  }
}
