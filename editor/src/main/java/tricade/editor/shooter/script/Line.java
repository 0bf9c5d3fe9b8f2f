package tricade.editor.shooter.script;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tricade.content.flight.Field;
import tricade.content.flight.LineReader;
import tricade.content.flight.Range;
import tricade.core.Numbers;

/**
 * One line of a file, with the values that the game's own reader finds in it. Changing one keeps
 * its indent and comment.
 */
public record Line(String typed, List<Field> fields) {
  public static final String KEYWORD = "keyword";

  /** The key of the boss that a line sends or begins. */
  public static final String BOSS = "boss's name";

  /** Empty for a line that begins with a time or a species. */
  public String keyword() {
    return text(KEYWORD);
  }

  public boolean has(String key) {
    return withKey(key).findAny().isPresent();
  }

  /** Several words of one kind, such as the attacks of a phase, are joined by spaces. */
  public String text(String key) {
    return withKey(key).map(Field::text).collect(Collectors.joining(" "));
  }

  public double number(String key) {
    return Double.parseDouble(text(key));
  }

  /** The number is held to the value's range. */
  public Line with(String key, double number) {
    Range.Numeric range = (Range.Numeric) withKey(key).findFirst().orElseThrow().setting().range();
    return with(
        key, Numbers.plain(range.bounds().clamp(range.whole() ? Math.round(number) : number)));
  }

  public Line with(String key, String value) {
    List<Field> changed = new ArrayList<>();
    for (Field field : fields) {
      if (!field.key().equals(key)) {
        changed.add(field);
      } else if (changed.stream().noneMatch(earlier -> earlier.key().equals(key))) {
        (field.keyed() ? List.of(value) : List.of(value.strip().split(" +", -1)))
            .forEach(word -> changed.add(field.with(word)));
      }
    }
    return new Line(written(changed), changed);
  }

  /** One that has no side, or both, stays as it is. */
  public Line onOtherSide() {
    return !has("side") || text("side").equals("both")
        ? this
        : with("side", isMirrored() ? "left" : "right");
  }

  /** The x that puts it so far to the right on screen. */
  public double xMovedBy(double across) {
    return Math.rint(number("x") + (isMirrored() ? -across : across));
  }

  private boolean isMirrored() {
    return text("side").equals("right");
  }

  private String written(List<Field> all) {
    List<Field> words = new ArrayList<>(all.stream().filter(field -> !field.keyed()).toList());
    while (words.get(words.size() - 1).typed().isEmpty()) {
      words.remove(words.size() - 1);
    }
    Stream<String> settings =
        all.stream()
            .filter(field -> field.keyed() && !field.text().equals(field.setting().usualText()))
            .map(field -> field.key() + "=" + field.text());
    return typed.substring(0, typed.length() - typed.stripLeading().length())
        + Stream.concat(words.stream().map(Field::text), settings).collect(Collectors.joining(" "))
        + LineReader.comment(typed);
  }

  private Stream<Field> withKey(String key) {
    return fields.stream().filter(field -> field.key().equals(key));
  }
}
