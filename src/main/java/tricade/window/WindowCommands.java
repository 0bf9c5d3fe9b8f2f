package tricade.window;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import tricade.core.Command;
import tricade.core.Ids;
import tricade.gfx.Frame;
import tricade.play.Game;
import tricade.play.console.SessionCommands;
import tricade.play.run.Session;
import tricade.screen.Navigator;
import tricade.screen.Setups;
import tricade.screen.run.RunLauncher;

/** The console commands of the window: those of the run on screen, and the ways to start one. */
public final class WindowCommands {
  private static final List<String> NEED_A_GAME =
      List.of(
          "level", "set", "get", "vars", "give", "spawn", "hold", "release", "tap", "bot", "status",
          "save", "record", "rewind");

  private final Navigator navigator;
  private final RunLauncher launcher;
  private final Setups setups;
  private final List<Game> games;

  public WindowCommands(
      Navigator navigator, RunLauncher launcher, Setups setups, List<Game> games) {
    this.navigator = navigator;
    this.launcher = launcher;
    this.setups = setups;
    this.games = games;
  }

  /** The painter draws what a screenshot shows. */
  List<Command> all(Consumer<Frame> painter) {
    List<Command> commands =
        new ArrayList<>(
            navigator.current().session().map(SessionCommands::of).orElseGet(this::withoutGame));
    commands.add(SessionCommands.screenshot(painter));
    commands.add(
        Command.withText(
            "play",
            "GAME",
            "Starts a new run",
            () -> games.stream().map(Game::id).toList(),
            id -> {
              Game game = Ids.find(id, "game", games, Game::id);
              return () -> {
                navigator.current().save();
                launcher.startUnasked(game, setups.of(game));
                return "";
              };
            }));
    return commands;
  }

  private List<Command> withoutGame() {
    List<Command> commands = new ArrayList<>();
    NEED_A_GAME.forEach(
        name ->
            commands.add(
                new Command(
                    name,
                    "",
                    "Needs a game",
                    List::of,
                    words -> () -> "No game is running; 'play GAME' starts one.")));
    commands.add(
        SessionCommands.load(
            games,
            (game, saved) -> {
              Session session = Session.restore(game, saved);
              session.markChangedByConsole();
              navigator.current().save();
              launcher.play(session);
            }));
    return commands;
  }
}
