package tricade.play.run;

import java.util.List;
import java.util.stream.Stream;
import tricade.core.Command;
import tricade.core.Ids;
import tricade.core.Outcome;
import tricade.core.Variable;
import tricade.core.World;

/**
 * The commands and variables of a run's world. Only the session is handed the task that changes the
 * world; all others get commands that act through {@link Session#prepare}, and so are logged.
 */
public final class WorldCommands {
  private static final String SET = "set";

  private WorldCommands() {}

  public static List<Command> commands(Session session) {
    return logged(session, session.world().commands());
  }

  /** What the rules grant the player just now. */
  public static List<Command> offers(Session session) {
    return logged(session, offers(session.world()));
  }

  public static List<Variable> variables(Session session) {
    return session.world().variables().stream()
        .map(
            variable ->
                new Variable(
                    variable.name(),
                    variable.range(),
                    variable.reader(),
                    value -> session.prepare(List.of(SET, variable.name(), value))))
        .toList();
  }

  /** Whether the rules grant the player that command just now. */
  static boolean isOffered(World world, List<String> words) {
    String name = words.get(0);
    // The offers come last, since working them out can take a search of the level.
    return !name.equals(SET) && !has(world.loggedCommands(), name) && has(offers(world), name);
  }

  /** Words from the console or a menu. Bad ones throw a {@link BadInput}. */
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

  private static List<Command> offers(World world) {
    return world.outcome() == Outcome.PLAYING ? world.offers() : List.of();
  }

  private static List<Command> logged(Session session, List<Command> commands) {
    return commands.stream().map(command -> logged(session, command)).toList();
  }

  private static Command logged(Session session, Command command) {
    return command.withParser(
        arguments ->
            session.prepare(Stream.concat(Stream.of(command.name()), arguments.stream()).toList()));
  }

  private static boolean has(List<Command> commands, String name) {
    return commands.stream().anyMatch(command -> command.name().equals(name));
  }
}
