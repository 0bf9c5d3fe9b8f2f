package tricade.blaster.terrain;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A line of a terrain file: words, and settings written as {@code key=value}. */
record Entry(List<String> words, Map<String, String> settings) {
  static Entry parse(String line) {
    Map<String, String> settings = new HashMap<>();
    List<String> all = List.of(line.split(" +", -1));
    all.stream()
        .map(word -> word.split("=", 2))
        .filter(pair -> pair.length == 2)
        .forEach(pair -> settings.put(pair[0], pair[1]));
    return new Entry(all.stream().filter(word -> !word.contains("=")).toList(), settings);
  }

  String name() {
    return words.get(1);
  }

  int whole(int word) {
    return Integer.parseInt(words.get(word));
  }

  List<Integer> wholes(int word) {
    return Stream.of(words.get(word).split(",", -1)).map(Integer::valueOf).toList();
  }

  String text(String key, String otherwise) {
    return settings.getOrDefault(key, otherwise);
  }

  Stream<String> list(String key, String otherwise) {
    return Stream.of(text(key, otherwise).split(",", -1)).filter(item -> !item.isEmpty());
  }

  double number(String key, double otherwise) {
    return settings.containsKey(key) ? Double.parseDouble(settings.get(key)) : otherwise;
  }
}
