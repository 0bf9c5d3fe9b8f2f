package tricade.invaders;

import static tricade.language.Messages.msg;

import tricade.language.Labelled;
import tricade.language.Message;

/** The two sets of rules. */
public enum Mode implements Labelled {
  /** One life, three shots, a gliding formation, a point a kill. */
  CLASSIC(msg("Classic"), 1, 3, 3),
  /** The rippling march, bunkers and the saucer: three lives, one shot, fire from the start. */
  SIEGE(msg("Siege"), 3, 1, 1);

  private final Message label;
  final int lives;
  final int shots;
  final int firstArmedLevel;

  Mode(Message label, int lives, int shots, int firstArmedLevel) {
    this.label = label;
    this.lives = lives;
    this.shots = shots;
    this.firstArmedLevel = firstArmedLevel;
  }

  @Override
  public Message label() {
    return label;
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
