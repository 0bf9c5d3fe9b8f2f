package tricade.content.flight;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import tricade.core.BadInput;
import tricade.core.Ids;
import tricade.core.Numbers;
import tricade.core.Resources;

/**
 * One line of a file of stages, waves or paths: some words, and any settings as {@code key=value}.
 */
public record WaveLine(String file, String text, List<String> words, Map<String, String> settings) {
  public static List<WaveLine> readAll(String resource) {
    return Resources.entries(resource).stream().map(text -> of(resource, text)).toList();
  }

  public static WaveLine of(String file, String text) {
    List<String> parts = List.of(text.split("\\s+", -1));
    return new WaveLine(
        file,
        text,
        parts.stream().filter(part -> !part.contains("=")).toList(),
        parts.stream()
            .filter(part -> part.contains("="))
            .map(part -> part.split("=", 2))
            .collect(Collectors.toUnmodifiableMap(pair -> pair[0], pair -> pair[1])));
  }

  /**
   * Has a reader make something of the line. Any error names the file and the line, as does a
   * setting that is not among those known.
   */
  public <T> T read(List<String> known, Function<WaveLine, T> reader) {
    try {
      settings.keySet().forEach(key -> Ids.find(key, "setting", known, name -> name));
      return reader.apply(this);
    } catch (BadInput e) {
      throw error(e.getMessage());
    }
  }

  public String word(int index) {
    if (index >= words.size()) {
      throw new BadInput("a word is missing");
    }
    return words.get(index);
  }

  /** The words from that one on. */
  public String rest(int first) {
    return String.join(" ", words.subList(first, words.size()));
  }

  public double number(String key, double otherwise) {
    String value = settings.get(key);
    return value == null ? otherwise : Numbers.parse(value, key);
  }

  public <E extends Enum<E>> Optional<E> choice(String key, List<E> choices) {
    return Optional.ofNullable(settings.get(key)).map(word -> Ids.parse(word, key, choices));
  }

  public BadInput error(String cause) {
    return new BadInput(file + ": " + cause + ", in " + BadInput.quote(text));
  }
}
