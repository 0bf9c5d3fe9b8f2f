package tricade.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.event.KeyEvent;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tricade.blaster.stage.Stage;
import tricade.blaster.stage.StageType;
import tricade.content.ContentType;
import tricade.content.Pack;
import tricade.content.RunContent;
import tricade.core.LevelResult;
import tricade.core.Medal;
import tricade.play.Daily;
import tricade.play.Game;
import tricade.play.Setup;
import tricade.store.Disk;
import tricade.store.Home;
import tricade.store.pack.PackFiles;
import tricade.store.pack.PackImport;
import tricade.testing.Shooters;
import tricade.testing.TestGames;

/** A player's own stage or world, from the file to the replay. */
class OwnShooterLevelsTest {
  @TempDir Path folder;

  private Path home() {
    return folder.resolve("home");
  }

  private Path write(String name, String text) {
    Disk.write(folder.resolve(name), text);
    return folder.resolve(name);
  }

  @ParameterizedTest
  @CsvSource({"blaster, stage", "invaders, waves"})
  void itIsWonAndItsReplayPlaysInAHomeWithoutTheFile(String game, String kind) throws IOException {
    Path file = write("own." + kind, Shooters.manualExample(kind));
    Path replay = folder.resolve("own.replay");

    Shell run =
        Shell.run(
            home(),
            "set players 2; bot on; wait 9000; status; record " + replay,
            "run",
            game,
            "--level",
            file);
    Files.delete(file);

    assertThat(run.out()).contains("state=won");
    Shell verified = Shell.run(folder.resolve("other"), "", "replay", replay, "--verify");
    assertThat(verified.err()).isEmpty();
    assertThat(run.out()).contains(verified.out());
  }

  @Test
  void aPackWithItsOwnPathsAndBossesIsCheckedExportedAndImportedWhole() {
    write("raid/paths.txt", "mine 300,-50 500,780");
    write("raid/bosses.txt", "[boss pet]\nbody boulder strength=9\nattack a\nring");
    write("raid/1.stage", "2 scout 4 mine\nboss pet");
    Path raid = write("raid/2.stage", "2 wasp 4 mine\nboss none").getParent();
    Path zip = folder.resolve("raid.zip");

    assertThat(Shell.run(home(), "", "check", "--bot", raid).out())
        .isEqualTo("levels=2 bricks=0 errors=0 warnings=0 cleared=2 uncleared=0\n");
    assertThat(Shell.run(home(), "", "export", raid, "--to", zip).err()).isEmpty();
    assertThat(Shell.run(home(), "", "import", zip).out()).contains("(2 stages)");

    assertThat(Shell.run(home(), "", "show", home().resolve("levels/raid")).out())
        .contains("path mine 300,-50 500,780", "[boss pet]")
        .isEqualTo(Shell.run(home(), "", "show", raid).out());
  }

  @ParameterizedTest
  @CsvSource({"1, waves", "2, stage"})
  void itIsFoundInTheListAndItsRunIsContinuedWithoutTheFile(int card, String kind)
      throws IOException {
    Path file =
        write(
            "home/levels/own." + kind,
            Shooters.manualExample(kind).replaceFirst("title .*", "title Zanzibar"));
    Player player = new Player(home()).choose("LEVELS", card).type("zanz");
    Player.awaitLevelScans();
    player.tick(1).press(KeyEvent.VK_ENTER);
    String tick = player.playWell(400).press(KeyEvent.VK_ESCAPE).status("tick");
    Files.delete(file);

    Player later = new Player(home()).choose("CONTINUE").tick(31).press(KeyEvent.VK_ENTER);

    assertThat(later.session().setup().packName()).isEqualTo("Zanzibar");
    assertThat(later.status("tick")).isEqualTo(tick);
  }

  @Test
  void aLevelThatIsOpenedTwiceIsInstalledOnce() {
    Path file = write("own.stage", "3 scout 5 swoop");
    List<ContentType<?>> types = Game.contentTypes(TestGames.ALL);
    Home home = new Home(home());
    assertThat(PackImport.alreadyInstalled(file, home, types)).isEmpty();

    Path installed = PackImport.install(file, home, types).packs().get(0).path();

    assertThat(PackImport.alreadyInstalled(file, home, types).orElseThrow().path())
        .isEqualTo(installed);
    assertThat(PackImport.alreadyInstalled(write("own.stage", "3 scout 6 swoop"), home, types))
        .isEmpty();
  }

  @Test
  void aMistypedCommandIsNotTakenForAFile() {
    Shell shell = Shell.run(home(), "", "chekc");

    assertThat(shell.status()).isEqualTo(2);
    assertThat(shell.err()).contains("'check'");
  }

  @Test
  void pastALimitComesARefusalInASmallHeap() throws IOException, InterruptedException {
    List<Path> files =
        List.of(
            write("large.stage", "1 scout\n".repeat(4_000_000)),
            write("lines.stage", "1 scout\n".repeat(4001)),
            write("crowd.stage", "1 scout 200 side=both\n".repeat(101)),
            write("waves.waves", "wave\ncrab\n".repeat(401)),
            write("crowd.waves", "crab 300\n".repeat(3)));
    ProcessBuilder builder =
        Shell.process(
            home(),
            Stream.concat(Stream.of("check"), files.stream().map(Path::toString))
                .toArray(String[]::new));
    builder.command().add(1, "-Xmx128m");

    Process process = builder.redirectErrorStream(true).start();
    List<String> lines = process.inputReader().lines().toList();

    assertThat(process.waitFor()).isEqualTo(1);
    assertThat(lines.subList(0, lines.size() - 1))
        .hasSameSizeAs(files)
        .allMatch(line -> line.contains("over the limit of"));
  }

  @ParameterizedTest
  @CsvSource({"blaster", "invaders"})
  void dailyRecordsAreKeptForEachLevelAndTwist(String id) {
    Game game = TestGames.named(id);
    LevelResult first = new LevelResult(1, "", 1, 1, 0, 0, Medal.BRONZE);
    Map<String, Set<String>> playedByName = new HashMap<>();

    for (int day = 0; day < 40; day++) {
      Setup setup = Daily.setup(LocalDate.of(2027, 1, 1).plusDays(day)).forNewRun(game);
      RunContent content = setup.content(game);
      playedByName
          .computeIfAbsent(game.recordName(setup, first), name -> new HashSet<>())
          .add(content.twist() + content.levels().get(0));
    }

    assertThat(playedByName.values()).hasSizeGreaterThan(8).allMatch(played -> played.size() == 1);
  }

  @Test
  void twoFilesOfOneTitleArePacksOfDifferentNames() {
    write("levels/out.stage", "title Easy\n3 scout 5 swoop");
    Pack<Stage> loose =
        PackFiles.read(
            StageType.STAGES,
            write("levels/out 2.stage", "title Easy\n3 wasp 5 swoop").getParent());

    assertThat(loose.parsedLevels())
        .extracting(parsed -> loose.single(parsed).name())
        .containsExactly("Easy", "Easy (out 2)");
  }

  @Test
  void anExportOfAMixedFolderTellsOfEveryKindAndEveryBrokenFile() {
    write("home/levels/good.stage", "3 scout 5 swoop");
    write("home/levels/bad.stage", "3 scuot");
    write("home/levels/good.waves", "crab 8");

    Shell shell = Shell.run(home(), "", "export", "My levels", "--to", folder.resolve("my.zip"));

    assertThat(shell.out()).contains("(1 world, 1 stage)");
    assertThat(shell.err()).contains("bad.stage:1: error");
    assertThat(shell.status()).isEqualTo(1);
  }

  @Test
  void checkSaysWhatItHasNotLookedAt() {
    Path paths = write("levels/pack/paths.txt", "mine 1,1");
    write("levels/pack/a.stage", "3 scout 5 swoop");
    Path levels = write("levels/b.stage", "3 scout 5 swoop").getParent();

    assertThat(Shell.run(home(), "", "check", levels).err()).contains("pack was not checked");
    assertThat(Shell.run(home(), "", "check", paths).out()).contains("check its folder");
  }
}
