package tricade.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.FieldNamingPolicy;
import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import tricade.core.BadInput;
import tricade.core.Snapshot;
import tricade.core.Text;

/**
 * One kind of JSON file. Each kind has a version of its own, which is one more than the number of
 * its migrations: to change a format, append the migration that leads to the new form.
 */
public final class Format<T> {
  static final int MAX_BYTES = 32 << 20;
  private static final String VERSION_KEY = "format";
  private static final Gson GSON =
      new GsonBuilder()
          .setPrettyPrinting()
          .disableHtmlEscaping()
          .setFieldNamingPolicy(FieldNamingPolicy.LOWER_CASE_WITH_UNDERSCORES)
          .create();

  private final String noun;
  private final Function<JsonObject, T> reader;
  private final Function<T, JsonElement> writer;
  private final List<Migration> migrations;

  private Format(
      String noun,
      Function<JsonObject, T> reader,
      Function<T, JsonElement> writer,
      List<Migration> migrations) {
    this.noun = noun;
    this.reader = reader;
    this.writer = writer;
    this.migrations = migrations;
  }

  /**
   * A format whose keys are the fields of a class. A record's constructor can refuse a value by
   * throwing.
   *
   * @param noun what such a file is, as in "a list of scores"
   */
  public static <T> Format<T> ofFields(String noun, Class<T> type, Migration... migrations) {
    return new Format<>(
        noun, json -> GSON.fromJson(json, type), GSON::toJsonTree, List.of(migrations));
  }

  /** A format for something that saves and restores itself. */
  public static <T> Format<T> ofSnapshot(
      String noun,
      Function<Snapshot, T> restore,
      Function<T, Snapshot> save,
      Migration... migrations) {
    return new Format<>(
        noun,
        json -> restore.apply(SnapshotJson.read(json)),
        content -> SnapshotJson.write(save.apply(content)),
        List.of(migrations));
  }

  public int version() {
    return migrations.size() + 1;
  }

  /** Reads any version up to this one. An error's message follows the file's name: "is damaged". */
  public T parse(byte[] bytes) {
    if (bytes.length > MAX_BYTES) {
      throw new BadInput("is over the limit of 32 MB");
    }
    int version;
    try {
      JsonObject json = JsonParser.parseString(Text.decode(bytes)).getAsJsonObject();
      version = json.get(VERSION_KEY).getAsInt();
      if (version <= version()) {
        for (Migration migration : migrations.subList(version - 1, migrations.size())) {
          json = migration.apply(json);
        }
        return fromJson(json);
      }
    } catch (RuntimeException e) {
      // Gson reports wrong syntax, wrong types and refused values by many kinds of exception.
      throw new BadInput(
          "is damaged or is not "
              + noun
              + (e instanceof BadInput ? " (" + e.getMessage() + ")" : ""));
    }
    throw new BadInput("is from a newer Tricade");
  }

  /** Leaves either the old file or the new one. */
  public void write(Path file, T content) {
    JsonObject json = new JsonObject();
    json.addProperty(VERSION_KEY, version());
    json.asMap().putAll(toJson(content).asMap());
    byte[] bytes = (GSON.toJson(json) + "\n").getBytes(UTF_8);
    if (bytes.length > MAX_BYTES) {
      throw new BadInput("cannot write " + file + ": it would be over the limit of 32 MB");
    }
    Disk.write(file, bytes);
  }

  /**
   * For a file that the user has named: whatever is wrong with it is thrown, and it stays as it is.
   */
  public T read(Path file) {
    byte[] bytes = Disk.read(file, MAX_BYTES);
    try {
      return parse(bytes);
    } catch (BadInput e) {
      throw new BadInput(file + " " + e.getMessage());
    }
  }

  JsonObject toJson(T content) {
    return writer.apply(content).getAsJsonObject();
  }

  T fromJson(JsonObject json) {
    return reader.apply(json);
  }
}
