package tricade.level;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Comparator;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import tricade.core.Text;

/** Names of level files: their order, and making safe ones from any text. */
public final class FileNames {
  public static final String EXTENSION = ".level";

  /** Sorts {@code 2} before {@code 10}, and without regard to letter case. */
  public static final Comparator<String> NATURAL =
      Comparator.comparing(FileNames::sortKey).thenComparing(Comparator.naturalOrder());

  private static final int LONGEST_STEM = 50;
  private static final int NUMBER_WIDTH = 20;
  private static final Pattern DEVICE =
      Pattern.compile("(?i)(con|prn|aux|nul|com\\d|lpt\\d)(\\..*)?");

  private FileNames() {}

  /** Notepad and browsers add {@code .txt} to the name that they are given. */
  public static boolean isLevel(String name) {
    String lower = name.toLowerCase(Locale.ROOT);
    return (lower.endsWith(EXTENSION) || lower.endsWith(EXTENSION + ".txt"))
        && !name.startsWith(".");
  }

  /** Whether Java can name such a file under this system's locale. */
  public static boolean isSpellable(String name) {
    try {
      return Path.of(name).getNameCount() > 0;
    } catch (InvalidPathException e) {
      return false;
    }
  }

  /** The last part of a path, without {@code .level}. */
  public static String stem(String path) {
    String name = path.substring(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
    return isLevel(name)
        ? name.substring(
            0,
            name.toLowerCase(Locale.ROOT).endsWith(EXTENSION)
                ? name.length() - EXTENSION.length()
                : name.length() - (EXTENSION + ".txt").length())
        : name;
  }

  /** A name that every system accepts and that cannot lead out of its folder. */
  public static String safe(String wanted) {
    String name = Text.oneLine(wanted).replaceAll("[\\\\/:*?\"<>|]+", "-");
    if (name.codePointCount(0, name.length()) > LONGEST_STEM) {
      name = name.substring(0, name.offsetByCodePoints(0, LONGEST_STEM));
    }
    name =
        (isSpellable(name) ? name : name.replaceAll("[^ -~]", "_"))
            .replaceAll("^[-.# ]+|[-. ]+$", "");
    if (name.isEmpty()) {
      return "Untitled";
    }
    return DEVICE.matcher(name).matches() ? "_" + name : name;
  }

  /** The stem and ending, with a number between them if that name is taken in any letter case. */
  public static String unused(String stem, String ending, Collection<String> taken) {
    Set<String> names = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
    names.addAll(taken);
    String name = stem + ending;
    for (int copy = 2; names.contains(name); copy++) {
      name = stem + " " + copy + ending;
    }
    return name;
  }

  private static String sortKey(String name) {
    String text = stem(name).toLowerCase(Locale.ROOT);
    StringBuilder key = new StringBuilder();
    int start = 0;
    while (start < text.length()) {
      int end = start;
      while (end < text.length() && Character.isDigit(text.charAt(end))) {
        end++;
      }
      if (end > start) {
        key.append("0".repeat(Math.max(0, NUMBER_WIDTH - (end - start))));
      }
      int next = Math.max(end, start + 1);
      key.append(text, start, next);
      start = next;
    }
    return key.toString();
  }
}
