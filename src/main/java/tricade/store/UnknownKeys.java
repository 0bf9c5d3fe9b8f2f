package tricade.store;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonNull;
import com.google.gson.JsonObject;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * The keys of a stored file that this release does not read, each with its place in the file. They
 * go back in when the file is rewritten, for the later release that put them there.
 */
public final class UnknownKeys {
  public static final UnknownKeys NONE = new UnknownKeys(List.of());

  /** Of an object: its own unknown keys, and those further inside the values of its known keys. */
  private final Map<String, JsonElement> own = new LinkedHashMap<>();

  private final Map<String, UnknownKeys> inside = new HashMap<>();

  /**
   * Of a list: the unknown keys of its items, by identity. Items that share one keep their order.
   */
  private final Map<JsonElement, List<UnknownKeys>> items = new HashMap<>();

  private final List<String> identityKeys;

  private UnknownKeys(List<String> identityKeys) {
    this.identityKeys = identityKeys;
  }

  /**
   * What is in a file, but was lost by reading it and writing it out again.
   *
   * @param identityKeys those by which an object in a list is recognised after it has moved or
   *     changed; if there are none, it has to be unchanged
   */
  static UnknownKeys between(JsonElement stored, JsonElement rewritten, List<String> identityKeys) {
    UnknownKeys found = new UnknownKeys(identityKeys);
    if (stored instanceof JsonObject all && rewritten instanceof JsonObject known) {
      found.findInObject(all, known);
    } else if (stored instanceof JsonArray all
        && rewritten instanceof JsonArray known
        && all.size() == known.size()) {
      found.findInList(all, known);
    }
    return found.isEmpty() ? NONE : found;
  }

  public boolean isEmpty() {
    return own.isEmpty() && inside.isEmpty() && items.isEmpty();
  }

  /** Puts each key back, unless the object that held it has gone. */
  void addTo(JsonElement json) {
    if (json instanceof JsonObject object) {
      inside.forEach(
          (key, keys) -> keys.addTo(object.asMap().getOrDefault(key, JsonNull.INSTANCE)));
      own.forEach(object.asMap()::putIfAbsent);
    } else if (json instanceof JsonArray list && !items.isEmpty()) {
      Map<JsonElement, List<JsonElement>> now =
          list.asList().stream().collect(Collectors.groupingBy(this::identity));
      items.forEach(
          (identity, keys) -> {
            List<JsonElement> matches = now.getOrDefault(identity, List.of());
            for (int i = 0; i < Math.min(keys.size(), matches.size()); i++) {
              keys.get(i).addTo(matches.get(i));
            }
          });
    }
  }

  private void findInObject(JsonObject all, JsonObject known) {
    all.asMap()
        .forEach(
            (key, value) -> {
              if (known.has(key)) {
                inside.put(key, between(value, known.get(key), identityKeys));
              } else {
                own.put(key, value);
              }
            });
    inside.values().removeIf(UnknownKeys::isEmpty);
  }

  private void findInList(JsonArray all, JsonArray known) {
    for (int i = 0; i < all.size(); i++) {
      if (known.get(i).isJsonObject()) {
        items
            .computeIfAbsent(identity(known.get(i)), identity -> new ArrayList<>())
            .add(between(all.get(i), known.get(i), identityKeys));
      }
    }
    items.values().removeIf(keys -> keys.stream().allMatch(UnknownKeys::isEmpty));
  }

  private JsonElement identity(JsonElement item) {
    JsonElement identity = item.deepCopy();
    if (identity instanceof JsonObject object && !identityKeys.isEmpty()) {
      object.keySet().retainAll(identityKeys);
    }
    return identity;
  }
}
