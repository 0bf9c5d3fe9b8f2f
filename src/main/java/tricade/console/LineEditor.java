package tricade.console;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tricade.core.Command;
import tricade.core.Numbers;

/** The line being typed into the console, with its cursor, history and completion. */
public final class LineEditor {
  private static final int LONGEST = 2000;
  private static final int MOST_REMEMBERED = 200;

  private final List<String> history;
  private final StringBuilder text = new StringBuilder();
  private int cursor;

  /** Which line of the history is shown; its size for the new line. */
  private int recalled;

  private String unfinished = "";

  public LineEditor(List<String> history) {
    this.history = new ArrayList<>(history);
    recalled = history.size();
  }

  public String text() {
    return text.toString();
  }

  public int cursor() {
    return cursor;
  }

  public void insert(String more) {
    String fitting = more.substring(0, Numbers.clamp(LONGEST - text.length(), 0, more.length()));
    text.insert(cursor, fitting);
    cursor += fitting.length();
  }

  public void moveCursor(int by) {
    cursor = Numbers.clamp(cursor + by, 0, text.length());
  }

  /** Erases the character before the cursor for -1, and the one after it for 1. */
  public void erase(int side) {
    int before = cursor;
    moveCursor(side);
    text.delete(Math.min(before, cursor), Math.max(before, cursor));
    cursor = Math.min(before, cursor);
  }

  /** Shows an earlier line for -1, and a later one for 1. */
  public void recall(int by) {
    unfinished = recalled == history.size() ? text() : unfinished;
    recalled = Numbers.clamp(recalled + by, 0, history.size());
    replace(recalled == history.size() ? unfinished : history.get(recalled));
  }

  /** Returns the line, remembers it, and starts a new one. */
  public String submit() {
    String line = text().strip();
    if (!line.isEmpty()) {
      remember(history, line);
    }
    recalled = history.size();
    replace("");
    return line;
  }

  /** Puts a line at the end of a history, which holds each line once and is limited in length. */
  public static void remember(List<String> history, String line) {
    history.remove(line);
    history.add(line);
    history.subList(0, Math.max(0, history.size() - MOST_REMEMBERED)).clear();
  }

  /** Completes a command or its argument as far as is certain, and returns the possibilities. */
  public List<String> complete(List<Command> commands) {
    String statement = text.substring(text.lastIndexOf(";", cursor - 1) + 1, cursor).stripLeading();
    int space = statement.indexOf(' ');
    String typed = statement.substring(space + 1).stripLeading();
    Stream<String> names =
        space < 0
            ? commands.stream().map(Command::name)
            : commands.stream()
                .filter(command -> command.name().equalsIgnoreCase(statement.substring(0, space)))
                .flatMap(command -> command.choices().get().stream());
    List<String> matches =
        names.filter(name -> name.regionMatches(true, 0, typed, 0, typed.length())).toList();
    if (!matches.isEmpty()) {
      String first = matches.get(0);
      text.delete(cursor - typed.length(), cursor);
      cursor -= typed.length();
      insert(
          matches.size() > 1
              ? first.substring(0, sharedLength(matches))
              : first.matches(".*[#;].*") ? '"' + first + '"' : first + " ");
    }
    return matches;
  }

  private static int sharedLength(List<String> names) {
    String first = names.get(0);
    return (int)
        IntStream.rangeClosed(1, first.length())
            .takeWhile(
                length ->
                    names.stream().allMatch(name -> name.regionMatches(true, 0, first, 0, length)))
            .count();
  }

  private void replace(String line) {
    text.setLength(0);
    cursor = 0;
    insert(line);
  }
}
