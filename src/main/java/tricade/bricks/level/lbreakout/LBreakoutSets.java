package tricade.bricks.level.lbreakout;

import static tricade.language.Messages.msg;

import java.io.File;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import tricade.bricks.level.Level;
import tricade.content.ContentType;
import tricade.content.Pack;
import tricade.content.SetFormat;
import tricade.language.Message;

/** The level sets of LBreakoutHD and LBreakout2. */
public record LBreakoutSets(ContentType<Level> type) implements SetFormat<Level> {
  @Override
  public Message noneFound(Message endings) {
    // Translators: "It" is a zip or a folder, and %s is ".level or .stage or .waves".
    return msg("it holds no %s files and no LBreakout set", endings);
  }

  @Override
  public int mostBytes() {
    return SetReader.MAX_BYTES;
  }

  @Override
  public boolean recognises(byte[] start) {
    return SetReader.looksLikeSet(start);
  }

  @Override
  public Pack<Level> read(String file, byte[] bytes) {
    return SetReader.read(type, file, bytes);
  }

  @Override
  public Written write(Pack<Level> pack) {
    return SetWriter.write(pack);
  }

  /** Where the two games keep them, unless TRICADE_SETS lists other folders. */
  @Override
  public List<String> folders() {
    String listed = System.getenv("TRICADE_SETS");
    if (listed != null) {
      return Arrays.stream(listed.split(File.pathSeparator, -1))
          .filter(folder -> !folder.isBlank())
          .toList();
    }
    String user = System.getProperty("user.home");
    Stream<String> shared =
        Stream.of(
                "/usr/share/games",
                "/usr/share",
                "/usr/local/share/games",
                "/usr/local/share",
                "/opt/homebrew/share")
            .flatMap(
                prefix -> Stream.of(prefix + "/lbreakouthd/levels", prefix + "/lbreakout2/levels"));
    return Stream.concat(
            Stream.of(user + "/.lbreakouthd/levels", user + "/.lgames/lbreakout2-levels"), shared)
        .toList();
  }

  /** Those that begin with N_ are arenas for two players. */
  @Override
  public boolean lists(String fileName) {
    return !fileName.startsWith("N_");
  }
}
