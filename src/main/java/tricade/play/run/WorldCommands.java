package tricade.play.run;

import java.util.List;
import tricade.core.Command;
import tricade.core.Ids;
import tricade.core.Outcome;
import tricade.core.Variable;
import tricade.core.World;

/**
 * Turns the words of a command into the task that changes a world. Bad words throw a {@link
 * BadInput}.
 */
final class WorldCommands {
  static final String SET = "set";

  private WorldCommands() {}

  /** Whether the rules grant the player that command just now. */
  static boolean isOffered(World world, List<String> words) {
    String name = words.get(0);
    // The offers come last, since working them out can take a search of the level.
    return !name.equals(SET) && !has(world.loggedCommands(), name) && has(offers(world), name);
  }

  static List<Command> offers(World world) {
    return world.outcome() == Outcome.PLAYING ? world.offers() : List.of();
  }

  /** Words from the console or a menu. */
  static Command.Task parse(World world, List<String> words) {
    return parse(world, words, world.commands());
  }

  /** Words from a log, which may be anybody's and so cannot reach a file. */
  static Command.Task parseLogged(World world, List<String> words) {
    return parse(world, words, world.loggedCommands());
  }

  private static Command.Task parse(World world, List<String> words, List<Command> commands) {
    List<String> arguments = words.subList(1, words.size());
    if (words.get(0).equals(SET) && arguments.size() == 2) {
      return Ids.find(arguments.get(0), "variable", world.variables(), Variable::name)
          .writer()
          .apply(arguments.get(1));
    }
    List<Command> allowed = isOffered(world, words) ? offers(world) : commands;
    return Ids.find(words.get(0), "command", allowed, Command::name).parser().parse(arguments);
  }

  private static boolean has(List<Command> commands, String name) {
    return commands.stream().anyMatch(command -> command.name().equals(name));
  }
}
