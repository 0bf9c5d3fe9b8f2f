package tricade.app;

import java.nio.file.Path;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tricade.core.BadInput;
import tricade.core.Ids;
import tricade.level.Pack;
import tricade.screen.Game;
import tricade.store.Home;
import tricade.store.Library;
import tricade.store.PackFiles;

/** The arguments that say which game to start, and how. */
@SuppressWarnings("NullAway.Init") // picocli fills the fields in.
final class GameChoice {
  @CommandLine.Spec(CommandLine.Spec.Target.MIXEE)
  private CommandLine.Model.CommandSpec command;

  @Parameters(index = "0", paramLabel = "GAME", description = "bricks, invaders or blaster.")
  private String name;

  @Option(
      names = "--level",
      paramLabel = "PATH",
      description = "The level or pack to play, for bricks.")
  private @Nullable Path level;

  @Option(names = "--seed", paramLabel = "N", description = "The seed of the random numbers.")
  private @Nullable Long seed;

  Game game(Home home) {
    Game game = named(name, home, command);
    if (level != null && !game.playsLevelFiles()) {
      throw new CommandLine.ParameterException(
          command.commandLine(), game.id() + " has no level files, so it takes no --level");
    }
    return game;
  }

  /** The game of that name; any other name is bad usage. */
  static Game named(String name, Home home, CommandLine.Model.CommandSpec command) {
    try {
      return Ids.find(name, "game", Games.all(new Library(home)), Game::id);
    } catch (BadInput e) {
      throw new CommandLine.ParameterException(command.commandLine(), e.getMessage(), e);
    }
  }

  OptionalLong seed() {
    return seed == null ? OptionalLong.empty() : OptionalLong.of(seed);
  }

  /** The levels asked for, if any. Broken ones among good ones are reported and left out. */
  @Nullable Pack pack(Terminal terminal) {
    if (level == null) {
      return null;
    }
    Pack pack = PackFiles.read(level);
    pack.levelsOrThrow();
    pack.errors().forEach(terminal::complain);
    return pack;
  }
}
