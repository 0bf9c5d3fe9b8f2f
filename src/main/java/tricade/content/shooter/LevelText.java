package tricade.content.shooter;

import static tricade.language.Messages.msg;
import static tricade.language.Messages.msgn;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tricade.content.ContentType;
import tricade.content.SourceLine;
import tricade.content.flight.Limit;
import tricade.core.BadInput;
import tricade.core.Text;

/** The lines of a file, sorted by what they describe. Comments and what a chat adds are gone. */
public final class LevelText {
  static final String FORMAT_LINE = "format 1";
  private static final Pattern QUOTE_MARKS = Pattern.compile("^[>\\s]++");
  private static final int FORMAT = 1;
  private static final int LONGEST_LINE = 4000;
  private static final Pattern KEYWORD =
      Pattern.compile("(\\p{L}*+)\\s*+[:=]?(.*)", Pattern.DOTALL);
  private static final Pattern BOSS_START =
      Pattern.compile("(?i)\\[\\s*+(boss[^\\]]*+)](.*)", Pattern.DOTALL);

  /** The lines of one boss. The first is {@code boss NAME}. */
  public record Section(SourceLine start, List<SourceLine> lines) {}

  public final List<SourceLine> heading = new ArrayList<>();
  public final List<SourceLine> paths = new ArrayList<>();
  public final List<Section> bosses = new ArrayList<>();

  /** All others: what the level sends. */
  public final List<SourceLine> body = new ArrayList<>();

  /**
   * A line that begins with one of the bosses' keywords belongs to the last {@code [boss NAME]}
   * above it.
   *
   * @param ofPaths whether every line is a path, and so needs no keyword
   */
  LevelText(String text, List<String> bossKeywords, boolean ofPaths, Findings findings) {
    for (SourceLine raw : SourceLine.withoutCodeFence(SourceLine.split(text))) {
      // The marks with which a chat quotes a line mean nothing here.
      String plain = QUOTE_MARKS.matcher(withoutBackticks(raw.text())).replaceFirst("").strip();
      if (!plain.isEmpty() && !plain.startsWith("#") && !plain.startsWith("//")) {
        findings.attempt(
            raw.number(), () -> sort(new SourceLine(raw.number(), plain), bossKeywords, ofPaths));
      }
    }
  }

  /** The letters with which the line begins, in lower case. */
  public static String keyword(SourceLine line) {
    return split(line).group(1).toLowerCase(Locale.ROOT);
  }

  /** All that follows the keyword, as it was typed. */
  public static String text(SourceLine line) {
    String text = Text.oneLine(split(line).group(2));
    Limit.check(
        text.length(),
        msgn(
            "over the limit of %,d character in a text",
            "over the limit of %,d characters in a text", Heading.LONGEST_TEXT));
    return text;
  }

  /** The line from which {@link #text} gets that text. */
  public static String textLine(String keyword, String text) {
    return (keyword + (text.startsWith(":") || text.startsWith("=") ? ": " : " ") + text).strip();
  }

  /**
   * The lines of the heading or the body that begin with that keyword. "name" and "title" are one.
   */
  List<SourceLine> with(String keyword) {
    return Stream.concat(heading.stream(), body.stream())
        .filter(line -> keyword(line).replace("name", "title").equals(keyword))
        .toList();
  }

  boolean has(String keyword) {
    return !with(keyword).isEmpty();
  }

  static String withoutBackticks(String text) {
    return text.replace("```", "");
  }

  private void sort(SourceLine line, List<String> bossKeywords, boolean ofPaths) {
    Limit.check(
        line.text().length(),
        msgn(
            "over the limit of %,d character in a line",
            "over the limit of %,d characters in a line", LONGEST_LINE));
    String keyword = keyword(line);
    Matcher boss = BOSS_START.matcher(line.text());
    if (boss.matches()) {
      bosses.add(
          new Section(
              new SourceLine(line.number(), boss.group(1) + " " + boss.group(2)),
              new ArrayList<>()));
    } else if (line.text().startsWith("[")) {
      throw new BadInput(msg("a boss begins with a line such as [boss iron_crab]"));
    } else if (keyword.equals("format")) {
      ContentType.checkFormat(text(line).replaceFirst(" *#.*", ""), FORMAT);
    } else if (ofPaths && !line.text().matches("(?is)path[\\s:=]+\\p{L}.*")) {
      paths.add(line);
    } else if (keyword.equals("path")) {
      paths.add(new SourceLine(line.number(), split(line).group(2)));
    } else if (HeadingFormat.KEYWORDS.contains(keyword)) {
      heading.add(line);
    } else if (!bossKeywords.contains(keyword)) {
      body.add(line);
    } else if (bosses.isEmpty()) {
      throw new BadInput(
          msg("%s belongs to a boss; put [boss NAME] above it", BadInput.quote(keyword)));
    } else {
      bosses.get(bosses.size() - 1).lines().add(line);
    }
  }

  private static Matcher split(SourceLine line) {
    Matcher matcher = KEYWORD.matcher(line.text());
    matcher.matches();
    return matcher;
  }
}
