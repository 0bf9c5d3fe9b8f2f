package tricade.store;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.util.regex.Pattern;
import tricade.core.Snapshot;
import tricade.core.Value;

/** Snapshots as JSON and back, with every number exact. */
final class SnapshotJson {
  private static final Pattern WHOLE = Pattern.compile("-?\\d{1,19}");

  private SnapshotJson() {}

  static Snapshot read(JsonObject json) {
    Snapshot.Builder snapshot = Snapshot.builder();
    json.entrySet().stream()
        .filter(entry -> !entry.getValue().isJsonNull())
        .forEach(entry -> snapshot.put(entry.getKey(), value(entry.getValue())));
    return snapshot.build();
  }

  static JsonElement write(Value value) {
    if (value instanceof Snapshot snapshot) {
      JsonObject object = new JsonObject();
      snapshot.values().forEach((key, part) -> object.add(key, write(part)));
      return object;
    } else if (value instanceof Value.Items items) {
      JsonArray array = new JsonArray();
      items.values().forEach(item -> array.add(write(item)));
      return array;
    } else if (value instanceof Value.Whole whole) {
      return new JsonPrimitive(whole.value());
    } else if (value instanceof Value.Decimal decimal) {
      return new JsonPrimitive(decimal.value());
    } else if (value instanceof Value.Flag flag) {
      return new JsonPrimitive(flag.value());
    }
    return new JsonPrimitive(((Value.Words) value).value());
  }

  /** Any JSON gives a value, since it may be under a key that only a later release reads. */
  private static Value value(JsonElement element) {
    if (element instanceof JsonObject object) {
      return read(object);
    } else if (element instanceof JsonArray array) {
      return Value.Items.of(array.asList(), SnapshotJson::value);
    } else if (element.isJsonNull()) {
      return Snapshot.EMPTY;
    }
    JsonPrimitive primitive = element.getAsJsonPrimitive();
    if (primitive.isBoolean()) {
      return new Value.Flag(primitive.getAsBoolean());
    } else if (primitive.isString()) {
      return new Value.Words(primitive.getAsString());
    }
    return WHOLE.matcher(primitive.getAsString()).matches()
            && primitive.getAsBigInteger().bitLength() < Long.SIZE
        ? new Value.Whole(primitive.getAsLong())
        : new Value.Decimal(primitive.getAsDouble());
  }
}
