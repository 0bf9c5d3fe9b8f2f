package tricade.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static tricade.language.Messages.msg;
import static tricade.language.Messages.msgc;

import com.google.gson.FieldNamingPolicy;
import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonElement;
import com.google.gson.JsonIOException;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import com.google.gson.stream.JsonReader;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import tricade.core.BadInput;
import tricade.core.Numbers;
import tricade.core.Snapshot;
import tricade.core.Text;
import tricade.language.Message;

/**
 * One kind of JSON file. Each kind has a version of its own, which is one more than the number of
 * its migrations: to change a format, append the migration that leads to the new form. That goes
 * for any change that an older release would misread. A key that it can ignore needs no version.
 */
public final class Format<T> {
  /** A file's content, and the rest of what it holds. */
  record Read<T>(T content, Supplier<UnknownKeys> unknownKeys) {}

  /** A file that a later release wrote, and that must be left for it. */
  static final class Newer extends BadFile {
    Newer() {
      super(BadFile::fromNewerRelease);
    }
  }

  static final int MAX_BYTES = 32 << 20;
  private static final String VERSION_KEY = "format";
  private static final Gson GSON =
      new GsonBuilder()
          .setFieldNamingPolicy(FieldNamingPolicy.LOWER_CASE_WITH_UNDERSCORES)
          .create();

  /** Only an unknown key can be null by the time that it is printed. */
  private static final Gson PRINTER =
      new GsonBuilder().setPrettyPrinting().disableHtmlEscaping().serializeNulls().create();

  private final Message noun;
  private final Function<JsonObject, T> reader;
  private final Function<T, JsonElement> writer;
  private final List<Migration> migrations;
  private final List<String> identityKeys;

  private Format(
      Message noun,
      Function<JsonObject, T> reader,
      Function<T, JsonElement> writer,
      List<Migration> migrations,
      List<String> identityKeys) {
    this.noun = noun;
    this.reader = reader;
    this.writer = writer;
    this.migrations = migrations;
    this.identityKeys = identityKeys;
  }

  /**
   * A format whose keys are the fields of a class. A record's constructor can refuse a value by
   * throwing.
   *
   * @param noun what such a file is, as a label in the nominative: "a list of scores"
   */
  public static <T> Format<T> ofFields(Message noun, Class<T> type, Migration... migrations) {
    return new Format<>(
        noun, json -> GSON.fromJson(json, type), GSON::toJsonTree, List.of(migrations), List.of());
  }

  /** A format for something that saves and restores itself. */
  public static <T> Format<T> ofSnapshot(
      Message noun,
      Function<Snapshot, T> restore,
      Function<T, Snapshot> save,
      Migration... migrations) {
    return new Format<>(
        noun,
        json -> restore.apply(SnapshotJson.read(json)),
        content -> SnapshotJson.write(save.apply(content)),
        List.of(migrations),
        List.of());
  }

  /**
   * Names the keys by which an object in a list is recognised, so that it keeps its {@link
   * UnknownKeys} when the rest of it changes.
   */
  public Format<T> identifyingItemsBy(String... keys) {
    return new Format<>(noun, reader, writer, migrations, List.of(keys));
  }

  public int version() {
    return migrations.size() + 1;
  }

  /** Reads any version up to this one. Throws a {@link BadFile}. */
  public T parse(byte[] bytes) {
    return parseWhole(bytes).content();
  }

  Read<T> parseWhole(byte[] bytes) {
    if (bytes.length > MAX_BYTES) {
      throw new BadFile(
          subject ->
              // Translators: %1$s is a file's name, or a label in the nominative such as "This
              // replay". Nothing should agree with it: "%1$s: the file is damaged".
              msg("%1$s is over the limit of %2$s", subject, Numbers.bytes(MAX_BYTES)));
    }
    int version;
    try {
      JsonObject json = JsonParser.parseString(Text.decode(bytes)).getAsJsonObject();
      version = takeVersion(json);
      if (version <= version()) {
        JsonObject current = migrated(json, version);
        T content = fromJson(current);
        return new Read<>(
            content, () -> UnknownKeys.between(current, toJson(content), identityKeys));
      }
    } catch (RuntimeException e) {
      // Gson reports wrong syntax, wrong types and refused values by many kinds of exception.
      throw new BadFile(subject -> notOfThisKind(subject, e));
    }
    throw new Newer();
  }

  /** Leaves either the old file or the new one. */
  public void write(Path file, T content) {
    write(file, content, UnknownKeys.NONE);
  }

  public void write(Path file, T content, UnknownKeys unknownKeys) {
    JsonObject json = new JsonObject();
    json.addProperty(VERSION_KEY, version());
    json.asMap().putAll(toJson(content).asMap());
    unknownKeys.addTo(json);
    // Printed straight into the file: a long run, as one text, would take ten times its size.
    Disk.writeStream(
        file,
        out -> {
          Writer text = new BufferedWriter(new OutputStreamWriter(limited(out, file), UTF_8));
          try {
            PRINTER.toJson(json, text);
          } catch (JsonIOException e) {
            throw e.getCause() instanceof IOException cause ? cause : new IOException(e);
          }
          text.append('\n').flush();
        });
  }

  /**
   * For a file that the user has named: whatever is wrong with it is thrown, and it stays as it is.
   */
  public T read(Path file) {
    byte[] bytes = Disk.read(file, MAX_BYTES);
    try {
      return parse(bytes);
    } catch (BadFile e) {
      throw e.of(file);
    }
  }

  /**
   * The content without what the skim leaves out. Empty if the file has to be read whole to tell,
   * which is also the way to learn what is wrong with it.
   */
  public Optional<T> skim(Path file, Skim skim) {
    if (!Files.isRegularFile(file) || file.toFile().length() > MAX_BYTES) {
      return Optional.empty();
    }
    try (JsonReader reader = new JsonReader(Files.newBufferedReader(file, UTF_8))) {
      JsonObject json = skim.read(reader);
      int version = takeVersion(json);
      return version < skim.oldestVersion() || version > version()
          ? Optional.empty()
          : Optional.of(fromJson(migrated(json, version)));
    } catch (IOException | RuntimeException | OutOfMemoryError unusual) {
      return Optional.empty();
    }
  }

  /** Refuses to write a file that could not be read again. */
  private static OutputStream limited(OutputStream out, Path file) {
    return new OutputStream() {
      private long written;

      @Override
      public void write(int one) throws IOException {
        write(new byte[] {(byte) one}, 0, 1);
      }

      @Override
      public void write(byte[] bytes, int from, int length) throws IOException {
        written += length;
        if (written > MAX_BYTES) {
          throw BadInput.cannotWrite(
              file, msg("it would be over the limit of %s", Numbers.bytes(MAX_BYTES)));
        }
        out.write(bytes, from, length);
      }
    };
  }

  private static int takeVersion(JsonObject json) {
    return json.remove(VERSION_KEY).getAsBigDecimal().intValueExact();
  }

  private Message notOfThisKind(Object subject, RuntimeException failure) {
    // Translators: %1$s is a file's name, and %2$s a label in the nominative, such as "a list of
    // scores". Word it as "%1$s is damaged or of another kind (expected: %2$s)" if need be.
    Message fault = msg("%1$s is damaged or is not %2$s", subject, noun);
    return failure instanceof BadInput detail
        // Translators: A whole error, and a technical detail.
        ? msgc("error", "%1$s (%2$s)", fault, detail.message())
        : fault;
  }

  private JsonObject migrated(JsonObject stored, int version) {
    JsonObject json = stored;
    for (Migration migration : migrations.subList(version - 1, migrations.size())) {
      json = migration.apply(json);
    }
    return json;
  }

  JsonObject toJson(T content) {
    return writer.apply(content).getAsJsonObject();
  }

  T fromJson(JsonObject json) {
    return reader.apply(json);
  }
}
