package tricade.store;

import static java.util.Objects.requireNonNull;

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

/**
 * A JSON file in the home folder. One that cannot be understood is moved aside, never overwritten,
 * and the player is told.
 */
public final class JsonFile<T> {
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
      return readOrSetAside();
    } catch (BadInput e) {
      notices.accept(e.getMessage());
      return Optional.empty();
    }
  }

  /** Replaces the content. Returns whether that worked; if not, the player has been told. */
  public boolean save(T content) {
    try {
      update(old -> content);
      return true;
    } catch (BadInput e) {
      notices.accept(e.getMessage());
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
        T content = change.apply(readOrSetAside());
        format.write(file, content);
        return content;
      } catch (IOException e) {
        throw BadInput.cannot("write", file, e);
      }
    }
  }

  /** Moves the file out of the way and tells the player why, as in "is damaged". */
  public void setAside(String reason) {
    Path kept = Disk.moveInto(folder(), file, Disk.name(file), ".damaged");
    notices.accept(Disk.name(file) + " " + reason + "; it is kept as " + Disk.name(kept));
  }

  private Optional<T> readOrSetAside() {
    if (!Files.exists(file)) {
      return Optional.empty();
    }
    byte[] bytes = Disk.read(file, Format.MAX_BYTES);
    try {
      return Optional.of(format.parse(bytes));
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
