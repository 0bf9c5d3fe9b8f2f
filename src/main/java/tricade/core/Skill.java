package tricade.core;

import java.util.List;

/** How well a bot plays. The lower two are models of players, not measurements of any. */
public enum Skill {
  NOVICE(0.3, 1.3, 2),
  AVERAGE(0.2, 1, 4),
  EXPERT(0, 0, Integer.MAX_VALUE);

  public static final List<Skill> ALL = List.of(values());

  final int delay;

  /** The standard deviation of {@link Senses#error}. */
  final double error;

  final int attention;

  Skill(double delaySeconds, double error, int attention) {
    delay = Ticks.of(delaySeconds);
    this.error = error;
    this.attention = attention;
  }
}
