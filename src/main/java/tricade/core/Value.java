package tricade.core;

import java.util.Collection;
import java.util.List;
import java.util.function.Function;

/** What a {@link Snapshot} can hold under a key. Every kind is immutable. */
public sealed interface Value
    permits Snapshot, Value.Whole, Value.Decimal, Value.Flag, Value.Words, Value.Items {
  record Whole(long value) implements Value {}

  record Decimal(double value) implements Value {}

  record Flag(boolean value) implements Value {}

  record Words(String value) implements Value {}

  record Items(List<Value> values) implements Value {
    public Items {
      values = List.copyOf(values);
    }

    public static <T> Items of(Collection<T> items, Function<T, Value> save) {
      return new Items(items.stream().map(save).toList());
    }
  }
}
