package tricade.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import tricade.blaster.stage.Stage;
import tricade.blaster.stage.StageType;
import tricade.content.ContentType;
import tricade.content.Pack;
import tricade.content.Parsed;
import tricade.content.RunContent;
import tricade.core.BadInput;
import tricade.core.Controls;
import tricade.core.Difficulty;
import tricade.core.Rng;
import tricade.core.Snapshot;
import tricade.core.Text;
import tricade.gfx.Frame;
import tricade.invaders.waves.Planet;
import tricade.invaders.waves.PlanetType;
import tricade.play.Game;
import tricade.play.Setup;
import tricade.play.run.RunPainter;
import tricade.play.run.SavedRun;
import tricade.play.run.Session;
import tricade.store.Disk;
import tricade.store.Format;

/** Stages and worlds from text, and runs of them. */
public final class Shooters {
  private Shooters() {}

  public static Parsed<Stage> stage(String text) {
    return read(StageType.STAGES, text);
  }

  public static Parsed<Planet> world(String text) {
    return read(PlanetType.WORLDS, text);
  }

  public static <T> Parsed<T> read(ContentType<T> type, String text) {
    return type.reader(Map.of()).read("a" + type.ending(), text.getBytes(UTF_8));
  }

  /** Its errors and warnings, as {@code check} prints them. */
  public static List<String> findings(Parsed<?> parsed) {
    return parsed.findings().stream().map(problem -> problem.describe(parsed.file())).toList();
  }

  public static Session play(Parsed<?> level, int players, long seed) {
    Game game = Game.playing(level.type(), TestGames.ALL);
    return new Session(
        game,
        Setup.of(seed, game.packMode(), Difficulty.NORMAL)
            .playing(game, Pack.of(level))
            .withPlayers(players));
  }

  /** What a new run of that mode plays. */
  public static RunContent content(String game, String mode, long seed) {
    return TestGames.named(game).ownContent(Setup.of(seed, mode, Difficulty.NORMAL));
  }

  /** The example in the manual, of a "stage" or of "waves". */
  public static String manualExample(String kind) {
    String manual =
        Text.decode(Disk.read(Path.of("docs/stages-and-worlds.md"), 1 << 20)).replace("\r", "");
    int start = manual.indexOf("```" + kind + "\n") + kind.length() + 4;
    return manual.substring(start, manual.indexOf("```", start));
  }

  /** Writes the level and reads it back; then plays, draws, saves and rewinds it so many times. */
  public static <T> void exercise(Parsed<T> parsed, long seed, int rounds) {
    parsed.findings();
    T level = parsed.levelOrThrow();
    assertThat(read(parsed.type(), parsed.type().canonical(level)).level()).isEqualTo(level);
    Session session = play(parsed, 1 + (int) (seed % 2), seed);
    Rng rng = new Rng(seed);
    for (int round = 0; round < rounds && !session.ended(); round++) {
      session.prepare(List.of("set", "lives", "99")).perform();
      Controls controls = Controls.steer(rng.between(-1, 1), rng.between(-0.3, 0.3), true);
      IntStream.range(0, 70).forEach(tick -> session.tick(List.of(controls)));
      Snapshot before = session.world().snapshot();
      int more = 0;
      for (; more < 50 && !session.ended(); more++) {
        session.tick(List.of(controls));
      }
      RunPainter.draw(new Frame(), session, 0, false);
      try {
        Format<SavedRun> format = SavedRun.format(session.game());
        Path file = Path.of("target", "exercised-" + ProcessHandle.current().pid() + ".json");
        format.write(file, session.save());
        Session loaded = Session.restore(session.game(), format.read(file));
        assertThat(loaded.world().snapshot()).isEqualTo(session.world().snapshot());
        session.rewind(more);
      } catch (BadInput e) {
        throw new AssertionError("it plays, but cannot be saved or rewound", e);
      }
      assertThat(session.world().snapshot()).isEqualTo(before);
      IntStream.range(0, more).forEach(tick -> session.tick(List.of(controls)));
    }
  }
}
