package tricade.blaster.stage;

import static tricade.language.Messages.msgc;

import tricade.core.Numbers;
import tricade.core.Ticks;
import tricade.language.Labelled;
import tricade.language.Message;

/**
 * Something that holds for a stretch of a stage.
 *
 * @param width of the way between walls
 * @param sway how far that way winds to either side; or a storm's wind, in world units a second
 */
public record Condition(int tick, Kind kind, int ticks, int width, int sway) {
  /** It takes this long to set in, and to pass. */
  private static final int FADE_TICKS = Ticks.of(2.5);

  /** What there can be. */
  public enum Kind implements Labelled {
    /** They close in from both sides, and push the ship. */
    WALLS(msgc("condition of a stage", "Walls")),
    /** Wind moves ships and shots, and lightning strikes where a ship is. */
    STORM(msgc("condition of a stage", "Storm")),
    /** The ground goes by four times as fast. */
    RUSH(msgc("condition of a stage", "Rush")),
    /** Only shots, and what is near a ship, can be seen well. */
    DARK(msgc("condition of a stage", "Dark"));

    private final Message label;

    Kind(Message label) {
      this.label = label;
    }

    @Override
    public Message label() {
      return label;
    }
  }

  /** From 0 outside its time to 1. */
  public double strength(int clock) {
    return Numbers.clamp((double) Math.min(clock - tick, tick + ticks - clock) / FADE_TICKS, 0, 1);
  }

  /** How far it is swaying to the right just now. */
  public double swayAt(int clock) {
    return strength(clock) * sway * StrictMath.sin((clock - tick) * 0.008);
  }
}
