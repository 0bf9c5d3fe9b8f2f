package tricade.store;

import static java.util.Objects.requireNonNull;
import static tricade.language.Messages.msg;
import static tricade.language.Messages.tr;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tricade.core.BadInput;
import tricade.language.Message;

/**
 * A JSON file in the home folder. One that cannot be understood is never overwritten, and the
 * player is told. It is moved aside if it is damaged, and stays where it is if another release may
 * read it.
 */
public final class JsonFile<T> {
  /**
   * As {@link tricade.core.Ids#unknown} words it. Later releases add kinds of enemy and the like.
   */
  private static final Pattern UNKNOWN_NAME = Pattern.compile("unknown [\\w ]+ '[^']*'");

  private final Path file;
  private final Format<T> format;
  private final Consumer<String> notices;

  public JsonFile(Path file, Format<T> format, Consumer<String> notices) {
    this.file = file;
    this.format = format;
    this.notices = notices;
  }

  /** The content, if there is any that can be used. */
  public Optional<T> load() {
    try {
      return read().map(Format.Read::content);
    } catch (BadInput e) {
      notices.accept(e.getLocalizedMessage());
      return Optional.empty();
    }
  }

  /** What the file holds besides its content; nothing, if it cannot be read. */
  public UnknownKeys unknownKeys() {
    try {
      return unknownKeysOf(read());
    } catch (BadInput e) {
      notices.accept(e.getLocalizedMessage());
      return UnknownKeys.NONE;
    }
  }

  /** Replaces the content. Returns whether that worked; if not, the player has been told. */
  public boolean save(T content) {
    try {
      update(old -> content);
      return true;
    } catch (BadInput e) {
      notices.accept(e.getLocalizedMessage());
      return false;
    }
  }

  /**
   * Reads, changes and writes under a lock, so that two running copies both keep their changes.
   * Returns the new content, and throws if it could not be written.
   */
  @SuppressWarnings("try") // The lock is held, not used.
  public T update(Function<Optional<T>, T> change) {
    // A file lock keeps out other processes, but not other threads.
    synchronized (JsonFile.class) {
      try (FileChannel channel = openLockFile();
          FileLock lock = channel.lock()) {
        Optional<Format.Read<T>> before = read();
        T content = change.apply(before.map(Format.Read::content));
        format.write(file, content, unknownKeysOf(before));
        return content;
      } catch (IOException e) {
        throw BadInput.cannotWrite(file, e);
      }
    }
  }

  /** For content that turned out to be of no use. */
  public void reject(BadFile fault) {
    try {
      setAsideOrThrow(fault);
    } catch (BadInput e) {
      notices.accept(e.getLocalizedMessage());
    }
  }

  /** Empty if there is no file any more. Throws if one stays that must not be overwritten. */
  private Optional<Format.Read<T>> read() {
    if (!Files.exists(file)) {
      return Optional.empty();
    } else if (!Files.isRegularFile(file)) {
      // Reading a named pipe would wait for ever.
      throw BadInput.cannotRead(file, msg("it is not an ordinary file"));
    }
    try {
      return parseOrSetAside(Disk.read(file, Format.MAX_BYTES));
    } catch (OutOfMemoryError e) {
      // Millions of tiny values fit into the limit on bytes. What was made of them is garbage now.
      throw left(msg("%s is too large for the memory that Java has been given", Disk.name(file)));
    }
  }

  private Optional<Format.Read<T>> parseOrSetAside(byte[] bytes) {
    try {
      return Optional.of(format.parseWhole(bytes));
    } catch (BadFile e) {
      setAsideOrThrow(e);
      return Optional.empty();
    }
  }

  private void setAsideOrThrow(BadFile fault) {
    String name = Disk.name(file);
    Matcher unknown = UNKNOWN_NAME.matcher(fault.getMessage());
    if (fault instanceof Format.Newer) {
      throw left(fault.about(name));
    } else if (unknown.find()) {
      // Translators: %1$s is a file's name, and %2$s a detail in English, such as "unknown kind
      // 'moth'". Word it as "%1$s holds something unknown (%2$s)".
      throw left(msg("%1$s has the %2$s", name, unknown.group()));
    }
    Path kept = Disk.moveInto(folder(), file, name, ".damaged");
    // Translators: %1$s is a whole error about a file, and %2$s that file's new name.
    notices.accept(tr("%1$s; it is kept as %2$s", fault.about(name), Disk.name(kept)));
  }

  private static BadInput left(Message fault) {
    // Translators: %s is a whole error about a file.
    return new BadInput(msg("%s; it is left for a Tricade that can read it", fault));
  }

  private UnknownKeys unknownKeysOf(Optional<Format.Read<T>> read) {
    return read.map(found -> found.unknownKeys().get()).orElse(UnknownKeys.NONE);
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
