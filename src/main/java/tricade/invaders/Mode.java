package tricade.invaders;

/** The two sets of rules. */
public enum Mode {
  /** One life, three shots, a gliding formation, a point a kill. */
  CLASSIC(1, 3, 3),
  /** The rippling march, bunkers and the saucer: three lives, one shot, fire from the start. */
  SIEGE(3, 1, 1);

  final int lives;
  final int shots;
  final int firstArmedLevel;

  Mode(int lives, int shots, int firstArmedLevel) {
    this.lives = lives;
    this.shots = shots;
    this.firstArmedLevel = firstArmedLevel;
  }

  public int shots() {
    return shots;
  }

  public int firstArmedLevel() {
    return firstArmedLevel;
  }

  public int points(Species species) {
    return this == CLASSIC ? 1 : species.siegePoints;
  }
}
