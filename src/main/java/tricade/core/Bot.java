package tricade.core;

/** Plays one run through the same controls as a player. It reads the world and never changes it. */
public interface Bot {
  Controls nextControls();
}
