package tricade.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import java.util.Map;
import tricade.blaster.stage.Stage;
import tricade.blaster.stage.StageType;
import tricade.content.ContentType;
import tricade.content.Pack;
import tricade.content.Parsed;
import tricade.content.RunContent;
import tricade.core.Difficulty;
import tricade.invaders.waves.Planet;
import tricade.invaders.waves.PlanetType;
import tricade.play.Game;
import tricade.play.Setup;
import tricade.play.run.Session;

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
}
