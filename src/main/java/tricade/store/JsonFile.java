package tricade.store;

import static java.util.Objects.requireNonNull;

import com.google.gson.FieldNamingPolicy;
import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import tricade.core.BadInput;
import tricade.core.Text;

/**
 * A versioned JSON file in the home folder. One that cannot be understood is moved aside, never
 * overwritten, and the player is told.
 */
public final class JsonFile<T> {
  private static final int MAX_BYTES = 32 << 20;
  private static final int FORMAT = 1;
  private static final Gson GSON =
      new GsonBuilder()
          .setPrettyPrinting()
          .disableHtmlEscaping()
          .setFieldNamingPolicy(FieldNamingPolicy.LOWER_CASE_WITH_UNDERSCORES)
          .create();

  private final Path file;
  private final Class<T> type;
  private final Consumer<String> notices;

  /** If the type is a record, its constructor can refuse a value by throwing. */
  public JsonFile(Path file, Class<T> type, Consumer<String> notices) {
    this.file = file;
    this.type = type;
    this.notices = notices;
  }

  public static <T> T parse(byte[] bytes, Class<T> type) {
    if (bytes.length > MAX_BYTES) {
      throw new BadInput("is over the limit of 32 MB");
    }
    int format;
    try {
      JsonObject json = JsonParser.parseString(Text.decode(bytes)).getAsJsonObject();
      format = json.get("format").getAsInt();
      if (format == FORMAT) {
        return GSON.fromJson(json, type);
      }
    } catch (RuntimeException e) {
      // Gson reports wrong syntax, wrong types and refused values by many kinds of exception.
      throw new BadInput("is damaged");
    }
    throw new BadInput(format > FORMAT ? "is from a newer Tricade" : "is damaged");
  }

  public boolean exists() {
    return Files.exists(file);
  }

  /** The content, if there is any that can be used. */
  public Optional<T> load() {
    try {
      return readOrSetAside();
    } catch (BadInput e) {
      notices.accept(e.getMessage());
      return Optional.empty();
    }
  }

  /** Replaces the content. Returns whether that worked; if not, the player has been told. */
  public boolean save(T content) {
    return update(old -> content).isPresent();
  }

  /** Reads, changes and writes under a lock, so that two running copies both keep their changes. */
  @SuppressWarnings("try") // The lock is held, not used.
  public Optional<T> update(Function<Optional<T>, T> change) {
    // A file lock keeps out other processes, but not other threads.
    synchronized (JsonFile.class) {
      try (FileChannel channel = openLockFile();
          FileLock lock = channel.lock()) {
        T content = change.apply(readOrSetAside());
        JsonObject json = new JsonObject();
        json.addProperty("format", FORMAT);
        json.asMap().putAll(GSON.toJsonTree(content).getAsJsonObject().asMap());
        Disk.write(file, GSON.toJson(json) + "\n");
        return Optional.of(content);
      } catch (IOException e) {
        notices.accept(BadInput.cannot("write", file, e).getMessage());
      } catch (BadInput e) {
        notices.accept(e.getMessage());
      }
      return Optional.empty();
    }
  }

  public void delete() {
    try {
      Disk.delete(file);
    } catch (BadInput e) {
      notices.accept(e.getMessage());
    }
  }

  /** Moves the file out of the way and tells the player why, as in "is damaged". */
  private void setAside(String reason) {
    Path kept = Disk.moveInto(folder(), file, Disk.name(file), ".damaged");
    notices.accept(Disk.name(file) + " " + reason + "; it is kept as " + Disk.name(kept));
  }

  private Optional<T> readOrSetAside() {
    if (!exists()) {
      return Optional.empty();
    }
    byte[] bytes = Disk.read(file, MAX_BYTES);
    try {
      return Optional.of(parse(bytes, type));
    } catch (BadInput e) {
      setAside(e.getMessage());
      return Optional.empty();
    }
  }

  private FileChannel openLockFile() throws IOException {
    return FileChannel.open(
        Files.createDirectories(folder()).resolve(".lock"),
        StandardOpenOption.CREATE,
        StandardOpenOption.WRITE);
  }

  private Path folder() {
    return requireNonNull(file.toAbsolutePath().getParent());
  }
}
