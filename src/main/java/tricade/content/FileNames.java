package tricade.content;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tricade.core.Text;

/** Names of level files: their order, and making safe ones from any text. */
public final class FileNames {
  /** How the files of each kind of level end. */
  public static final List<String> ENDINGS = List.of(".level", ".stage", ".waves");

  /** The files in which a pack keeps what its levels share. */
  public static final String PATHS = "paths.txt";

  public static final String BOSSES = "bosses.txt";

  /** Sorts {@code 2} before {@code 10}, and without regard to letter case. */
  public static final Comparator<String> NATURAL =
      Comparator.comparing(FileNames::sortKey).thenComparing(Comparator.naturalOrder());

  private static final int LONGEST_STEM = 50;
  private static final int NUMBER_WIDTH = 20;
  private static final Pattern DEVICE =
      Pattern.compile("(?i)(con|prn|aux|nul|com\\d|lpt\\d)(\\..*)?");

  private FileNames() {}

  /** Whether it is a level of any kind. */
  public static boolean isLevel(String name) {
    return !endingOf(name).isEmpty();
  }

  /**
   * Which of the {@link #ENDINGS} it has, or none. Notepad and browsers add {@code .txt} to the
   * name that they are given.
   */
  public static String endingOf(String name) {
    String lower = name.toLowerCase(Locale.ROOT);
    for (String ending : ENDINGS) {
      if ((lower.endsWith(ending) || lower.endsWith(ending + ".txt")) && !name.startsWith(".")) {
        return ending;
      }
    }
    return "";
  }

  /** Whether it is a level, an index or a shared file. */
  public static boolean isPartOfAPack(String name) {
    return isLevel(name)
        || Stream.of(PackIndex.FILE, PATHS, BOSSES).anyMatch(name::equalsIgnoreCase);
  }

  /** The file's own name, from a path of any system. */
  public static String lastPart(String path) {
    return path.substring(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
  }

  /** Whether Java can name such a file under this system's locale. */
  public static boolean isSpellable(String name) {
    try {
      return Path.of(name).getNameCount() > 0;
    } catch (InvalidPathException e) {
      return false;
    }
  }

  /** The last part of a path, without the ending of a level. */
  public static String stem(String path) {
    String name = lastPart(path);
    String ending = endingOf(name);
    int added = name.toLowerCase(Locale.ROOT).endsWith(ending) ? 0 : ".txt".length();
    return name.substring(0, name.length() - ending.length() - added);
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
