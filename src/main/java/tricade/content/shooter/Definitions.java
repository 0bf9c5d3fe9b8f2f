package tricade.content.shooter;

import static tricade.language.Messages.msg;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tricade.content.flight.FlightPath;
import tricade.core.Ids;

/** Paths and bosses by their names, in the order of those. */
public record Definitions<B>(Map<String, FlightPath> paths, Map<String, B> bosses) {
  public Definitions {
    paths = Collections.unmodifiableMap(new TreeMap<>(paths));
    bosses = Collections.unmodifiableMap(new TreeMap<>(bosses));
  }

  public static <B> Definitions<B> none() {
    return new Definitions<>(Map.of(), Map.of());
  }

  /** For each name, the definition that most of those have. */
  static <B> Definitions<B> commonest(List<Definitions<B>> all) {
    return new Definitions<>(
        commonest(all, Definitions::paths), commonest(all, Definitions::bosses));
  }

  public FlightPath path(String name) {
    return named(paths, name, quoted -> msg("unknown path %s", quoted));
  }

  public B boss(String name) {
    return named(bosses, name, quoted -> msg("unknown boss %s", quoted));
  }

  /** These, and those of the others' names that these lack. */
  public Definitions<B> over(Definitions<B> others) {
    return new Definitions<>(over(paths, others.paths), over(bosses, others.bosses));
  }

  public Definitions<B> only(Stream<String> pathNames, Stream<String> bossNames) {
    return new Definitions<>(
        pathNames.distinct().collect(Collectors.toMap(name -> name, this::path)),
        bossNames.distinct().collect(Collectors.toMap(name -> name, this::boss)));
  }

  /** Those that the others lack, or define in another way. */
  Definitions<B> unlike(Definitions<B> others) {
    return new Definitions<>(unlike(paths, others.paths), unlike(bosses, others.bosses));
  }

  private static <V> V named(Map<String, V> all, String name, Ids.Unknown unknown) {
    V found = all.get(name);
    if (found == null) {
      throw Ids.unknown(name, unknown, List.copyOf(all.keySet()));
    }
    return found;
  }

  private static <V> Map<String, V> over(Map<String, V> upper, Map<String, V> lower) {
    Map<String, V> all = new HashMap<>(lower);
    all.putAll(upper);
    return all;
  }

  private static <V> Map<String, V> unlike(Map<String, V> own, Map<String, V> others) {
    Map<String, V> left = new HashMap<>(own);
    left.entrySet().removeIf(entry -> Objects.equals(entry.getValue(), others.get(entry.getKey())));
    return left;
  }

  private static <B, V> Map<String, V> commonest(
      List<Definitions<B>> all, Function<Definitions<B>, Map<String, V>> part) {
    // Not by hash: most are the very same object, and a record's first hash is slow to work out.
    Map<String, List<V>> seen = new HashMap<>();
    Map<String, Integer> most = new HashMap<>();
    Map<String, V> chosen = new HashMap<>();
    for (Definitions<B> each : all) {
      part.apply(each)
          .forEach(
              (name, value) -> {
                List<V> uses = seen.computeIfAbsent(name, key -> new ArrayList<>());
                uses.add(value);
                int count =
                    (int) uses.stream().filter(other -> Objects.equals(other, value)).count();
                if (count > most.getOrDefault(name, 0)) {
                  most.put(name, count);
                  chosen.put(name, value);
                }
              });
    }
    return chosen;
  }
}
