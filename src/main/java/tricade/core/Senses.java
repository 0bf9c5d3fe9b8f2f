package tricade.core;

import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;

/**
 * The limits within which a bot decides one tick's controls.
 *
 * @param delay the ticks until the decision acts; what happens meanwhile can only be guessed
 * @param pendingX the steering that is decided but has not yet acted, in ticks at full speed
 * @param pendingY the same, downwards
 * @param error how far off its judgement is just now, about 1 either way for an average player
 * @param attention how many moving things it can follow at once
 */
public record Senses(int delay, double pendingX, double pendingY, double error, int attention) {
  public static final Senses PERFECT = new Senses(0, 0, 0, 0, Integer.MAX_VALUE);

  /** Whether there is time to spare for fine play, such as aiming a bounce. */
  public boolean perfect() {
    return delay == 0;
  }

  /** The things that get attention: the nearest, by that measure. */
  public <T> List<T> noticed(List<T> things, ToDoubleFunction<T> distance) {
    return things.size() <= attention
        ? things
        : things.stream().sorted(Comparator.comparingDouble(distance)).limit(attention).toList();
  }
}
