package tricade.app;

import static java.awt.event.KeyEvent.VK_ENTER;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tricade.bricks.level.Level;
import tricade.bricks.level.text.LevelType;
import tricade.bricks.view.LevelPicture;
import tricade.content.ContentType;
import tricade.content.Pack;
import tricade.content.PackIndex;
import tricade.content.PackIndex.About;
import tricade.content.RunContent;
import tricade.gfx.Bitmap;
import tricade.play.Game;
import tricade.play.GameLevels;
import tricade.play.replay.Replay;
import tricade.play.replay.ReplayPlayer;
import tricade.play.run.Session;
import tricade.store.Disk;
import tricade.store.pack.PackFiles;
import tricade.store.pack.ShippedPacks;

class PackAboutTest {
  private static final About ABOUT =
      new About("夜空: #1 <b>, see Sun.level", "Moon.level", "voyage-hive");

  @TempDir Path home;

  private static PackIndex index(String text) {
    return PackIndex.read(text.getBytes(UTF_8), new ArrayList<>());
  }

  private Path write(String name, About about) {
    Path folder = home.resolve(name);
    Disk.write(folder.resolve("Moon.level"), "name: Moon\n[bricks]\nWWW");
    Disk.write(folder.resolve("Sun.level"), "name: Sun\nboss: idol\n[bricks]\nYY");
    Disk.write(
        folder.resolve(PackIndex.FILE),
        new PackIndex("Night Sky", "", List.of("Sun.level"), List.of()).withAbout(about).text());
    return folder;
  }

  private static Pack<Level> read(Path folder) {
    return PackFiles.read(LevelType.LEVELS, folder);
  }

  @Test
  void theKeysAreReadAndAreNoLevels() {
    PackIndex index = index(PackIndex.NONE.withAbout(ABOUT).withOrder(List.of("a.level")).text());
    assertThat(index.about()).isEqualTo(ABOUT);
    assertThat(index.order()).containsExactly("a.level");
    assertThat(index("name: Old\nsong:").about()).isEqualTo(About.NONE);
  }

  @Test
  void changingThemLeavesAllOtherLinesInPlace() {
    PackIndex index = index("# tune\nSong = boss\nmood: calm\ncover: a\nsong: title");
    assertThat(index.withAbout(new About("Two\nlines", "", "bricks")).otherLines())
        .containsExactly("# tune", "song: bricks", "mood: calm", "description: Two lines");
  }

  @Test
  void anUnknownSongAndAMissingCoverAreWarnings() {
    Path folder = write("sky", new About("", "Star.level", "voyage-hiv"));
    Shell shell = Shell.run(home, "", "check", folder);
    assertThat(shell.status()).isZero();
    assertThat(shell.out())
        .contains(
            "warning: its cover 'Star.level' is not in the folder",
            "warning: unknown song 'voyage-hiv'; did you mean 'voyage-hive'?",
            "errors=0 warnings=2");
    assertThat(read(folder).cover()).isEmpty();
    assertThat(read(folder).carried().song()).isEmpty();
    assertThat(RunContent.restore(RunContent.NONE.withSong("later").snapshot()).song()).isEmpty();
  }

  @Test
  void exportAndImportKeepAllThree() {
    Path zip = home.resolve("gift.zip");
    Shell.run(home, "", "export", write("sky", ABOUT), "--to", zip);
    Shell.run(home, "", "import", zip, zip);
    assertThat(read(home.resolve("levels/gift")).about()).isEqualTo(ABOUT);
    assertThat(read(home.resolve("levels/gift 2")).about()).isEqualTo(ABOUT);
  }

  @Test
  void theCoverFollowsAFileThatIsRenamedOnTheWay() {
    Path folder = write("sky", ABOUT.withCover("-star"));
    Disk.write(folder.resolve("-star.level"), "name: Star\n[bricks]\nC");
    Path zip = home.resolve("gift.zip");
    Shell.run(home, "", "export", "sampler", "--to", zip);
    Shell.run(home, "", "import", folder, zip);
    assertThat(read(home.resolve("levels/sky")).about()).isEqualTo(ABOUT.withCover("star.level"));
    Pack<Level> sampler = ShippedPacks.read(LevelType.LEVELS, "levels/sampler");
    assertThat(read(home.resolve("levels/gift")).about())
        .isEqualTo(sampler.about().withCover("4 Fireworks.level"));
  }

  @Test
  void theSongPlaysInTheRunAfterContinueAndInItsReplay() {
    Path folder = write("sky", ABOUT);
    Player player = new Player(home).start("bricks", setup -> setup.withLevels(read(folder), 1));
    assertThat(player.session().view().song()).isEqualTo("voyage-hive");
    player.playWell(200).runner.close();
    Disk.deleteFolder(folder);

    Session continued = new Player(home).choose("CONTINUE").tick(31).press(VK_ENTER).session();
    assertThat(continued.view().song()).isEqualTo("voyage-hive");
    ReplayPlayer replay =
        new ReplayPlayer(player.wiring.games(), Replay.parse(Replay.of(continued).bytes()));
    replay.seek(100);
    assertThat(replay.session().view().song()).isEqualTo("voyage-hive");
    assertThat(new Player(home).start("bricks").session().view().song()).isEqualTo("bricks");
  }

  @Test
  void everyShippedPackHasADescriptionAndACover() {
    for (ContentType<?> type : Game.contentTypes(new Player(home).wiring.games())) {
      for (Pack<?> pack : ShippedPacks.all(type)) {
        assertThat(pack.about().description()).as(pack.name()).isNotEmpty();
        assertThat(pack.cover()).as(pack.name()).isPresent();
      }
    }
  }

  @Test
  void theLevelsScreenShowsTheCoverAboveLevelsThatCanStillBeClicked() {
    Path folder = write("levels/sky", new About("long ".repeat(100_000), "Moon.level", ""));
    Player player = new Player(home).choose("LEVELS").type("night sky");
    Player.awaitLevelScans();
    player.tick(1);

    Bitmap shown = new Bitmap(GameLevels.THUMBNAIL_WIDTH, GameLevels.THUMBNAIL_HEIGHT);
    shown.draw(player.frame, -190, -52);
    Bitmap moon = new Bitmap(shown.width, shown.height);
    LevelPicture.thumbnail(moon, read(folder).levels().get(1), 0, 0);
    assertThat(shown.pixels).isEqualTo(moon.pixels);

    player.input.pointerAt(2 * 350, 2 * 160);
    player.input.button(true);
    player.input.button(false);
    assertThat(player.tick(1).press(VK_ENTER).session().setup().level()).isEqualTo(2);
  }
}
