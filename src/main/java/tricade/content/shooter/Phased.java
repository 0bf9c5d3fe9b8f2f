package tricade.content.shooter;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import tricade.content.flight.LineReader;
import tricade.content.flight.LineWriter;
import tricade.content.flight.Setting;

/**
 * Something about a boss that holds from a phase on, counted from 0, until a later one replaces it.
 */
public record Phased<V>(int phase, V value) {
  /** In a file phases count from 1. */
  public static final Setting<Integer> PHASE = Setting.whole("phase", 1, 50, 1);

  /** The value is read from the line first. */
  public static <V> Phased<V> read(V value, LineReader line) {
    return new Phased<>(line.get(PHASE) - 1, value);
  }

  /** In order, beginning at the first phase with the usual value unless the list has one for it. */
  public static <V> List<Phased<V>> ordered(List<Phased<V>> read, V usual) {
    Map<Integer, V> byPhase = new TreeMap<>(Map.of(0, usual));
    read.forEach(each -> byPhase.put(each.phase, each.value));
    return byPhase.entrySet().stream()
        .map(entry -> new Phased<>(entry.getKey(), entry.getValue()))
        .toList();
  }

  /** The one of an ordered list that holds in that phase. */
  public static <V> Phased<V> in(List<Phased<V>> ordered, int phase) {
    int index = ordered.size() - 1;
    while (ordered.get(index).phase > phase) {
      index--;
    }
    return ordered.get(index);
  }

  public String write(LineWriter line) {
    return line.put(PHASE, phase + 1).toString();
  }
}
