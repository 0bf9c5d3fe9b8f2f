package tricade.store;

import static tricade.language.Messages.msg;

import com.google.gson.JsonNull;
import com.google.gson.JsonObject;
import java.nio.file.Path;
import java.util.function.Consumer;

/**
 * Keeps the options in {@code settings.json}. Only what the player has changed here is written, so
 * two running copies do not undo each other's changes.
 */
public final class SettingsFile {
  public static final Format<Settings> FORMAT =
      // Translators: What a file should be, as a label in the nominative.
      Format.ofFields(msg("a file of options"), Settings.class);

  private final Path path;
  private final JsonFile<Settings> file;
  private final WriteQueue writes;
  private final Settings settings;

  /** The options as they were at the last {@link #save}. */
  private JsonObject submitted;

  /** The options as they were at the last write that worked. Only the queue's thread changes it. */
  private volatile JsonObject written;

  public SettingsFile(Home home, WriteQueue writes, Consumer<String> notices) {
    this.writes = writes;
    path = home.file("settings.json");
    file = new JsonFile<>(path, FORMAT, notices);
    settings = file.load().orElseGet(Settings::new).withinRange();
    submitted = FORMAT.toJson(settings);
    written = submitted;
  }

  public Settings settings() {
    return settings;
  }

  public void save() {
    JsonObject now = FORMAT.toJson(settings);
    if (!now.equals(submitted)) {
      submitted = now;
      writes.submit(path, msg("Your options could not be saved"), () -> write(now));
    }
  }

  private void write(JsonObject now) {
    file.update(
        stored -> {
          // Not brought within range: a later release may allow what this one does not.
          JsonObject merged = stored.map(FORMAT::toJson).orElseGet(now::deepCopy);
          copyChanges(written, now, merged);
          // A choice that was not understood must not turn into the default.
          now.keySet().forEach(key -> merged.asMap().putIfAbsent(key, JsonNull.INSTANCE));
          return FORMAT.fromJson(merged);
        });
    written = now;
  }

  private static void copyChanges(JsonObject before, JsonObject after, JsonObject target) {
    before.keySet().stream().filter(key -> !after.has(key)).forEach(target::remove);
    after
        .asMap()
        .forEach(
            (key, value) -> {
              if (value instanceof JsonObject inner
                  && before.get(key) instanceof JsonObject innerBefore
                  && target.get(key) instanceof JsonObject innerTarget) {
                copyChanges(innerBefore, inner, innerTarget);
              } else if (!value.equals(before.get(key))) {
                target.add(key, value);
              }
            });
  }
}
