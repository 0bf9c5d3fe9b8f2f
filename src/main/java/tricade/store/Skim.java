package tricade.store;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import com.google.gson.JsonPrimitive;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import java.io.IOException;
import java.util.Set;

/**
 * A way to read the start of a large JSON file, without its bulk.
 *
 * @param oldestVersion the first version of the format that can be read so
 * @param emptied the keys whose objects, lists and texts are read as empty ones
 * @param lastKey the key of the file at which reading stops
 */
public record Skim(int oldestVersion, Set<String> emptied, String lastKey) {
  /** Objects that lie deeper are read whole, so that no file can exhaust the stack. */
  private static final int DEEPEST = 3;

  JsonObject read(JsonReader reader) throws IOException {
    return members(reader, 0);
  }

  private JsonObject members(JsonReader reader, int depth) throws IOException {
    JsonObject object = new JsonObject();
    reader.beginObject();
    while (reader.hasNext()) {
      String key = reader.nextName();
      if (depth == 0 && key.equals(lastKey)) {
        return object;
      }
      object.add(key, emptied.contains(key) ? skipped(reader) : value(reader, depth + 1));
    }
    reader.endObject();
    return object;
  }

  private JsonElement value(JsonReader reader, int depth) throws IOException {
    return reader.peek() == JsonToken.BEGIN_OBJECT && depth < DEEPEST
        ? members(reader, depth)
        : JsonParser.parseReader(reader);
  }

  private static JsonElement skipped(JsonReader reader) throws IOException {
    JsonToken kind = reader.peek();
    reader.skipValue();
    return switch (kind) {
      case BEGIN_OBJECT -> new JsonObject();
      case BEGIN_ARRAY -> new JsonArray();
      default -> new JsonPrimitive("");
    };
  }
}
