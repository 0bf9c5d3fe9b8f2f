package tricade.core;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.DoubleSupplier;
import java.util.function.Function;
import java.util.function.IntConsumer;
import java.util.function.IntSupplier;
import java.util.function.Supplier;

/**
 * A value that the console can read and write.
 *
 * @param range the allowed values, in words
 * @param writer checks a new value and returns the task that sets it
 */
public record Variable(
    String name, String range, Supplier<String> reader, Function<String, Command.Task> writer) {
  public static Variable number(
      String name, Bounds bounds, DoubleSupplier get, DoubleConsumer set) {
    return new Variable(
        name,
        bounds.toString(),
        () -> Numbers.plain(get.getAsDouble()),
        text -> {
          double wanted = Numbers.parse(text, name);
          double allowed = bounds.clamp(wanted);
          return () -> {
            set.accept(allowed);
            return allowed == wanted
                ? ""
                : name + " clamped to " + Numbers.plain(allowed) + " (range " + bounds + ")";
          };
        });
  }

  public static Variable count(String name, Bounds bounds, IntSupplier get, IntConsumer set) {
    return number(name, bounds, get::getAsInt, value -> set.accept((int) Math.round(value)));
  }

  public static <E extends Enum<E>> Variable choice(
      String name, List<E> choices, Supplier<E> get, Consumer<E> set) {
    return new Variable(
        name,
        String.join(", ", Ids.all(choices)),
        () -> Ids.of(get.get()),
        text -> {
          E choice = Ids.parse(text, name, choices);
          return () -> {
            set.accept(choice);
            return "";
          };
        });
  }
}
