package tricade.app;

import static java.awt.event.KeyEvent.VK_DOWN;
import static java.awt.event.KeyEvent.VK_ENTER;
import static java.awt.event.KeyEvent.VK_ESCAPE;
import static java.awt.event.KeyEvent.VK_F2;
import static java.awt.event.KeyEvent.VK_F4;
import static java.awt.event.KeyEvent.VK_LEFT;
import static java.awt.event.KeyEvent.VK_RIGHT;
import static java.awt.event.KeyEvent.VK_TAB;
import static java.awt.event.KeyEvent.VK_UP;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tricade.bricks.BricksWorld;
import tricade.bricks.level.text.LevelWriter;
import tricade.core.Medal;
import tricade.gfx.Palette;
import tricade.input.PadKey;
import tricade.play.record.Bookmarks;
import tricade.play.record.LevelRecords;
import tricade.play.record.Ratings;
import tricade.play.record.Ratings.Rating;
import tricade.store.Disk;
import tricade.testing.Desktop;
import tricade.testing.Homes;
import tricade.testing.Levels;

/** What the list of levels remembers, and how it sorts. */
class LevelListTest {
  /** The packs are listed as Campaign, Sampler, Arenas, My levels, Caves, Hills and Fixture. */
  private static final Map<String, String> GRIDS =
      Map.of("Caves/a", "R", "Caves/b", "RR", "Caves/c", "RRR", "Hills/d", "GGGG");

  @TempDir Path home;

  @BeforeEach
  void installPacks() {
    GRIDS.forEach(
        (name, grid) ->
            Disk.write(
                home.resolve("levels/" + name + ".level"), "enemies: none\n[bricks]\n" + grid));
  }

  private Player open() {
    return listed(new Player(home).choose("LEVELS"));
  }

  private static Player listed(Player player) {
    player.tick(1);
    Player.awaitLevelScans();
    return player.tick(1);
  }

  private static String fingerprint(String name) {
    return LevelWriter.fingerprint(Levels.of(GRIDS.get(name)));
  }

  /** The pack and the name of the level that Enter starts. */
  private static String played(Player player) {
    player.press(VK_ENTER);
    BricksWorld world = (BricksWorld) player.session().world();
    return player.session().setup().packName()
        + "/"
        + world.levels().get(player.session().setup().level() - 1).name();
  }

  private static Bookmarks.OfGame bookmarks(Player player) {
    return player.files.bookmarks().of(player.wiring.game("bricks"));
  }

  private static Player pointAt(Player player, int x, int y) {
    player.input.pointerAt(2 * x, 2 * y);
    return player;
  }

  @Test
  void itOpensWhereItWasLeftEvenInAnotherLaunchAndAMovedHome() {
    open().press(VK_LEFT, VK_DOWN, VK_DOWN, VK_DOWN, VK_DOWN, VK_RIGHT, VK_RIGHT).runner.close();
    Disk.write(home.resolve("levels/Caves/a2.level"), "[bricks]\nB");
    Disk.write(home.resolve("levels/Alps/e.level"), "[bricks]\nB");
    Path moved = home.resolve("moved");
    Homes.copy(home.resolve("levels"), moved.resolve("levels"));
    Homes.write(moved.resolve("bookmarks.json"), Homes.text(home.resolve("bookmarks.json")));
    assertThat(played(listed(new Player(moved).choose("LEVELS")))).isEqualTo("Caves/b");
  }

  @Test
  void aLevelThatWasSearchedForIsStillChosenWithoutTheSearch() {
    Player player = open().type("hills").press(VK_ESCAPE, VK_ESCAPE);
    assertThat(played(listed(player.choose("LEVELS")))).isEqualTo("Hills/d");
  }

  @Test
  void aSearchInCapitalsFindsASharpS() {
    Disk.write(home.resolve("levels/Alps/e.level"), "name: Großglockner\n[bricks]\nB");
    assertThat(played(open().type("GROSSG"))).isEqualTo("Alps/Großglockner");
  }

  @Test
  void theFavouritesAreWholePacksAndSingleLevels() {
    Player player = open().type("caves").press(VK_RIGHT, VK_RIGHT, VK_F2, VK_ESCAPE);
    player.type("hills").choose("★ PACK").choose("★ LEVEL").choose("★ LEVEL").runner.close();
    assertThat(bookmarks(new Player(home)).favourites())
        .containsExactly("own/Caves/c.level", "content/" + fingerprint("Caves/c"), "own/Hills");
    Disk.move(home.resolve("levels/Caves/c.level"), home.resolve("levels/Caves/renamed.level"));
    assertThat(played(open().press(VK_TAB, VK_LEFT, VK_UP))).isEqualTo("Caves/renamed");
  }

  @Test
  void aRightClickStarsALevelOfASetAndAClickOpensTheTab() {
    Player player = open().type("fixture");
    pointAt(player, 350, 70).input.rightClick();
    assertThat(bookmarks(player.tick(1)).favourites()).containsExactly("installed/Fixture/2");
    pointAt(player.press(VK_ESCAPE, VK_LEFT), 70, 50).input.button(true);
    player.input.button(false);
    assertThat(played(player.tick(1).press(VK_DOWN))).isEqualTo("Fixture/# 2");
  }

  @Test
  void theRecentPacksComeLatestFirstAndAPadGetsThere() {
    Player first = open();
    Player second = open();
    played(first.type("caves"));
    played(second.type("hills"));
    assertThat(bookmarks(new Player(home)).recent()).containsExactly("own/Hills", "own/Caves");

    Player player = open().press(PadKey.LEFT_SHOULDER, PadKey.LEFT, PadKey.DOWN, PadKey.NORTH);
    assertThat(bookmarks(player).favourites()).containsExactly("own/Caves");
  }

  @ParameterizedTest
  @CsvSource({"1, Caves/b", "2, Caves/c", "3, Caves/c", "4, Caves/a"})
  void itSortsByRatingsThatWereStored(int presses, String first) {
    Ratings.FORMAT.write(
        home.resolve("ratings.json"),
        new Ratings.Stored(
            Map.of(
                "bricks " + fingerprint("Caves/a"), new Rating(1, 900),
                "bricks " + fingerprint("Caves/b"), new Rating(0, 800),
                "bricks " + fingerprint("Caves/c"), new Rating(2, 700))));
    Player player = open().type("caves").tick(15);
    awaitRater();
    player.tick(1);
    IntStream.range(0, presses).forEach(i -> player.press(VK_F4));
    assertThat(played(player)).isEqualTo(first);
    awaitRater();
  }

  @Test
  void aLevelThatEndsAtOnceIsNotTheShortest() {
    Ratings.FORMAT.write(
        home.resolve("ratings.json"),
        new Ratings.Stored(
            Map.of(
                "bricks " + fingerprint("Caves/a"), new Rating(0, 0),
                "bricks " + fingerprint("Caves/b"), new Rating(0, 5),
                "bricks " + fingerprint("Caves/c"), new Rating(0, 9))));
    Player player = open().type("caves").tick(15);
    awaitRater();
    assertThat(played(player.tick(1).press(VK_F4, VK_F4, VK_F4))).isEqualTo("Caves/b");
    awaitRater();
  }

  @Test
  void theBotRatesTheChosenPackAndStopsWhenTheListIsLeft() {
    Player player = open().type("hills");
    Desktop.await("a rating", () -> rating(player.tick(1), "Hills/d").isPresent());
    player.press(VK_ESCAPE, VK_ESCAPE);
    awaitRater();
    player.tick(60);
    assertThat(isRating()).isFalse();
    assertThat(rating(new Player(home), "Hills/d")).isEqualTo(rating(player, "Hills/d"));
    assertThat(rating(player, "Hills/d").orElseThrow().seconds()).isPositive();
  }

  @Test
  void aBarShowsHowMuchOfAPackIsCleared() {
    LevelRecords.FORMAT.write(
        home.resolve("records.json"),
        new LevelRecords.Stored(
            Map.of(
                "bricks normal " + fingerprint("Caves/b"),
                new LevelRecords.Best(Medal.GOLD, 600, 9))));
    Player player = open().type("caves");
    long lit = IntStream.range(16, 161).filter(x -> player.frame.at(x, 76) == Palette.SKY).count();
    assertThat(lit).isEqualTo(145 / 3);
  }

  private static Optional<Rating> rating(Player player, String name) {
    return player.files.ratings().of(player.wiring.game("bricks"), fingerprint(name));
  }

  private static boolean isRating() {
    return Thread.getAllStackTraces().keySet().stream()
        .anyMatch(thread -> thread.getName().equals("level rating"));
  }

  private static void awaitRater() {
    Desktop.await("the bot rests", () -> !isRating());
  }
}
