package tricade.app;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tricade.bricks.level.text.LevelType;
import tricade.store.Disk;
import tricade.store.pack.PackFiles;
import tricade.store.pack.PackZip;
import tricade.store.pack.ShippedPacks;

class PackTransferTest {
  @TempDir Path folder;

  private Shell run(Object... arguments) {
    return Shell.run(folder.resolve("home"), "", arguments);
  }

  private Path zip(Map<String, String> entries) throws IOException {
    Path file = folder.resolve("gift.zip");
    try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(file))) {
      for (Map.Entry<String, String> entry : entries.entrySet()) {
        zip.putNextEntry(new ZipEntry(entry.getKey()));
        zip.write(entry.getValue().getBytes(UTF_8));
      }
    }
    return file;
  }

  @Test
  void anExportedPackImportsWholeAndOverwritesNothing() {
    Path zip = folder.resolve("gift.zip");
    assertThat(run("export", "campaign", "--to", zip).status()).isZero();
    assertThat(run("import", zip, zip).status()).isZero();
    for (String copy : List.of("gift", "gift 2")) {
      assertThat(
              PackFiles.read(LevelType.LEVELS, folder.resolve("home/levels").resolve(copy))
                  .levels())
          .isEqualTo(ShippedPacks.campaign(LevelType.LEVELS).levels());
    }
  }

  @Test
  void entriesWithFoldersInTheirNamesStayInsideThePack() throws IOException {
    assertThat(
            run(
                    "import",
                    zip(
                        Map.of(
                            "../../a.level",
                            "[bricks]\nR",
                            "x\\A.level",
                            "[bricks]\nRR",
                            "notes.exe",
                            "x")))
                .status())
        .isZero();
    try (Stream<Path> files = Files.walk(folder)) {
      assertThat(files.filter(file -> Files.isRegularFile(file) && !PackZip.isZip(file)))
          .hasSize(3)
          .allMatch(file -> file.getParent().endsWith("home/levels/gift"));
    }
  }

  @Test
  void oversizedEmptyAndBrokenZipsAreRefusedByName() throws IOException {
    assertThat(run("import", zip(Map.of("a.level", ".".repeat(2 << 20)))).err())
        .contains("'a.level' is over the limit of 1 MB");
    assertThat(run("import", zip(Map.of("a.txt", "x"))).err()).contains("holds no .level or");
    Disk.write(folder.resolve("gift.zip"), "not a zip");
    assertThat(run("import", folder.resolve("gift.zip")))
        .matches(shell -> shell.status() == 1 && shell.err().contains("not a whole zip"));
    assertThat(Disk.list(folder.resolve("home/levels"))).isEmpty();
  }
}
