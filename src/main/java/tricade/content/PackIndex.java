package tricade.content;

import static tricade.language.Messages.msg;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import tricade.core.BadInput;
import tricade.core.Numbers;
import tricade.core.Text;

/**
 * A pack's {@code pack.txt}: header lines, then the names of its level files in playing order.
 *
 * @param otherLines comments, unknown keys and the lines of its {@link About}, kept for saving
 */
public record PackIndex(String name, String author, List<String> order, List<String> otherLines) {
  public static final String FILE = "pack.txt";
  public static final PackIndex NONE = new PackIndex("", "", List.of(), List.of());

  public static final int MAX_BYTES = 1 << 20;

  private static final int FORMAT = 1;

  private static final String DESCRIPTION = "description";
  private static final String COVER = "cover";
  private static final String SONG = "song";

  /**
   * How a pack presents itself. Each part is one line, and empty for none.
   *
   * @param cover the name of the level file whose picture stands for the pack
   * @param song for a run whose levels name none; it may be one that {@link Songs} lacks
   */
  public record About(String description, String cover, String song) {
    public static final About NONE = new About("", "", "");

    public About {
      description = Text.oneLine(description);
      cover = Text.oneLine(cover);
      song = Text.oneLine(song);
    }

    /** Whether that file is the cover. It is named as loosely as in the list of levels. */
    public boolean isCover(String file) {
      return !cover.isEmpty() && key(cover).equals(key(file));
    }

    public About withCover(String file) {
      return new About(description, file, song);
    }
  }

  public PackIndex {
    name = Text.oneLine(name);
    author = Text.oneLine(author);
  }

  /** Reads what it can, and adds what is wrong to the problems. */
  public static PackIndex read(byte[] bytes, List<Problem> problems) {
    Map<String, String> header = new HashMap<>();
    List<String> order = new ArrayList<>();
    List<String> otherLines = new ArrayList<>();
    int number = 1;
    try {
      if (bytes.length > MAX_BYTES) {
        throw new BadInput(msg("the file is over the limit of %s", Numbers.bytes(MAX_BYTES)));
      }
      for (SourceLine line : SourceLine.split(Text.decode(bytes))) {
        number = line.number();
        String text = line.text().strip();
        SourceLine.Pair pair = SourceLine.pair(text).orElse(new SourceLine.Pair("", text));
        switch (pair.key()) {
          case "format" -> ContentType.checkFormat(pair.value(), FORMAT);
          case "name", "author" -> header.put(pair.key(), pair.value());
          case DESCRIPTION, COVER, SONG -> otherLines.add(text);
          case "order" ->
              Arrays.stream(pair.value().split(",", -1))
                  .map(String::strip)
                  .filter(file -> !file.isEmpty())
                  .forEach(order::add);
          default -> {
            if (FileNames.isLevel(text) && !text.startsWith("# ")) {
              order.add(text);
            } else if (text.startsWith("#") || !pair.key().isEmpty()) {
              otherLines.add(text);
            } else if (!text.isEmpty() && !(text.startsWith("[") && text.endsWith("]"))) {
              order.add(text);
            }
          }
        }
      }
    } catch (BadInput e) {
      problems.add(Problem.error(number, e.message()));
    }
    return new PackIndex(
        header.getOrDefault("name", ""), header.getOrDefault("author", ""), order, otherLines);
  }

  /** The files in playing order: those listed here first, the others by name. */
  public List<String> arrange(Collection<String> files) {
    List<String> byName = files.stream().sorted(FileNames.NATURAL).toList();
    Map<String, String> byStem = new HashMap<>();
    byName.forEach(file -> byStem.putIfAbsent(key(file), file));
    Set<String> arranged = new LinkedHashSet<>();
    order.stream()
        .map(listed -> byStem.get(key(listed)))
        .filter(Objects::nonNull)
        .forEach(arranged::add);
    arranged.addAll(byName);
    return List.copyOf(arranged);
  }

  /** The listed names that are not among the files. */
  public List<String> missingFrom(Collection<String> files) {
    Set<String> present = files.stream().map(PackIndex::key).collect(Collectors.toSet());
    return order.stream().filter(listed -> !present.contains(key(listed))).toList();
  }

  public About about() {
    Map<String, String> values = new HashMap<>();
    otherLines.forEach(
        line -> SourceLine.pair(line).ifPresent(pair -> values.put(pair.key(), pair.value())));
    return new About(
        values.getOrDefault(DESCRIPTION, ""),
        values.getOrDefault(COVER, ""),
        values.getOrDefault(SONG, ""));
  }

  public PackIndex withAbout(About about) {
    List<String> lines = new ArrayList<>(otherLines);
    set(lines, DESCRIPTION, about.description());
    set(lines, COVER, about.cover());
    set(lines, SONG, about.song());
    return new PackIndex(name, author, order, List.copyOf(lines));
  }

  /** A line stays in its place, below any comment on it. */
  private static void set(List<String> lines, String key, String value) {
    Predicate<String> hasKey =
        line -> SourceLine.pair(line).filter(pair -> pair.key().equals(key)).isPresent();
    int place = (int) lines.stream().takeWhile(hasKey.negate()).count();
    lines.removeIf(hasKey);
    if (!value.isEmpty()) {
      lines.add(place, key + ": " + value);
    }
  }

  public String text() {
    List<String> lines =
        new ArrayList<>(
            List.of("format: " + FORMAT, ("name: " + name).strip(), ("author: " + author).strip()));
    lines.addAll(otherLines);
    lines.addAll(List.of("", "[levels]"));
    lines.addAll(order);
    return String.join("\n", lines) + "\n";
  }

  private static String key(String file) {
    // macOS stores an accented letter as two characters.
    return Text.oneLine(FileNames.stem(file)).toLowerCase(Locale.ROOT);
  }

  public PackIndex withOrder(List<String> files) {
    return new PackIndex(name, author, List.copyOf(files), otherLines);
  }
}
