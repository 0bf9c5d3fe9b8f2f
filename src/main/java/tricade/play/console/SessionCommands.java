package tricade.play.console;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tricade.core.Action;
import tricade.core.BadInput;
import tricade.core.Command;
import tricade.core.Difficulty;
import tricade.core.Ids;
import tricade.core.Numbers;
import tricade.core.Skill;
import tricade.core.Status;
import tricade.core.Ticks;
import tricade.core.Variable;
import tricade.core.World;
import tricade.gfx.Compositor;
import tricade.gfx.Frame;
import tricade.gfx.Pictures;
import tricade.play.Daily;
import tricade.play.Game;
import tricade.play.Setup;
import tricade.play.Variants;
import tricade.play.replay.Replay;
import tricade.play.run.SavedRun;
import tricade.play.run.ScriptedControls;
import tricade.play.run.Session;
import tricade.play.run.WorldCommands;
import tricade.store.Disk;

/** The console commands that every run has, together with the game's own. */
public final class SessionCommands {
  private enum BotSetting {
    ON(Skill.EXPERT),
    OFF(null),
    NOVICE(Skill.NOVICE),
    AVERAGE(Skill.AVERAGE),
    EXPERT(Skill.EXPERT);

    private final @Nullable Skill skill;

    BotSetting(@Nullable Skill skill) {
      this.skill = skill;
    }
  }

  private static final String MODE = "mode";

  private final Session session;

  private SessionCommands(Session session) {
    this.session = session;
  }

  public static List<Command> of(Session session) {
    return new SessionCommands(session).all();
  }

  /** {@code screenshot}, for whatever the painter draws. */
  public static Command screenshot(Consumer<Frame> painter) {
    return Command.withText(
        "screenshot",
        "FILE",
        "Saves the frame as a 1280x720 PNG",
        List::of,
        file ->
            () -> {
              Frame frame = new Frame();
              painter.accept(frame);
              Disk.write(
                  Disk.path(file),
                  Pictures.png(new Compositor(World.WIDTH, World.HEIGHT).compose(frame)));
              return "";
            });
  }

  /** {@code load}, which hands a run of one of those games to the receiver. */
  public static Command load(List<Game> games, BiConsumer<Game, SavedRun> receiver) {
    return Command.withText(
        "load",
        "FILE",
        "Goes on from a run that 'save' wrote",
        List::of,
        file ->
            () -> {
              Game reader =
                  games.stream()
                      .filter(game -> !game.versionOneRuns().isEmpty())
                      .findFirst()
                      .orElse(games.get(0));
              SavedRun saved = SavedRun.format(reader).read(Disk.path(file));
              try {
                receiver.accept(
                    games.stream()
                        .filter(game -> game.id().equals(saved.game()))
                        .findFirst()
                        .orElse(reader),
                    saved);
              } catch (BadInput e) {
                throw new BadInput(file + " " + e.getMessage());
              }
              return "";
            });
  }

  private List<Command> all() {
    List<Command> commands = new ArrayList<>();
    Stream.concat(WorldCommands.commands(session).stream(), WorldCommands.offers(session).stream())
        .forEach(command -> commands.add(whileRunning(command)));
    commands.add(
        Command.withText(
            "save",
            "FILE",
            "Writes the whole state of the run",
            List::of,
            file ->
                () -> {
                  SavedRun.format(session.game()).write(Disk.path(file), session.save());
                  return "";
                }));
    commands.add(load(List.of(session.game()), (game, saved) -> session.load(saved)));
    commands.add(
        Command.withText(
            "record",
            "FILE",
            "Writes the replay of the run so far",
            List::of,
            file -> () -> record(file)));
    commands.add(
        Command.withText(
            "rewind",
            "TICKS",
            "Goes back that far, up to 30 seconds",
            List::of,
            word -> {
              int ticks = Numbers.parseWhole(word, "the ticks", 0, Integer.MAX_VALUE);
              return () -> rewind(ticks);
            }));
    commands.add(control("hold", "Holds an action down", ScriptedControls::hold));
    commands.add(control("release", "Lets a held action go", ScriptedControls::release));
    commands.add(control("tap", "Holds an action for the next tick only", ScriptedControls::tap));
    commands.add(
        whileRunning(
            Command.withChoice(
                "bot",
                "setting",
                "Lets the bot play: on, off, novice, average or expert",
                List.of(BotSetting.values()),
                setting -> {
                  session.letBotPlay(setting.skill);
                  return "";
                })));
    commands.add(
        Command.plain("status", "Prints the run's state on one line", session::statusLine));
    commands.add(
        Command.withWords(
            "get",
            "VAR",
            1,
            "Prints a variable",
            this::variableNames,
            words -> {
              Variable variable = variable(words.get(0));
              return () -> Status.pair(variable.name(), variable.reader().get());
            }));
    commands.add(
        Command.withWords(
            "set",
            "VAR VALUE",
            2,
            "Changes a variable",
            this::variableNames,
            words -> {
              return variable(words.get(0)).writer().apply(words.get(1));
            }));
    commands.add(
        Command.plain(
            "vars",
            "Lists the variables and their ranges",
            () ->
                variables().stream()
                    .map(
                        variable ->
                            Status.pair(variable.name(), variable.reader().get())
                                + " ("
                                + variable.range()
                                + ")")
                    .collect(joining("\n"))));
    return commands;
  }

  private Command control(
      String name, String summary, BiConsumer<ScriptedControls, Action> effect) {
    List<Action> actions = List.of(Action.values());
    return whileRunning(
        new Command(
            name,
            "ACTION [PLAYER]",
            summary,
            () -> Ids.all(actions),
            words -> {
              if (words.isEmpty() || words.size() > 2) {
                throw new BadInput("usage: " + name + " ACTION [PLAYER]");
              }
              Action action = Ids.parse(words.get(0), "action", actions);
              int player =
                  words.size() == 1
                      ? 1
                      : Numbers.parseWhole(words.get(1), "the player", 1, Setup.MOST_PLAYERS);
              if (player > session.setup().players()) {
                throw new BadInput(
                    "there is no second player; 'set players 2' starts a run for two");
              }
              return () -> {
                session.markChangedByConsole();
                effect.accept(session.scripted(player - 1), action);
                return "";
              };
            }));
  }

  private String record(String file) {
    Replay replay = Replay.of(session);
    Disk.write(Disk.path(file), replay.bytes());
    // A replay has one more segment than its part of the log: the ending.
    return replay.segments().size() > session.log().segments().size()
        ? ""
        : "The replay has only the last "
            + Ticks.clock(replay.ticks())
            + ", since what came before is damaged or over the limits of a replay.";
  }

  private String rewind(int ticks) {
    if (!session.mayRewind()) {
      return "There is no rewind in " + session.setup().mode() + ".";
    }
    session.markChangedByConsole();
    int done = session.rewind(ticks);
    return done == ticks
        ? ""
        : "Went back " + Numbers.count(done, "tick") + ", which is as far as it goes.";
  }

  private List<Variable> variables() {
    return Stream.concat(
            WorldCommands.variables(session).stream().map(this::whileRunning),
            setupVariables().stream())
        .toList();
  }

  /** Setting one starts a fresh run, even after this one has ended. */
  private List<Variable> setupVariables() {
    List<Variable> variables = new ArrayList<>();
    List<String> modes = session.game().modes();
    variables.add(
        new Variable(
            MODE,
            String.join(", ", modes),
            () -> session.setup().mode(),
            word -> {
              String mode = Ids.find(word, MODE, modes, name -> name);
              return () -> {
                // The date that was set still holds.
                session.restart(
                    mode.equals(Daily.MODE) && !session.setup().date().isEmpty()
                        ? session.setup()
                        : session.setup().withMode(mode).fitted(session.game()));
                return "";
              };
            }));
    variables.add(
        new Variable(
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
              return () -> {
                session.restart(next);
                return "";
              };
            }));
    variables.add(
        new Variable(
            "difficulty",
            String.join(", ", Ids.all(List.of(Difficulty.values()))),
            () -> Ids.of(session.setup().difficulty()),
            word -> {
              Difficulty difficulty = Ids.parse(word, "difficulty", List.of(Difficulty.values()));
              if (!session.setup().date().isEmpty() && difficulty != Difficulty.NORMAL) {
                throw new BadInput("the daily run is on normal");
              }
              return () -> {
                session.restart(session.setup().fromLevel(1).withDifficulty(difficulty));
                return "";
              };
            }));
    variables.add(
        new Variable(
            "date",
            "YYYY-MM-DD",
            () ->
                session.setup().date().isEmpty()
                    ? Daily.today().toString()
                    : session.setup().date(),
            word -> {
              Setup daily = Daily.setup(Daily.parse(word));
              return () -> {
                session.restart(daily);
                return "";
              };
            }));
    session
        .game()
        .info(session.setup().mode())
        .variants()
        .map(this::variantVariable)
        .ifPresent(variables::add);
    return variables;
  }

  /** One that a win has to open may not have been opened, so such a run is marked. */
  private Variable variantVariable(Variants variants) {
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

  private List<String> variableNames() {
    return variables().stream().map(Variable::name).toList();
  }

  private Variable variable(String name) {
    return Ids.find(name, "variable", variables(), Variable::name);
  }

  private Variable whileRunning(Variable variable) {
    return new Variable(
        variable.name(),
        variable.range(),
        variable.reader(),
        value -> whileRunning(variable.writer().apply(value)));
  }

  private Command whileRunning(Command command) {
    return command.withParser(words -> whileRunning(command.parser().parse(words)));
  }

  private Command.Task whileRunning(Command.Task task) {
    return () -> session.ended() ? "The game has ended, so that does nothing." : task.perform();
  }
}
