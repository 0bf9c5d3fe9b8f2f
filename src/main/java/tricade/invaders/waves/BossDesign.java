package tricade.invaders.waves;

import static tricade.language.Messages.msgc;

import java.util.List;
import tricade.content.shooter.Fight;
import tricade.language.Labelled;
import tricade.language.Message;

/**
 * How a boss is built and fights. Its look says how it is beaten.
 *
 * @param note a few words for the help
 * @param pieces the hits that each of its look's pieces takes, from the left; zero for one that it
 *     lacks
 */
public record BossDesign(
    String id,
    String note,
    Body body,
    Move move,
    List<Integer> pieces,
    Fight<AttackPattern> fight) {
  public BossDesign withFight(Fight<AttackPattern> other) {
    return new BossDesign(id, note, body, move, pieces, other);
  }

  /** The strength is the hits that its core takes. */
  public record Body(BossLook look, int strength, int points) {}

  /** How it moves between attacks. */
  public enum Roaming implements Labelled {
    SWAY(msgc("movement", "Sway")),
    FOLLOW(msgc("movement", "Follow")),
    STAY(msgc("movement", "Stay"));

    private final Message label;

    Roaming(Message label) {
      this.label = label;
    }

    @Override
    public Message label() {
      return label;
    }
  }

  /**
   * Its roaming in figures.
   *
   * @param width how far it goes to either side of the middle
   * @param speed a factor on the usual speed
   */
  public record Move(Roaming roaming, int width, double speed) {}
}
