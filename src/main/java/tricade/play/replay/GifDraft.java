package tricade.play.replay;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.DELETE_ON_CLOSE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;
import static java.util.Objects.requireNonNull;

import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import tricade.core.BadInput;
import tricade.store.Disk;

/**
 * A GIF until it is finished. It grows in a file that the system removes however the process ends,
 * so a hidden file can be left only by a kill during the moment of {@link #publish}.
 */
final class GifDraft implements Closeable {
  private static final String SIGNATURE = "GIF89a";

  /** A hidden file that is younger may belong to an export that is being published. */
  private static final Duration LEFTOVER_AGE = Duration.ofSeconds(10);

  private final Path file;
  private final Path folder;
  private final FileChannel channel;

  /** Fails now, rather than after all the drawing, if the file cannot be written. */
  GifDraft(Path file) throws IOException {
    this.file = file;
    Path target = Disk.targetOf(file);
    folder = requireNonNull(target.getParent());
    channel =
        FileChannel.open(Disk.temporaryBeside(target), CREATE_NEW, READ, WRITE, DELETE_ON_CLOSE);
  }

  long size() throws IOException {
    return channel.size();
  }

  void clear() throws IOException {
    channel.truncate(0);
  }

  void append(byte[] bytes) throws IOException {
    Channels.newOutputStream(channel).write(bytes);
  }

  /** Replaces the file. A signal to end the process waits for that. */
  void publish() {
    CompletableFuture<Boolean> ended = new CompletableFuture<>();
    Thread hook = new Thread(ended::join);
    if (!changeHooks(() -> Runtime.getRuntime().addShutdownHook(hook))) {
      throw new CancellationException("the program is ending");
    }
    try {
      Disk.writeStream(file, out -> Channels.newInputStream(channel.position(0)).transferTo(out));
    } finally {
      ended.complete(true);
      changeHooks(() -> Runtime.getRuntime().removeShutdownHook(hook));
    }
  }

  @Override
  public void close() throws IOException {
    channel.close();
    deleteLeftovers(folder);
  }

  /** Says whether it could, which it cannot once the process is ending. */
  private static boolean changeHooks(Runnable change) {
    try {
      change.run();
      return true;
    } catch (IllegalStateException ending) {
      return false;
    }
  }

  /** The folder may be any of the user's, so only what begins as a GIF does is taken for ours. */
  static void deleteLeftovers(Path folder) {
    try {
      long before = System.currentTimeMillis() - LEFTOVER_AGE.toMillis();
      Disk.leftovers(folder, before).stream()
          .filter(
              each ->
                  SIGNATURE.startsWith(
                      new String(Disk.read(each, SIGNATURE.length() - 1), US_ASCII)))
          .forEach(Disk::delete);
    } catch (BadInput notOurs) {
      // In a shared folder, what cannot be read or deleted is no reason to fail.
    }
  }
}
