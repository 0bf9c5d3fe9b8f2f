package tricade.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static tricade.language.Messages.msg;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import tricade.content.FileNames;
import tricade.core.BadInput;
import tricade.core.Platform;
import tricade.core.Text;

/** Reading within limits, and writing that leaves either the old file or the new one. */
public final class Disk {
  private static final int MAX_SCRIPT_BYTES = 16 << 20;

  private static final long RETRY_NANOS = 10_000_000;

  private Disk() {}

  public static Path path(String text) {
    try {
      return Path.of(text);
    } catch (InvalidPathException e) {
      throw new BadInput(
          text.chars().anyMatch(c -> c > 127)
              ? msg(
                  "%s is not a usable path; letters beyond ASCII need a UTF-8 locale",
                  BadInput.quote(text))
              : msg("%s is not a usable path", BadInput.quote(text)));
    }
  }

  /** The file's own name, without its folders. */
  public static String name(Path path) {
    return String.valueOf(path.toAbsolutePath().normalize().getFileName());
  }

  /** At most one byte more than the limit, so that the caller can tell that it is over. */
  public static byte[] read(Path file, int limit) {
    try (InputStream in = Files.newInputStream(file)) {
      return in.readNBytes(limit + 1);
    } catch (IOException e) {
      throw BadInput.cannotRead(file, e);
    }
  }

  public static String readScript(String file) {
    byte[] bytes = read(path(file), MAX_SCRIPT_BYTES);
    try {
      if (bytes.length > MAX_SCRIPT_BYTES) {
        throw new BadInput("it is over the limit of 16 MB for a script");
      }
      return Text.decode(bytes);
    } catch (BadInput e) {
      throw new BadInput("cannot run " + file + ": " + e.getMessage());
    }
  }

  /** The usable names in a folder, in no order; none if there is no such folder. */
  public static List<String> list(Path folder) {
    return allNames(folder).stream().filter(FileNames::isSpellable).toList();
  }

  /** The names that {@link #list} leaves out, because the system's locale cannot spell them. */
  public static List<String> unspellable(Path folder) {
    return allNames(folder).stream().filter(name -> !FileNames.isSpellable(name)).toList();
  }

  private static List<String> allNames(Path folder) {
    if (!Files.isDirectory(folder)) {
      return List.of();
    }
    try (Stream<Path> entries = Files.list(folder)) {
      return entries.map(Disk::name).toList();
    } catch (IOException e) {
      throw BadInput.cannotRead(folder, e);
    } catch (UncheckedIOException e) {
      throw BadInput.cannotRead(folder, requireNonNull(e.getCause()));
    }
  }

  public static void write(Path file, String text) {
    write(file, text.getBytes(UTF_8));
  }

  /** Writes beside the file, flushes, and renames over it. */
  public static void write(Path file, byte[] bytes) {
    writeStream(file, out -> out.write(bytes));
  }

  /** What goes into a file that may be too large to hold in memory. */
  public interface Content {
    void writeTo(OutputStream out) throws IOException;
  }

  public static void writeStream(Path file, Content content) {
    try {
      Path target = targetOf(file);
      Path temporary = temporaryBeside(target);
      try {
        try (FileChannel channel =
            FileChannel.open(temporary, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
          content.writeTo(Channels.newOutputStream(channel));
          channel.force(true);
        }
        patiently(() -> Files.move(temporary, target, StandardCopyOption.ATOMIC_MOVE));
        flushFolder(requireNonNull(target.getParent()));
      } finally {
        Files.deleteIfExists(temporary);
      }
    } catch (IOException e) {
      throw BadInput.cannotWrite(file, e);
    }
  }

  /** Where a write to that path ends up, after any links. Its folder is made if it is missing. */
  public static Path targetOf(Path file) throws IOException {
    Path target = Files.exists(file) ? file.toRealPath() : file.toAbsolutePath();
    if (Files.exists(target) && !Files.isRegularFile(target)) {
      throw BadInput.cannotWrite(file, msg("it is not an ordinary file"));
    }
    Files.createDirectories(requireNonNull(target.getParent()));
    return target;
  }

  /** Makes a rename outlast a power cut. */
  private static void flushFolder(Path folder) {
    try (FileChannel channel = FileChannel.open(folder)) {
      channel.force(true);
    } catch (IOException unsupported) {
      // Windows cannot open a folder; the file is in place all the same.
    }
  }

  /** Moves a file into a folder under a name that is free there, and returns its new path. */
  public static Path moveInto(Path folder, Path file, String stem, String ending) {
    try {
      Files.createDirectories(folder);
      return patiently(
          () -> Files.move(file, folder.resolve(FileNames.unused(stem, ending, list(folder)))));
    } catch (IOException e) {
      throw BadInput.failed(msg("cannot move %s", file), e);
    }
  }

  /** Moves a file to a path that is free, or that differs from its own only in letter case. */
  public static void move(Path from, Path to) {
    try {
      // Where letter case does not count, a direct move would do nothing.
      Files.createDirectories(requireNonNull(to.toAbsolutePath().getParent()));
      Path source =
          Files.exists(to) && Files.isSameFile(from, to)
              ? patiently(() -> Files.move(from, temporaryBeside(from)))
              : from;
      patiently(() -> Files.move(source, to));
    } catch (IOException e) {
      throw BadInput.failed(msg("cannot move %s", from), e);
    }
  }

  /** A rename, which returns the new path. */
  interface Rename {
    Path attempt() throws IOException;
  }

  /** Tries again for a moment, on systems where another program can hold a file. */
  static Path patiently(Rename rename) throws IOException {
    for (int attempt = 1; ; attempt++) {
      try {
        return rename.attempt();
      } catch (NoSuchFileException | FileAlreadyExistsException lasting) {
        throw lasting;
      } catch (FileSystemException e) {
        if (attempt >= Platform.current().renameAttempts()) {
          throw e;
        }
        LockSupport.parkNanos(attempt * RETRY_NANOS);
      }
    }
  }

  public static void delete(Path file) {
    try {
      Files.deleteIfExists(file);
    } catch (IOException e) {
      throw BadInput.failed(msg("cannot delete %s", file), e);
    }
  }

  /** A new, empty folder among the system's temporary files. */
  public static Path temporaryFolder() {
    try {
      return Files.createTempDirectory("tricade");
    } catch (IOException e) {
      throw BadInput.failed(msg("cannot make a temporary folder"), e);
    }
  }

  /** Deletes a folder of our own making, with all that is in it. */
  public static void deleteFolder(Path folder) {
    if (Files.isDirectory(folder, LinkOption.NOFOLLOW_LINKS)) {
      list(folder).forEach(name -> deleteFolder(folder.resolve(name)));
    }
    delete(folder);
  }

  /** What writes that were killed have left in a folder before that time. */
  public static List<Path> leftovers(Path folder, long beforeMillis) {
    return list(folder).stream()
        .filter(name -> name.matches("\\.\\p{XDigit}{8,16}\\.tmp"))
        .map(folder::resolve)
        .filter(file -> Files.isRegularFile(file) && file.toFile().lastModified() < beforeMillis)
        .toList();
  }

  /** An unused hidden name, which no listing of levels shows. */
  public static Path temporaryBeside(Path target) {
    return target.resolveSibling(
        "." + Long.toHexString(ThreadLocalRandom.current().nextLong()) + ".tmp");
  }
}
