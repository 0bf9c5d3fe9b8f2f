package tricade.blaster;

/** The ways to play. */
public enum BlasterMode {
  MISSIONS(12),
  VOYAGE(3),
  ENDLESS(12),
  /** The second halves of two stages of the Voyage, with a {@link Twist}. */
  DAILY(5);

  final int lives;

  BlasterMode(int lives) {
    this.lives = lives;
  }

  /** Whether ships have weapons that grow, bombs and a small hit box, and bosses have parts. */
  public boolean armed() {
    return this != MISSIONS;
  }

  /** Whether it flies over the stages, where a hit destroys the ship. */
  public boolean staged() {
    return this == VOYAGE || this == DAILY;
  }
}
