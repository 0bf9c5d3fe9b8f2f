package tricade.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tricade.content.Pack;
import tricade.core.BadInput;
import tricade.core.Ids;
import tricade.play.Game;
import tricade.play.save.SavedRuns;
import tricade.store.Home;
import tricade.store.WriteQueue;
import tricade.store.pack.PackFiles;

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
      description = "The level, stage, world or pack to play.")
  private @Nullable Path level;

  @Option(names = "--seed", paramLabel = "N", description = "The seed of the random numbers.")
  private @Nullable Long seed;

  Game game(List<Game> games) {
    return named(name, games, command);
  }

  /** The game of that name; any other name is bad usage. */
  static Game named(String name, List<Game> games, CommandLine.Model.CommandSpec command) {
    try {
      return Ids.find(name, "game", games, Game::id);
    } catch (BadInput e) {
      throw new CommandLine.ParameterException(command.commandLine(), e.getMessage(), e);
    }
  }

  /** The run that {@code --continue} opens. It has its own seed and levels. */
  SavedRuns.Kept savedRun(Game game, Home home, Terminal terminal) {
    List<String> problems = new ArrayList<>();
    SavedRuns runs =
        new SavedRuns(home, new WriteQueue(Runnable::run, problems::add), problems::add);
    Optional<SavedRuns.Kept> kept = runs.main(game).filter(main -> runs.restore(main).isPresent());
    if (kept.isEmpty()) {
      throw new BadInput(
          problems.isEmpty()
              ? "there is no unfinished run of "
                  + game.id()
                  + " to continue"
                  + (runs.of(game).isEmpty()
                      ? ""
                      : "; practice, packs and console runs are continued from the menu")
              : problems.get(0));
    }
    problems.forEach(terminal::complain);
    return kept.get();
  }

  void refuseSeedAndLevel() {
    if (seed != null || level != null) {
      throw new CommandLine.ParameterException(
          command.commandLine(), "--continue takes neither --seed nor --level");
    }
  }

  OptionalLong seed() {
    return seed == null ? OptionalLong.empty() : OptionalLong.of(seed);
  }

  /** The levels asked for, if any. Broken ones among good ones are reported and left out. */
  @Nullable Pack<?> pack(Game game, Terminal terminal) {
    if (level == null) {
      return null;
    }
    Pack<?> pack = PackFiles.read(game.levels().type(), level);
    pack.levelsOrThrow();
    pack.errors().forEach(terminal::complain);
    return pack;
  }
}
