package tricade.testing.proof;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import tricade.gfx.PixelFont;
import tricade.language.WatchedTranslation;
import tricade.testing.proof.Fault.Kind;
import tricade.testing.proof.WatchedFrame.Line;

/** Finds text that is cut short, that was never translated, or that the font cannot draw. */
final class WordingCheck {
  private static final Pattern WORD = Pattern.compile("\\p{L}{2,}");

  /** The pseudo-language leaves none of these. */
  private static final Pattern PLAIN_VOWEL = Pattern.compile("[aeiouAEIOU]");

  private static final Pattern MARKED = Pattern.compile("(?iu)\\[\\p{L}*[áéíöü]");

  private final Set<String> names =
      new TreeSet<>(
          Comparator.comparing(String::length).reversed().thenComparing(Comparator.naturalOrder()));
  private Pattern anyName = Pattern.compile("(?!)");

  /** Those are the same in every language, and may be cut short. */
  void allow(Collection<String> more) {
    more.stream().filter(name -> !name.isBlank()).forEach(names::add);
    anyName =
        Pattern.compile(
            names.stream()
                .map(Pattern::quote)
                .collect(Collectors.joining("|", "(?iu)(?<!\\p{L})(?:", ")(?!\\p{L})")));
  }

  /** What is wrong in any language. */
  List<Fault> faults(List<Line> lines, WatchedTranslation translation) {
    List<Fault> faults = new ArrayList<>();
    for (Line line : lines) {
      String text = line.text();
      if (text.endsWith("…")
          && !translation.hasSaid(
              text.substring(text.lastIndexOf(' ') + 1).replaceFirst(".*\\d", ""))
          && !isCutName(text)) {
        faults.add(Fault.of(Kind.CUT_SHORT, line));
      }
      if (!text.codePoints().allMatch(PixelFont::has)) {
        faults.add(Fault.of(Kind.NOT_IN_THE_FONT, line));
      }
    }
    return faults;
  }

  /** In the pseudo-language: words without its marks, and texts whose last lines are missing. */
  List<Fault> unmarked(List<Line> lines) {
    List<Fault> faults = new ArrayList<>();
    Deque<Line> open = new ArrayDeque<>();
    for (Line line : lines) {
      boolean plain = false;
      String ours =
          isCutName(line.text()) || isLineOfAName(line.text())
              ? ""
              : anyName.matcher(line.text()).replaceAll(" ");
      for (String part : ours.split("(?=[\\[\\]])", -1)) {
        if (part.startsWith("[")) {
          open.push(line);
        } else if (part.startsWith("]")) {
          open.poll();
        }
        plain |=
            WORD.matcher(part)
                .results()
                .anyMatch(word -> open.isEmpty() || PLAIN_VOWEL.matcher(word.group()).find());
      }
      if (line.text().endsWith("…")) {
        open.removeIf(line::equals);
      } else if (plain) {
        faults.add(Fault.of(Kind.UNTRANSLATED, line));
      }
    }
    open.forEach(line -> faults.add(Fault.of(Kind.CUT_SHORT, line)));
    return faults;
  }

  /** In any other language: what has stayed from the pseudo-language. */
  static List<Fault> marked(List<Line> lines) {
    return lines.stream()
        .filter(line -> !line.floating() && MARKED.matcher(line.text()).find())
        .map(line -> Fault.of(Kind.KEPT_FROM_ANOTHER_LANGUAGE, line))
        .toList();
  }

  private boolean isLineOfAName(String text) {
    return names.stream()
        .anyMatch(name -> name.startsWith(text + " ") || name.endsWith(" " + text));
  }

  private boolean isCutName(String text) {
    int length = text.length() - 1;
    return text.endsWith("…")
        && names.stream().anyMatch(name -> name.regionMatches(true, 0, text, 0, length));
  }
}
