package tricade.app;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import tricade.content.ContentType;
import tricade.core.Ticks;
import tricade.play.Daily;
import tricade.play.Game;
import tricade.play.log.Segment;
import tricade.play.replay.Replay;
import tricade.play.run.SavedRun;
import tricade.play.run.Session;
import tricade.play.run.Standing;
import tricade.store.Home;
import tricade.store.Score;
import tricade.store.Scores;
import tricade.store.pack.ShippedPacks;
import tricade.testing.Console;
import tricade.testing.TestGames;

/** Makes the home folders that {@link MemoryBench} opens. */
final class LargeHome {
  private static final int PACKS = 100;
  private static final int LEVELS_A_PACK = 100;
  private static final int RUNS_A_GAME = 100;
  private static final int DAYS = 365;
  private static final int TRIES_A_DAY = 3;

  private LargeHome() {}

  /** With 10,000 levels, a year of dailies, and 300 saved runs of five minutes. */
  static void fill(Home home) throws IOException {
    addLevels(home);
    List<Score> scores = new ArrayList<>();
    for (Game game : TestGames.ALL) {
      Session played = new Session(game, Daily.setup(Daily.today()));
      played.letBotPlay(true);
      for (int tick = 0; tick < Ticks.of(20); tick++) {
        played.tickIdle();
      }
      byte[] replay = Replay.of(played).bytes();
      SavedRun run = played.save();
      for (int ago = 1; ago <= DAYS; ago++) {
        LocalDate day = Daily.today().minusDays(ago);
        for (int attempt = 1; attempt <= TRIES_A_DAY; attempt++) {
          String name = Integer.toHexString(scores.size());
          scores.add(
              new Score(
                  Daily.setup(day).board(game),
                  "ADA",
                  1000 * attempt,
                  2,
                  false,
                  day.toString(),
                  name,
                  false));
          write(home.file("replays/best/" + name + Replay.ENDING), replay);
        }
        if (ago <= RUNS_A_GAME) {
          SavedRun.format(game)
              .write(home.file("runs/" + game.id() + "-" + ago + ".json"), lengthened(run, 5, ago));
        }
      }
    }
    Scores.FORMAT.write(home.file("scores.json"), new Scores.Stored(scores));
  }

  /** With one run of Siege, which has lasted four hours. */
  static void addLongRun(Home home) {
    Game game = TestGames.named("invaders");
    Console console =
        new Console(game, 1).run("set mode siege; bot on; level 12; set lives 99; wait 3600");
    SavedRun.format(game)
        .write(home.file("runs/invaders-1.json"), lengthened(console.session.save(), 240, 0));
  }

  /** Its log is repeated, which costs as much to hold as one that was played. */
  private static SavedRun lengthened(SavedRun run, int minutes, int hoursAgo) {
    List<Segment> log = new ArrayList<>();
    for (int i = 0; i < Ticks.of(60 * minutes) / Segment.MOST_TICKS; i++) {
      log.add(run.log().get(i % run.log().size()));
    }
    long time = run.savedAt() - hoursAgo * 3_600_000L;
    return new SavedRun(
        run.game(),
        run.setup(),
        time,
        time,
        run.summary(),
        run.world(),
        run.bot(),
        Standing.RANKED,
        log);
  }

  private static void addLevels(Home home) throws IOException {
    List<String> shipped = texts(TestGames.named("bricks").levels().type());
    for (int i = 0; i < PACKS * LEVELS_A_PACK; i++) {
      write(
          home.levels()
              .resolve("pack " + i / LEVELS_A_PACK)
              .resolve(i + TestGames.named("bricks").levels().type().ending()),
          shipped.get(i % shipped.size()).getBytes(UTF_8));
    }
  }

  private static List<String> texts(ContentType<?> type) {
    return ShippedPacks.campaign(type).carried().levels();
  }

  private static void write(Path file, byte[] bytes) throws IOException {
    Files.createDirectories(file.getParent());
    Files.write(file, bytes);
  }
}
