package tricade.core;

import static tricade.language.Messages.msgc;

import java.util.List;
import tricade.language.Labelled;
import tricade.language.Message;

/** How well a bot plays. The lower two are models of players, not measurements of any. */
public enum Skill implements Labelled {
  NOVICE(msgc("skill of a bot", "Novice"), 0.3, 1.3, 2),
  AVERAGE(msgc("skill of a bot", "Average"), 0.2, 1, 4),
  EXPERT(msgc("skill of a bot", "Expert"), 0, 0, Integer.MAX_VALUE);

  public static final List<Skill> ALL = List.of(values());

  private final Message label;
  final int delay;

  /** The standard deviation of {@link Senses#error}. */
  final double error;

  final int attention;

  Skill(Message label, double delaySeconds, double error, int attention) {
    this.label = label;
    delay = Ticks.of(delaySeconds);
    this.error = error;
    this.attention = attention;
  }

  @Override
  public Message label() {
    return label;
  }
}
