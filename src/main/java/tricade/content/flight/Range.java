package tricade.content.flight;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tricade.core.Bounds;
import tricade.core.Ids;
import tricade.language.Labelled;
import tricade.language.Message;

/** What a {@link Setting} can be, for an editor to offer. */
public sealed interface Range {
  /** A name or a text. */
  Range ANY = new Words(List.of(), Map.of());

  /** Any number within the bounds. A time is in seconds. */
  record Numeric(Bounds bounds, boolean whole) implements Range {}

  /** One of those, which are words of the file. */
  record Words(List<String> all, Map<String, Message> labels) implements Range {
    public static <E extends Enum<E> & Labelled> Words of(E[] constants) {
      return of(entries(List.of(constants)).toList());
    }

    static <E extends Enum<E> & Labelled> Stream<Map.Entry<String, Message>> entries(
        List<E> choices) {
      return choices.stream().map(choice -> Map.entry(Ids.of(choice), choice.label()));
    }

    static Words of(List<Map.Entry<String, Message>> words) {
      return new Words(
          words.stream().map(Map.Entry::getKey).toList(),
          words.stream()
              .collect(Collectors.toUnmodifiableMap(Map.Entry::getKey, Map.Entry::getValue)));
    }

    /** What a window calls that word. */
    public Message label(String word) {
      return labels.getOrDefault(word, Message.verbatim(word));
    }
  }
}
