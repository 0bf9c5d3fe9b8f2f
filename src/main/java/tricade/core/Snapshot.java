package tricade.core;

import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Saved state, as immutable named values. It may come from a file, so each reader checks kind and
 * range, and throws a {@link BadInput} that names the key. A key that older files lack is read
 * behind {@link #has}, with a default.
 */
public record Snapshot(Map<String, Value> values) implements Value {
  public static final Snapshot EMPTY = new Snapshot(Map.of());

  /** Far enough outside the picture for anything that is entering or leaving it. */
  private static final Bounds POSITION = new Bounds(-World.WIDTH, 2 * World.WIDTH);

  private static final Bounds FINITE = new Bounds(-Double.MAX_VALUE, Double.MAX_VALUE);

  /** Keeps the order in which keys were put, so that files read well. */
  public static final class Builder {
    private final Map<String, Value> values = new LinkedHashMap<>();

    private Builder() {}

    /** Begins with all that another snapshot holds. */
    public Builder(Snapshot first) {
      values.putAll(first.values);
    }

    public Builder put(String key, Value value) {
      values.put(key, value);
      return this;
    }

    public Builder put(String key, long value) {
      return put(key, new Whole(value));
    }

    public Builder put(String key, double value) {
      return put(key, new Decimal(value));
    }

    public Builder put(String key, boolean value) {
      return put(key, new Flag(value));
    }

    public Builder put(String key, String value) {
      return put(key, new Words(value));
    }

    public Builder put(String key, Enum<?> value) {
      return put(key, value.name());
    }

    public <T> Builder putAll(String key, Collection<T> items, Function<T, Value> save) {
      return put(key, Items.of(items, save));
    }

    /** Leaves the key out if there is nothing to save. */
    public <T> Builder putIfPresent(String key, @Nullable T item, Function<T, Value> save) {
      return item == null ? this : put(key, save.apply(item));
    }

    public Snapshot build() {
      return new Snapshot(values);
    }
  }

  public Snapshot {
    values = Collections.unmodifiableMap(new LinkedHashMap<>(values));
  }

  public static Builder builder() {
    return new Builder();
  }

  /** A builder that holds a position, as the keys {@code x} and {@code y}. */
  public static Builder at(double x, double y) {
    return builder().put("x", x).put("y", y);
  }

  public boolean has(String key) {
    return values.containsKey(key);
  }

  public long longValue(String key) {
    return as(Whole.class, key, get(key)).value();
  }

  public int whole(String key, int min, int max) {
    long value = longValue(key);
    check(value >= min && value <= max, key);
    return (int) value;
  }

  public int whole(String key) {
    return whole(key, Integer.MIN_VALUE, Integer.MAX_VALUE);
  }

  /** A whole number that is not negative. */
  public int count(String key) {
    return whole(key, 0, Integer.MAX_VALUE);
  }

  /** A count that goes on rising in play. It is clamped to where it has months of room to rise. */
  public int counter(String key) {
    return Math.min(count(key), Integer.MAX_VALUE / 2);
  }

  /** A direction: 1 or -1. */
  public int sign(String key) {
    int sign = whole(key, -1, 1);
    check(sign != 0, key);
    return sign;
  }

  public double number(String key, Bounds bounds) {
    double value =
        get(key) instanceof Whole whole
            ? (double) whole.value()
            : as(Decimal.class, key, get(key)).value();
    check(bounds.contains(value), key);
    return value;
  }

  /**
   * A number whose range we may tune. A stored run outlives the tuning, so the number is clamped.
   */
  public double tuned(String key, Bounds bounds) {
    return bounds.clamp(number(key, FINITE));
  }

  /** A whole number whose range we may tune; it is clamped too. */
  public int tuned(String key, int min, int max) {
    return (int) Math.max(min, Math.min(longValue(key), max));
  }

  /**
   * A position or a distance in world units. It is clamped, since a thing that loads near the edge
   * of the range can move past it.
   */
  public double position(String key) {
    return tuned(key, POSITION);
  }

  public boolean flag(String key) {
    return as(Flag.class, key, get(key)).value();
  }

  public String text(String key) {
    return as(Words.class, key, get(key)).value();
  }

  public <E extends Enum<E>> E choice(String key, Class<E> kinds) {
    return constant(key, text(key), kinds);
  }

  public Snapshot part(String key) {
    return as(Snapshot.class, key, get(key));
  }

  public <T> List<T> list(String key, Function<Snapshot, T> restore) {
    return items(key, Snapshot.class).map(restore).toList();
  }

  public List<String> texts(String key) {
    return items(key, Words.class).map(Words::value).toList();
  }

  public List<Integer> wholes(String key) {
    return items(key, Whole.class).map(whole -> (int) whole.value()).toList();
  }

  public <E extends Enum<E>> List<E> choices(String key, Class<E> kinds) {
    return texts(key).stream().map(name -> constant(key, name, kinds)).toList();
  }

  /** For a condition on a key's value that no reader expresses. */
  public static void check(boolean holds, String key) {
    if (!holds) {
      throw new BadInput(BadInput.quote(key) + " has an impossible value");
    }
  }

  private Value get(String key) {
    Value value = values.get(key);
    if (value == null) {
      throw new BadInput(BadInput.quote(key) + " is missing");
    }
    return value;
  }

  private <V extends Value> Stream<V> items(String key, Class<V> kind) {
    return as(Items.class, key, get(key)).values().stream().map(item -> as(kind, key, item));
  }

  private static <V extends Value> V as(Class<V> kind, String key, Value value) {
    check(kind.isInstance(value), key);
    return kind.cast(value);
  }

  private static <E extends Enum<E>> E constant(String key, String name, Class<E> kinds) {
    return Ids.find(name, key, List.of(kinds.getEnumConstants()), Enum::name);
  }
}
