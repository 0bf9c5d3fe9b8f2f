package tricade.blaster.stage;

import static tricade.language.Messages.msgc;

import java.util.Optional;
import tricade.content.flight.Side;
import tricade.content.shooter.Difficulties;
import tricade.language.Labelled;
import tricade.language.Message;

/**
 * Enemies of one kind that fly one path together. The last of them has the cargo.
 *
 * @param x how far to the right of the written path the middle of the formation flies
 * @param step how far each is to the right of the one before
 * @param gap the ticks between one and the next
 * @param speed in world units a second
 * @param side with both, each side is a formation of its own
 */
public record Formation(
    int tick,
    EnemyKind kind,
    int count,
    String path,
    double x,
    double step,
    int gap,
    double speed,
    Side side,
    Shape shape,
    Optional<Power> cargo,
    Difficulties on)
    implements Arrival {
  /** Who leads: the first, or the one in the middle. */
  public enum Shape implements Labelled {
    LINE(msgc("formation", "Line")),
    VEE(msgc("formation", "Vee"));

    private final Message label;

    Shape(Message label) {
      this.label = label;
    }

    @Override
    public Message label() {
      return label;
    }
  }

  /** How far to the right of the written path that member flies. */
  public double shift(int member) {
    return x + fromMiddle(member) * step;
  }

  /** The ticks that it enters after the leader. */
  public int delay(int member) {
    return gap * (shape == Shape.VEE ? (int) Math.abs(fromMiddle(member)) : member);
  }

  /** When the last has entered. */
  public int lastTick() {
    return tick + delay(count - 1);
  }

  public int enemies() {
    return count * side.copies().size();
  }

  private double fromMiddle(int member) {
    return member - (count - 1) / 2.0;
  }
}
