package tricade.app;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;
import static tricade.language.Messages.msg;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.awt.event.KeyEvent;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import tricade.bricks.level.Brick;
import tricade.bricks.level.Capsule;
import tricade.bricks.level.Cell;
import tricade.bricks.level.Level;
import tricade.bricks.level.text.LevelType;
import tricade.bricks.level.text.LevelWriter;
import tricade.content.FileNames;
import tricade.content.Pack;
import tricade.content.Spot;
import tricade.core.Difficulty;
import tricade.core.Medal;
import tricade.core.Resources;
import tricade.core.Rng;
import tricade.editor.Preferences;
import tricade.editor.shell.document.Drafts;
import tricade.editor.shell.document.Trash;
import tricade.play.Game;
import tricade.play.Setup;
import tricade.play.record.Bookmarks;
import tricade.play.record.LevelRecords;
import tricade.play.record.MedalScores;
import tricade.play.record.Ratings;
import tricade.play.replay.Replay;
import tricade.play.replay.ReplayPlayer;
import tricade.play.run.SavedRun;
import tricade.play.run.Session;
import tricade.play.save.Progress;
import tricade.store.Board;
import tricade.store.Disk;
import tricade.store.Format;
import tricade.store.Home;
import tricade.store.HomePaths;
import tricade.store.Score;
import tricade.store.Scores;
import tricade.store.WriteQueue;
import tricade.store.pack.Library;
import tricade.store.pack.PackFiles;
import tricade.testing.TestGames;

/** What a player stored with any release has to open in every later one. Never edit the samples. */
class StoredFormatsTest {
  private static final Path SAMPLES = Path.of("src/test/resources/formats");

  @TempDir Path home;

  private void install(String sample, String path) {
    Disk.write(home.resolve(path), sample(sample));
  }

  private static byte[] sample(String name) {
    return Disk.read(SAMPLES.resolve(name), 1 << 20);
  }

  @Test
  void aPackOfLevelsOpens() {
    install("1.level", "levels/pack/a.level");
    install("1.level", "levels/pack/b.level");
    install("pack-1.txt", "levels/pack/pack.txt");
    Pack<Level> pack = new Library<>(LevelType.LEVELS, new Home(home)).find("Sample pack");
    assertThat(pack.parsedLevels())
        .extracting(parsed -> FileNames.stem(parsed.file()))
        .containsExactly("b", "a");
    // A pack's list leaves comments out, so the file is read again, as it is for editing.
    Path first = Disk.path(pack.parsedLevels().get(0).file());
    assertThat(
            LevelWriter.withComments(PackFiles.readLevel(LevelType.LEVELS, first).levelOrThrow()))
        .isEqualTo(new String(sample("1.level"), UTF_8));
    assertThat(pack.levels().get(0).layout().at(new Spot(7, 2)))
        .isEqualTo(new Cell(Brick.WALL, Capsule.WIDEN));
  }

  @Test
  void settingsScoresHistoryAndProgressOpen() {
    Stream.of("settings", "scores", "history", "progress")
        .forEach(name -> install(name + "-1.json", name + ".json"));
    Player player = new Player(home);
    assertThat(player.files.settings())
        .extracting("musicVolume", "difficulty", "scanlines")
        .containsExactly(30, Difficulty.HARD, true);
    assertThat(player.files.scores().ranking(new Board("invaders", "siege", "", Difficulty.EASY)))
        .extracting(Score::name, Score::points)
        .containsExactly(org.assertj.core.api.Assertions.tuple("ZOË", 1230));
    assertThat(
            player
                .press(
                    KeyEvent.VK_F1,
                    KeyEvent.VK_UP,
                    KeyEvent.VK_ENTER,
                    KeyEvent.VK_F1,
                    KeyEvent.VK_J)
                .status("paddle_x"))
        .isEqualTo("627");
    assertThat(player.files.progress().reached(player.wiring.game("bricks"), "arcade"))
        .isEqualTo(7);
    assertThat(player.wiring.notices().waiting()).isEmpty();
  }

  @Test
  void aVersionOneRunOpensWithEveryValue() {
    Game bricks = TestGames.named("bricks");
    Path again = home.resolve("again.json");
    SavedRun.format(bricks)
        .write(
            again,
            Session.restore(bricks, SavedRun.format(bricks).parse(sample("continue-1.json")))
                .save());
    List<String> kept =
        leaves(JsonParser.parseString(new String(Disk.read(again, 1 << 20), UTF_8)));
    List<String> stored =
        leaves(JsonParser.parseString(new String(sample("continue-1.json"), UTF_8)));
    kept.forEach(stored::remove);
    assertThat(stored).isEmpty();
  }

  private static List<String> leaves(JsonElement json) {
    Stream<JsonElement> parts =
        json instanceof JsonObject object
            ? object.asMap().values().stream()
            : json instanceof JsonArray array ? array.asList().stream() : null;
    return new ArrayList<>(
        parts == null
            ? List.of(json.toString())
            : parts.flatMap(part -> leaves(part).stream()).toList());
  }

  @ParameterizedTest
  @CsvSource({
    "bricks,tick=170 state=playing level=1 score=47 lives=3 paddle_x=782.58 paddle_width=96 paddle_speed=480 balls=3 held=0 ball_x=655.48 ball_y=550.31 ball_speed=500 ball_angle=315 bricks=28 enemies=1 effects=laser boss_hits=12",
    "invaders,tick=430 state=playing level=1 score=150 lives=3 player_x=870.72 shots=1 enemy_shots=1 invaders=42 formation_x=721 formation_y=216 direction=right",
    "blaster,tick=420 state=playing level=4 score=160 lives=12"
  })
  void aVersionTwoRunOpens(String game, String status) {
    assertThat(
            Shell.run(
                    home,
                    "load " + SAMPLES.resolve("run-2-" + game + ".json") + "; status",
                    "run",
                    game)
                .out())
        .contains(status);
  }

  @ParameterizedTest
  @CsvSource({
    "bricks, score=11 lives=4",
    "invaders, score=210 lives=3",
    "blaster, score=290 lives=3"
  })
  void aVersionThreeRunOpens(String game, String status) {
    assertThat(
            Shell.run(
                    home,
                    "load " + SAMPLES.resolve("run-3-" + game + ".json") + "; status",
                    "run",
                    game)
                .out())
        .contains("tick=700", status);
  }

  @Test
  void aVersionTwoReplayAndTheDailyMedalsOpen() {
    ReplayPlayer playback =
        new ReplayPlayer(
            List.of(TestGames.named("bricks")), Replay.parse(sample("replay-2.replay")));
    playback.seek(playback.length());
    assertThat(playback.session().statusLine()).contains("tick=700", "score=11 lives=4");
    install("daily-1.json", "daily.json");
    assertThat(
            new Player(home)
                .files
                .dailyMedals()
                .of(TestGames.named("blaster"), LocalDate.of(2027, 1, 2)))
        .contains(new MedalScores(11_570, 87_360, 90_540));
  }

  @Test
  void raisingOneFormatLeavesTheOthersAloneAndMigratesItsOwnFiles() {
    record Renamed(int furthest) {}
    Format<Renamed> raised =
        Format.ofFields(
            msg("a record of progress"),
            Renamed.class,
            older -> {
              older.add("furthest", older.remove("round"));
              return older;
            });
    Path file = home.resolve("progress.json");
    raised.write(file, raised.parse(sample("progress-1.json")));
    assertThat(raised.read(file)).isEqualTo(new Renamed(7));
    assertThat(file).content().contains("\"format\": 2");
    assertThatThrownBy(() -> Progress.FORMAT.read(file))
        .hasMessageEndingWith("is from a newer Tricade");
    assertThat(Scores.FORMAT.parse(sample("scores-1.json")).runs()).hasSize(1);
  }

  @Test
  void aDraftAndTheEditorsLayoutOpen() {
    install("draft-1.json", "drafts/a.json");
    assertThat(new Drafts(new Home(home), Assertions::fail).orphans())
        .singleElement()
        .matches(orphan -> orphan.document().title().equals("Half done"));
    assertThat(
            Preferences.format(new HomePaths(new Home(home)))
                .parse(sample("editor-1.json"))
                .levels()
                .get(0)
                .place()
                .width())
        .isEqualTo(560);
  }

  @Test
  void aDraftAndALayoutOfVersionTwoNameFilesFromTheHomeFolder() {
    install("1.level", "levels/Caves/a.level");
    install("draft-2.json", "drafts/a.json");
    Path level = home.resolve("levels/Caves/a.level");
    assertThat(new Drafts(new Home(home), Assertions::fail).orphans())
        .singleElement()
        .returns("Half done", orphan -> orphan.document().title())
        .matches(orphan -> orphan.document().isFile(level));
    HomePaths paths = new HomePaths(new Home(home));
    Preferences layout = Preferences.format(paths).parse(sample("editor-2.json"));
    assertThat(paths.fromStored(layout.levels().get(0).file())).contains(level);
    assertThat(layout.recent()).containsExactly("levels/Caves/a.level", "/srv/levels/b.level");
  }

  @Test
  void aDraftOfVersionThreeOpensWithoutItsPack() {
    install("draft-3.json", "drafts/a.json");
    assertThat(
            new Drafts(new Home(home), Assertions::fail)
                .orphans()
                .get(0)
                .document()
                .source()
                .text())
        .contains("3 scout 5 ours", "path ours 100,-50 900,800");
  }

  @Test
  void scoresAreWrittenInAVersionThatReleaseOneRefuses() {
    assertThat(Scores.FORMAT.parse(sample("scores-2.json")).runs())
        .extracting(Score::name, score -> score.board().players())
        .containsExactly(tuple("ZOË", 1), tuple("TEAM", 2));
    Path file = home.resolve("scores.json");
    Scores.FORMAT.write(file, Scores.FORMAT.parse(sample("scores-1.json")));
    assertThat(file).content(UTF_8).contains("\"format\": 2", "\"players\": 1");
  }

  @Test
  void theRecordsOfLevelsOpen() {
    install("records-1.json", "records.json");
    LevelRecords records =
        new LevelRecords(
            new Home(home), new WriteQueue(Runnable::run, Assertions::fail), Assertions::fail);
    assertThat(
            records.best(
                TestGames.named("bricks"),
                Setup.of(1, "arcade", Difficulty.NORMAL),
                Game.ownLevel("campaign", 3)))
        .contains(new LevelRecords.Best(Medal.SILVER, 5400, 1230));
  }

  @Test
  void bookmarksAndRatingsOpen() {
    install("bookmarks-1.json", "bookmarks.json");
    install("ratings-1.json", "ratings.json");
    Game bricks = TestGames.named("bricks");
    WriteQueue writes = new WriteQueue(Runnable::run, Assertions::fail);
    assertThat(new Bookmarks(new Home(home), writes, Assertions::fail).of(bricks))
        .isEqualTo(
            new Bookmarks.OfGame(
                new Bookmarks.Place("own/Caves", "own/Caves/Mouth.level", "recent", "easiest"),
                List.of("shipped/Sampler", "installed/Fixture/2"),
                List.of("own/Caves", "shipped/Campaign")));
    assertThat(
            new Ratings(new Home(home), writes, Assertions::fail)
                .of(bricks, "0b7c1d52-3a4e-3f60-9d21-5c8e7a6b4f13"))
        .contains(new Ratings.Rating(0.7, 84));
  }

  @Test
  void everyVersionOfTheTrashOpens() {
    String caves = "levels/Caves";
    install("1.level", "levels/Caves/Mouth.level");
    Trash trash = new Trash(new Home(home));
    install("1.level", "trash/Cave 2.level");
    install("trash-1.json", "trash.json");
    assertThat(trash.items())
        .extracting(Trash.Item::origin)
        .containsExactly(
            new Trash.Origin(caves, "Cave 2.level", Trash.Reason.UNKNOWN, -1, List.of()));
    for (String sample : List.of("trash-2.json", "trash-3.json")) {
      install(sample, "trash.json");
      assertThat(trash.items())
          .extracting(Trash.Item::origin)
          .containsExactly(
              new Trash.Origin(
                  caves, "Cave.level", Trash.Reason.REPLACED, 1, List.of("Mouth.level")));
    }
  }

  /** The short form of the fuzzing: each parser gets every sample, spoilt at random. */
  @ParameterizedTest
  @EnumSource(Parsers.class)
  void spoiltSamplesGiveAResultOrAClearError(Parsers parser) {
    Rng rng = new Rng(11);
    List<byte[]> samples =
        new ArrayList<>(
            Disk.list(SAMPLES).stream().sorted().map(StoredFormatsTest::sample).toList());
    samples.add(Resources.bytes("sets/Fixture"));
    for (int i = 0; i < 1500; i++) {
      byte[] whole = rng.pick(samples);
      byte[] input =
          Arrays.copyOf(whole, rng.chance(0.8) ? whole.length : 1 + rng.below(whole.length));
      IntStream.range(0, rng.below(4))
          .forEach(
              flip ->
                  input[rng.below(input.length)] =
                      rng.chance(0.5) ? input[rng.below(input.length)] : (byte) rng.below(256));
      org.assertj.core.api.Assertions.assertThatCode(() -> parser.feed(input))
          .as("input %d", i)
          .doesNotThrowAnyException();
    }
  }

  /** However the rules are tuned, it ends as it did. */
  @Test
  void aVersionOneReplayPlaysToItsResult() {
    ReplayPlayer playback =
        new ReplayPlayer(TestGames.ALL, Replay.read(SAMPLES.resolve("replay-1.replay")));
    IntStream.range(0, playback.length()).forEach(tick -> playback.tick());
    assertThat(playback.session().statusLine())
        .contains("tick=5200 state=playing level=2 score=30670 lives=3");
  }
}
