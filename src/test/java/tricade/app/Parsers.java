package tricade.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import tricade.bricks.BricksBot;
import tricade.bricks.BricksWorld;
import tricade.bricks.view.BricksGame;
import tricade.bricks.view.Keepsakes;
import tricade.console.Interpreter;
import tricade.console.LineEditor;
import tricade.core.BadInput;
import tricade.core.Bot;
import tricade.core.Command;
import tricade.core.Controls;
import tricade.core.Difficulty;
import tricade.core.Text;
import tricade.gfx.Lettering;
import tricade.input.KeyNames;
import tricade.level.Level;
import tricade.level.LevelReader;
import tricade.level.LevelWriter;
import tricade.level.PackIndex;
import tricade.level.Reading;
import tricade.level.lbreakout.SetReader;
import tricade.screen.Game;
import tricade.screen.Session;
import tricade.screen.SessionCommands;
import tricade.screen.Setup;
import tricade.store.Home;
import tricade.store.JsonFile;
import tricade.store.Library;
import tricade.store.Scores;
import tricade.store.Settings;
import tricade.store.ShippedPacks;

/** Every parser of ours, as a target for Jazzer: any input gives a result or a clear error. */
public enum Parsers {
  LEVEL,
  PACK,
  SET,
  CONSOLE,
  SETTINGS,
  SCORES,
  SAVED_GAME;

  /** Jazzer's way in. */
  public static void fuzzerTestOneInput(byte[] input) {
    valueOf(System.getProperty("parser").toUpperCase(Locale.ROOT)).feed(input);
  }

  void feed(byte[] input) {
    try {
      switch (this) {
        case LEVEL -> use(LevelReader.read("fuzz", input));
        case PACK ->
            PackIndex.read(input, new ArrayList<>()).arrange(List.of("a.level", "2.level"));
        case SET -> SetReader.read("fuzz", input).readings().forEach(Parsers::use);
        case CONSOLE -> interpret(Text.decode(input));
        case SETTINGS ->
            JsonFile.parse(input, Settings.class)
                .mended()
                .bindings
                .values()
                .forEach(
                    keys -> keys.forEach(key -> KeyNames.parse(key).ifPresent(KeyNames::label)));
        case SCORES ->
            JsonFile.parse(input, Scores.Stored.class)
                .runs()
                .forEach(run -> Lettering.fit(run.name() + run.board().pack(), 100));
        case SAVED_GAME ->
            playOn(JsonFile.parse(input, Keepsakes.Unfinished.class).run().restore(null));
      }
    } catch (BadInput e) {
      assertThat(e.getMessage()).isNotBlank();
    }
  }

  private static void use(Reading reading) {
    reading.findings();
    Level level = reading.levelOrThrow();
    Level again = LevelReader.read("again", LevelWriter.withComments(level)).level();
    if (again == null || !LevelWriter.canonical(again).equals(LevelWriter.canonical(level))) {
      throw new AssertionError("what was read does not survive being saved");
    }
  }

  /** With no way to any file: this world has no library, and scripts cannot call others. */
  private static void interpret(String script) {
    BricksWorld world =
        new BricksWorld(List.of(ShippedPacks.opening()), 0, 1, Difficulty.NORMAL, null);
    Game game = new BricksGame(new Library(new Home(Path.of("unused"))));
    Setup setup = new Setup(1, "arcade", Difficulty.NORMAL, null, 1);
    Session session =
        new Session(
            game, setup, new Game.Play(world, game.demo(0).view(), new BricksBot(world, 1)));
    List<Command> commands = SessionCommands.of(session);
    Interpreter interpreter = new Interpreter(() -> commands, file -> "status", line -> {});
    script.lines().forEach(line -> interpreter.addLine("", line));
    for (int tick = 0; tick < 60 && interpreter.advance(); tick++) {
      world.tick(Controls.NONE, event -> {});
    }
    LineEditor editor = new LineEditor(List.of());
    editor.insert(script);
    editor.complete(commands);
  }

  private static void playOn(BricksWorld world) {
    Bot bot = new BricksBot(world, 1);
    IntStream.range(0, 30).forEach(tick -> world.tick(bot.nextControls(), event -> {}));
    world.status();
  }
}
