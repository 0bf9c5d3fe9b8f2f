package tricade.console;

import static java.util.stream.Collectors.joining;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import tricade.core.BadInput;
import tricade.core.Command;
import tricade.core.Ids;
import tricade.core.Numbers;

/** Runs statements in order, stopping at each {@code wait} until its ticks have passed. */
public final class Interpreter {
  private static final int DEEPEST_EXEC = 16;
  private static final long MOST_CHARACTERS = 16 << 20;

  private record Queued(Script script, int length, int depth) {}

  private final Deque<Queued> queue = new ArrayDeque<>();
  private final Supplier<List<Command>> hostCommands;
  private final Function<String, String> scriptReader;
  private final Consumer<String> output;
  private int depth;
  private int ticksToWait;
  private boolean quit;
  private final Command wait =
      Command.withText(
          "wait",
          "TICKS",
          "Lets that many ticks pass, 60 to a second",
          List::of,
          word -> {
            int ticks = Numbers.parseWhole(word, "the number of ticks", 0, Integer.MAX_VALUE);
            return () -> {
              ticksToWait = ticks;
              return "";
            };
          });

  /**
   * Makes an interpreter with nothing to do.
   *
   * @param hostCommands the commands of whatever is on screen just now
   * @param scriptReader gives the text of a file for {@code exec}
   */
  public Interpreter(
      Supplier<List<Command>> hostCommands,
      Function<String, String> scriptReader,
      Consumer<String> output) {
    this.hostCommands = hostCommands;
    this.scriptReader = scriptReader;
    this.output = output;
  }

  public void addLine(String place, String line) {
    queue.add(new Queued(new Script(line, number -> place), line.length(), 0));
  }

  /** Puts a script file ahead of whatever else is waiting. */
  public void exec(String file) {
    if (depth >= DEEPEST_EXEC) {
      throw new BadInput("scripts call each other more than " + DEEPEST_EXEC + " deep");
    }
    if (queue.stream().mapToLong(Queued::length).sum() > MOST_CHARACTERS) {
      throw new BadInput("the scripts that are under way are over the limit of 16 MB");
    }
    String text = scriptReader.apply(file);
    queue.addFirst(
        new Queued(new Script(text, line -> place(file, line)), text.length(), depth + 1));
  }

  public static String place(String file, int line) {
    return file + ":" + line + ": error: ";
  }

  /**
   * Runs up to the next wait. A bad command drops the rest and throws.
   *
   * @return whether a tick has to pass before this is called again
   */
  public boolean advance() {
    while (ticksToWait == 0 && !quit && !queue.isEmpty()) {
      performNext(queue.getFirst());
    }
    if (ticksToWait == 0) {
      return false;
    }
    ticksToWait--;
    return true;
  }

  /** Whether {@code quit} was given since this was last asked. */
  public boolean takeQuit() {
    boolean wanted = quit;
    if (wanted) {
      queue.clear();
      quit = false;
    }
    return wanted;
  }

  public List<Command> commands() {
    List<Command> commands = new ArrayList<>(hostCommands.get());
    commands.add(wait);
    commands.add(
        Command.withText(
            "exec",
            "FILE",
            "Runs a script",
            List::of,
            file ->
                () -> {
                  exec(file);
                  return "";
                }));
    commands.add(
        Command.plain(
            "quit",
            "Leaves Tricade",
            () -> {
              quit = true;
              return "";
            }));
    commands.add(
        new Command(
            "help",
            "[NAME]",
            "Lists the commands, or explains one",
            () -> commands().stream().map(Command::name).toList(),
            words -> () -> help(words)));
    commands.sort(Comparator.comparing(Command::name));
    return commands;
  }

  private void performNext(Queued first) {
    Optional<Statement> next;
    try {
      next = first.script().next();
    } catch (BadInput e) {
      queue.clear();
      throw e;
    }
    next.ifPresentOrElse(statement -> perform(statement, first.depth()), queue::removeFirst);
  }

  private void perform(Statement statement, int ownDepth) {
    List<String> words = statement.words();
    depth = ownDepth;
    try {
      find(words.get(0))
          .parser()
          .parse(words.subList(1, words.size()))
          .perform()
          .lines()
          .forEach(output);
    } catch (BadInput e) {
      queue.clear();
      throw new BadInput(statement.place() + e.getMessage());
    } finally {
      depth = 0;
    }
  }

  private Command find(String name) {
    // A long script is mostly waits, which need not have all the game's commands made.
    return name.equals(wait.name()) ? wait : Ids.find(name, "command", commands(), Command::name);
  }

  private String help(List<String> words) {
    if (words.isEmpty()) {
      return commands().stream().map(Interpreter::describe).collect(joining("\n"));
    }
    Command command = find(words.get(0));
    List<String> choices = command.choices().get();
    return describe(command) + (choices.isEmpty() ? "" : "\n  " + String.join(", ", choices));
  }

  private static String describe(Command command) {
    return (command.name() + " " + command.arguments()).strip() + " - " + command.summary();
  }
}
