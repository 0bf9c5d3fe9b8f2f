package tricade.core;

/** Plays one run through the same controls as a player. It reads the world and never changes it. */
public interface Bot {
  Controls nextControls(Senses senses);

  /** As an expert plays. */
  default Controls nextControls() {
    return nextControls(Senses.PERFECT);
  }

  /** What it remembers between ticks, so that a loaded run is played on in the same way. */
  default Snapshot snapshot() {
    return Snapshot.EMPTY;
  }

  default void restore(Snapshot saved) {}
}
