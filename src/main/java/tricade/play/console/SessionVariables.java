package tricade.play.console;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import tricade.core.BadInput;
import tricade.core.Command;
import tricade.core.Difficulty;
import tricade.core.Ids;
import tricade.core.Numbers;
import tricade.core.Status;
import tricade.core.Variable;
import tricade.play.Daily;
import tricade.play.Setup;
import tricade.play.Variants;
import tricade.play.run.Session;
import tricade.play.run.WorldCommands;

/**
 * The variables of a run: its world's, and those of its setup. Setting one of the setup starts a
 * fresh run, even after this one has ended.
 */
record SessionVariables(Session session) {
  /** The console's {@code get}, {@code set} and {@code vars}. */
  List<Command> commands() {
    return List.of(
        Command.withWords(
            "get",
            "VAR",
            1,
            "Prints a variable",
            this::names,
            words -> {
              Variable variable = named(words.get(0));
              return () -> pair(variable);
            }),
        Command.withWords(
            "set",
            "VAR VALUE",
            2,
            "Changes a variable",
            this::names,
            words -> named(words.get(0)).writer().apply(words.get(1))),
        Command.plain(
            "vars",
            "Lists the variables and their ranges",
            () ->
                all().stream()
                    .map(variable -> pair(variable) + " (" + variable.range() + ")")
                    .collect(joining("\n"))));
  }

  private List<Variable> all() {
    List<Variable> all = new ArrayList<>();
    WorldCommands.variables(session).forEach(variable -> all.add(whileRunning(variable)));
    all.addAll(List.of(mode(), players(), difficulty(), date()));
    session.modeInfo().variants().map(this::variant).ifPresent(all::add);
    return all;
  }

  private Variable mode() {
    List<String> modes = session.game().modes();
    return new Variable(
        "mode",
        String.join(", ", modes),
        () -> session.setup().mode(),
        word -> {
          String mode = Ids.find(word, "mode", modes, name -> name);
          Setup now = session.setup();
          // The date that was set still holds.
          return restart(
              mode.equals(Daily.MODE) && !now.date().isEmpty()
                  ? now
                  : now.withMode(mode).fitted(session.game()));
        });
  }

  private Variable players() {
    return new Variable(
        "players",
        "1, 2",
        () -> Integer.toString(session.setup().players()),
        word -> {
          Setup next =
              session
                  .setup()
                  .fromLevel(1)
                  .withPlayers(Numbers.parseWhole(word, "players", 1, Setup.MOST_PLAYERS));
          if (next.fitted(session.game()).players() != next.players()) {
            throw new BadInput(next.mode() + " is for one player");
          }
          return restart(next);
        });
  }

  private Variable difficulty() {
    List<Difficulty> choices = List.of(Difficulty.values());
    return new Variable(
        "difficulty",
        String.join(", ", Ids.all(choices)),
        () -> Ids.of(session.setup().difficulty()),
        word -> {
          Difficulty difficulty = Ids.parse(word, "difficulty", choices);
          if (!session.setup().date().isEmpty() && difficulty != Difficulty.NORMAL) {
            throw new BadInput("the daily run is on normal");
          }
          return restart(session.setup().fromLevel(1).withDifficulty(difficulty));
        });
  }

  private Variable date() {
    return new Variable(
        "date",
        "YYYY-MM-DD",
        () -> session.setup().date().isEmpty() ? Daily.today().toString() : session.setup().date(),
        word -> restart(Daily.setup(Daily.parse(word))));
  }

  /** One that a win has to open may not have been opened, so such a run is marked. */
  private Variable variant(Variants variants) {
    return new Variable(
        variants.name(),
        variants.all().stream().map(Variants.Variant::id).collect(joining(", ")),
        () -> variants.named(session.setup().variant()).id(),
        word -> {
          String id = variants.named(word).id();
          return () -> {
            session.restart(session.setup().fromLevel(1).withVariant(id));
            if (variants.openedByWins() && variants.indexOf(id) > 0) {
              session.markChangedByConsole();
            }
            return "";
          };
        });
  }

  private Command.Task restart(Setup next) {
    return () -> {
      session.restart(next);
      return "";
    };
  }

  private Variable whileRunning(Variable variable) {
    return new Variable(
        variable.name(),
        variable.range(),
        variable.reader(),
        value -> SessionCommands.whileRunning(session, variable.writer().apply(value)));
  }

  private List<String> names() {
    return all().stream().map(Variable::name).toList();
  }

  private Variable named(String name) {
    return Ids.find(name, "variable", all(), Variable::name);
  }

  private static String pair(Variable variable) {
    return Status.pair(variable.name(), variable.reader().get());
  }
}
