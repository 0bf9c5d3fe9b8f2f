package tricade.store;

import java.io.File;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** Where LBreakoutHD and LBreakout2 keep their sets, unless TRICADE_SETS lists other folders. */
final class SetFolders {
  private SetFolders() {}

  static List<Path> all() {
    String listed = System.getenv("TRICADE_SETS");
    if (listed != null) {
      return Arrays.stream(listed.split(File.pathSeparator, -1))
          .filter(folder -> !folder.isBlank())
          .map(Disk::path)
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
        .map(Disk::path)
        .toList();
  }
}
