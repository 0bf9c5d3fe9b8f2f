package tricade.content.shooter;

import java.util.List;
import tricade.core.Text;

/**
 * What a stage or a world says of itself.
 *
 * @param line a sentence for its banner
 * @param rank how fast its enemies are, from 1
 * @param story the lines that are told on the flight home, if a run ends with it
 */
public record Heading(
    String title,
    String author,
    String line,
    String place,
    String song,
    int rank,
    List<String> story) {
  public static final int LONGEST_TEXT = 200;

  /** Any text, such as a file's name, as a line of a file can hold it. */
  public static String cleaned(String text) {
    String line = Text.oneLine(LevelText.withoutBackticks(Text.oneLine(text)));
    return line.length() > LONGEST_TEXT ? Text.oneLine(line.substring(0, LONGEST_TEXT)) : line;
  }

  public Heading withTitle(String newTitle) {
    return new Heading(cleaned(newTitle), author, line, place, song, rank, story);
  }

  public Heading withoutStory() {
    return new Heading(title, author, line, place, song, rank, List.of());
  }
}
