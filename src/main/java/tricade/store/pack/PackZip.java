package tricade.store.pack;

import static tricade.language.Messages.msg;

import java.io.BufferedOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import tricade.content.Pack;
import tricade.core.BadInput;
import tricade.store.Disk;

/** The files of a pack as one zip. */
public final class PackZip {
  static final int MAX_ENTRIES = 3 * Pack.MAX_LEVELS;

  private PackZip() {}

  public static boolean isZip(Path file) {
    return Disk.name(file).toLowerCase(Locale.ROOT).endsWith(".zip");
  }

  static void write(List<SourceFile> files, Path target) {
    Disk.writeStream(
        target,
        out -> {
          BufferedOutputStream buffer = new BufferedOutputStream(out);
          ZipOutputStream zip = new ZipOutputStream(buffer);
          for (SourceFile file : files) {
            zip.putNextEntry(new ZipEntry(file.path()));
            zip.write(file.text());
          }
          zip.finish();
          buffer.flush();
        });
  }

  /** Hands the zip's files to the reader, which can read them until it returns. */
  static <T> T read(Path source, Function<List<SourceFile>, T> reader) {
    try (ZipFile zip = open(source)) {
      return reader.apply(
          zip.stream()
              .filter(entry -> !entry.isDirectory())
              .limit(MAX_ENTRIES + 1L)
              .map(
                  entry ->
                      new SourceFile(
                          entry.getName().replace('\\', '/'), limit -> unpack(zip, entry, limit)))
              .toList());
    } catch (ZipException e) {
      throw new BadInput(
          String.valueOf(e.getMessage()).contains("encrypted")
              ? msg("it is protected by a password")
              : String.valueOf(e.getMessage()).contains("compression method")
                  ? msg("it is packed by another method than Deflate")
                  : msg("it is not a whole zip file"));
    } catch (EOFException | IllegalArgumentException e) {
      throw new BadInput(msg("it is not a whole zip file"));
    } catch (IOException e) {
      throw BadInput.cannotRead(source, e);
    }
  }

  private static byte[] unpack(ZipFile zip, ZipEntry entry, int limit) {
    try (CheckedInputStream in = new CheckedInputStream(zip.getInputStream(entry), new CRC32())) {
      byte[] bytes = in.readNBytes(limit + 1);
      if (bytes.length <= limit && in.getChecksum().getValue() != entry.getCrc()) {
        throw new ZipException("wrong checksum");
      }
      return bytes;
    } catch (IOException e) {
      throw new BadInput(
          msg(
              // Translators: %1$s is a file in a zip, and %2$s a technical detail.
              "%1$s in it is damaged (%2$s)",
              BadInput.quote(entry.getName()), String.valueOf(e.getMessage())));
    }
  }

  private static ZipFile open(Path source) throws IOException {
    try {
      return new ZipFile(source.toFile());
    } catch (ZipException namesAreNotUtf8) {
      return new ZipFile(source.toFile(), Charset.forName("IBM437"));
    }
  }
}
