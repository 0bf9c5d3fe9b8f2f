package tricade.testing;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** The ways in which a stored JSON file is damaged in tests. */
public final class Damage {
  private static final String DEEP = "[".repeat(20_000) + "]".repeat(20_000);

  /** What stands in for a whole file. */
  public static final List<String> FILES =
      List.of(
          "",
          "null",
          "[]",
          "{}",
          "\0\1",
          "{\"format\": 1, \"ru",
          "{\"format\": 1}",
          "{\"format\": 99}",
          DEEP,
          "{\"format\": 1, \"deep\": " + DEEP + "}");

  /** What stands in for one value, as JSON. */
  public static final List<String> VALUES =
      List.of(
          "null",
          "true",
          "\"UNHEARD\\u0000OF\"",
          "\"\"",
          "0",
          "-2147483648",
          "2147483647",
          "9223372036854775807",
          "1e999",
          "[null]",
          "{\"a\": null}");

  private static final String MARK = "value to be replaced";

  private Damage() {}

  /**
   * The file's text with each value in turn replaced by each of {@link #VALUES}. Of a list only the
   * first item is visited, and nothing inside the keys that are left whole.
   */
  public static List<String> ofEachValue(JsonObject file, Set<String> leftWhole) {
    return marked(file, leftWhole).stream()
        .map(JsonElement::toString)
        .flatMap(text -> VALUES.stream().map(value -> text.replace('"' + MARK + '"', value)))
        .toList();
  }

  /** Copies of it, each with one of its parts marked. */
  private static List<JsonElement> marked(JsonElement json, Set<String> leftWhole) {
    List<JsonElement> copies = new ArrayList<>();
    if (json instanceof JsonObject object) {
      for (String key : object.keySet()) {
        JsonElement value = leftWhole.contains(key) ? new JsonObject() : object.get(key);
        for (JsonElement part : markedOrInside(value, leftWhole)) {
          JsonObject copy = object.deepCopy();
          copy.add(key, part);
          copies.add(copy);
        }
      }
    } else if (json instanceof JsonArray list && !list.isEmpty()) {
      for (JsonElement part : markedOrInside(list.get(0), leftWhole)) {
        JsonArray copy = list.deepCopy();
        copy.set(0, part);
        copies.add(copy);
      }
    }
    return copies;
  }

  private static List<JsonElement> markedOrInside(JsonElement json, Set<String> leftWhole) {
    return Stream.concat(Stream.of(new JsonPrimitive(MARK)), marked(json, leftWhole).stream())
        .toList();
  }
}
