package tricade.play.console;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tricade.core.Action;
import tricade.core.BadInput;
import tricade.core.Command;
import tricade.core.Ids;
import tricade.core.Numbers;
import tricade.core.Skill;
import tricade.core.Ticks;
import tricade.core.World;
import tricade.gfx.Compositor;
import tricade.gfx.Frame;
import tricade.gfx.Pictures;
import tricade.play.Game;
import tricade.play.Setup;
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
    commands.addAll(new SessionVariables(session).commands());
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

  private Command whileRunning(Command command) {
    return command.withParser(words -> whileRunning(session, command.parser().parse(words)));
  }

  static Command.Task whileRunning(Session session, Command.Task task) {
    return () -> session.ended() ? "The game has ended, so that does nothing." : task.perform();
  }
}
