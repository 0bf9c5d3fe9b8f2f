package tricade.blaster.stage;

import static tricade.language.Messages.msgc;

import tricade.language.Labelled;
import tricade.language.Message;

/**
 * Where the middle of a volley goes. Angles are in degrees, and a positive one turns a falling shot
 * to the right.
 *
 * @param angle how far off its aim it begins
 * @param turn how much that grows in a second
 * @param swing how far it swings to either side
 * @param rate how fast it swings, in radians a second
 */
public record Direction(Aim aim, double angle, double turn, double swing, double rate) {
  public static final Direction AT_SHIP = new Direction(Aim.SHIP, 0, 0, 0, 0);
  static final Direction DOWN = new Direction(Aim.DOWN, 0, 0, 0, 0);

  /** What the angles are measured from. */
  public enum Aim implements Labelled {
    SHIP(msgc("aim", "Ship")),
    /** Where the ship was at the signal. */
    MARK(msgc("aim", "Mark")),
    DOWN(msgc("aim", "Down"));

    private final Message label;

    Aim(Message label) {
      this.label = label;
    }

    @Override
    public Message label() {
      return label;
    }
  }

  /** How far off its aim it is after that long. */
  public double offsetAfter(double seconds) {
    return angle + turn * seconds + swing * StrictMath.sin(rate * seconds);
  }
}
