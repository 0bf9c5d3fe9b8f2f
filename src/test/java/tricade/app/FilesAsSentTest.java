package tricade.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tricade.bricks.level.Level;
import tricade.bricks.level.text.LevelType;
import tricade.content.PackIndex;
import tricade.editor.bricks.picture.PictureFile;
import tricade.store.Disk;
import tricade.store.pack.PackFiles;

/** Files as people really send them. */
class FilesAsSentTest {
  private static final Path CASES = Path.of("src/test/resources/cases");

  @TempDir Path folder;

  private Shell run(Object... arguments) {
    return Shell.run(folder.resolve("home"), "", arguments);
  }

  private String show(String name) {
    return run("show", CASES.resolve(name)).out();
  }

  private List<String> installed() {
    Path levels = folder.resolve("home/levels");
    return Disk.list(levels).stream()
        .sorted()
        .map(name -> PackFiles.read(LevelType.LEVELS, levels.resolve(name)))
        .map(pack -> pack.name() + pack.levels().stream().map(Level::name).toList())
        .toList();
  }

  @Test
  void chatsAndSpreadsheetsAreUnderstood() {
    assertThat(show("fence.level"))
        .contains("ball_speed: 600", "SSSSSSSS\n..RRXR..")
        .isEqualTo(show("offsetB.level"));
    assertThat(show("twocell-FALSE.level"))
        .contains("name: Hello, World", "ball_speed: 1200", "drops: 25")
        .doesNotContain("boss");
    assertThat(run("check", CASES.resolve("typo-key.level")).out())
        .contains("did you mean 'ball_speed'?");
    assertThat(run("check", CASES.resolve("bosswall.level")).out())
        .contains("no ball can reach the Idol");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "collide.zip | collide[two, three, one]",
        "twopacks.zip | PackA[A2, A1] PackB[B1, B2]"
      })
  void aZipKeepsEveryLevelAndPack(String zip, String packs) {
    assertThat(run("import", CASES.resolve(zip)).status()).isZero();
    assertThat(String.join(" ", installed())).isEqualTo(packs);
  }

  @Test
  void longNamesKeepTheirOrderAndAZippedSetIsInstalled() {
    assertThat(run("import", CASES.resolve("longnames.zip"), CASES.resolve("set.zip")).status())
        .isZero();
    assertThat(
            PackFiles.read(LevelType.LEVELS, folder.resolve("home/levels/longnames"))
                .parsedLevels())
        .extracting(parsed -> Disk.name(Path.of(parsed.file())).substring(0, 2))
        .containsExactly("Th", "Th", "Ab");
    assertThat(installed()).hasSize(2);
  }

  @ParameterizedTest
  @CsvSource({"crc.zip, is damaged", "broken.zip, no level of 'broken' can be read"})
  void aBadZipInstallsNothing(String zip, String cause) {
    assertThat(run("import", CASES.resolve(zip)))
        .matches(shell -> shell.status() == 1 && shell.err().contains(cause));
    assertThat(installed()).isEmpty();
  }

  @Test
  void aFolderKeepsItsOrderWhateverItsFilesAreCalled() {
    Path pack = folder.resolve("pack");
    Disk.write(pack.resolve("z.LEVEL.txt"), "name: 1\n[bricks]\nR");
    Disk.write(pack.resolve("#1 y.level"), "name: 2\n[bricks]\nR");
    Disk.write(pack.resolve("a.level"), "name: 3\n[bricks]\nR");
    Disk.write(pack.resolve("notes.doc"), "x");
    Disk.write(pack.resolve("Pack.TXT"), "name: P\nz.level\n#1 y.level\n# a.level");
    assertThat(PackFiles.read(LevelType.LEVELS, pack).levels())
        .extracting(Level::name)
        .containsExactly("1", "2", "3");
    assertThat(run("import", pack).out()).contains("Left out, as no levels: 'notes.doc'");
    assertThat(installed()).containsExactly("P[1, 2, 3]");
    assertThat(
            PackIndex.read(
                    "Zoë.level\nAct 2: c.level".getBytes(StandardCharsets.UTF_8), new ArrayList<>())
                .arrange(List.of("A.level", "Act 2: c.level", "Zoe\u0308.level")))
        .containsExactly("Zoe\u0308.level", "Act 2: c.level", "A.level");
  }

  @Test
  void aPictureGivesTheSameLevelHoweverItIsEncoded() {
    assertThat(show("dark-grey-on-white.png")).contains("DDDDD");
    assertThat(show("disc-grey.png")).containsPattern("D{4}").isEqualTo(show("disc-rgb.png"));
    assertThat(show("offset.gif")).contains("RRR").isEqualTo(show("offset.png"));
    assertThat(PictureFile.read(CASES.resolve("phone-exif6.jpg")))
        .matches(picture -> picture.getHeight() > picture.getWidth());
  }

  @Test
  void anExportReplacesOnlyAnEarlierOneAndNeverItsSource() {
    Path mine = folder.resolve("mine.level");
    Path other = folder.resolve("other");
    Disk.write(mine, "[bricks]\nR");
    Disk.write(other, "a letter");
    assertThat(run("export", mine, "--to", mine, "--force").err())
        .contains("it is what is being exported");
    assertThat(run("export", folder, "--to", mine, "--force").status()).isEqualTo(1);
    assertThat(run("export", mine, "--to", other).err()).contains("--force");
    assertThat(mine).hasContent("[bricks]\nR");
    assertThat(other).hasContent("a letter");
    assertThat(run("export", mine, "--to", other, "--force").status()).isZero();
    for (Path target : List.of(other, folder.resolve("a.zip"), folder.resolve("a.zip"))) {
      assertThat(run("export", "campaign", "--to", target).status()).isZero();
    }
  }
}
