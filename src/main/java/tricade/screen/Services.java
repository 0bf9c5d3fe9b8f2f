package tricade.screen;

import java.util.List;
import java.util.concurrent.Executor;
import java.util.concurrent.ThreadLocalRandom;
import tricade.audio.Mixer;
import tricade.core.Ids;
import tricade.gfx.Bitmap;
import tricade.gfx.Frame;
import tricade.gfx.PixelFont;
import tricade.input.Gamepads;
import tricade.input.InputQueue;
import tricade.play.Game;
import tricade.play.Setup;
import tricade.play.record.LevelRecords;
import tricade.play.record.Replays;
import tricade.play.save.Progress;
import tricade.play.save.SavedRuns;
import tricade.store.Home;
import tricade.store.Scores;
import tricade.store.Settings;
import tricade.store.SettingsFile;
import tricade.store.WriteQueue;
import tricade.ui.Backdrop;
import tricade.ui.Notices;
import tricade.ui.Widgets;

/** What all screens share. */
public record Services(
    List<Game> games,
    Home home,
    Host host,
    Notices notices,
    WriteQueue writes,
    SettingsFile settingsFile,
    Gamepads gamepads,
    Bindings bindings,
    Scores scores,
    SavedRuns savedRuns,
    Progress progress,
    LevelRecords records,
    Replays replays,
    SecondPlayer secondPlayer,
    Sounds sounds,
    Backdrop backdrop) {
  /** Reads the home folder. All writing to it is left to the executor. */
  public static Services open(
      List<Game> games, Home home, Host host, Mixer mixer, InputQueue input, Executor writer) {
    Notices notices = new Notices();
    WriteQueue writes = new WriteQueue(writer, notices::post);
    SettingsFile settingsFile = new SettingsFile(home, writes, notices::post);
    Settings settings = settingsFile.settings();
    Sounds sounds = new Sounds(mixer);
    sounds.setVolumes(settings);
    Gamepads gamepads = new Gamepads(input, notices::post);
    gamepads.configure(settings.usesGamepads(), settings.padLayouts);
    return new Services(
        games,
        home,
        host,
        notices,
        writes,
        settingsFile,
        gamepads,
        new Bindings(settings, gamepads::family),
        new Scores(home, writes, notices::post, settings.keepScores),
        new SavedRuns(home, writes, notices::post),
        new Progress(home, writes, notices::post),
        new LevelRecords(home, writes, notices::post),
        new Replays(home, writes),
        new SecondPlayer(),
        sounds,
        new Backdrop());
  }

  public Settings settings() {
    return settingsFile.settings();
  }

  /** Has a change to the options of pads take effect. */
  public void applyPadOptions() {
    gamepads.configure(settings().usesGamepads(), settings().padLayouts);
  }

  /** The backdrop, with a game's logo and a title along the top. */
  public void drawTitle(Frame frame, Game game, String title) {
    Bitmap logo = Widgets.SPRITES.still("logo." + game.id());
    int half = PixelFont.width(title);
    backdrop.draw(frame);
    frame.drawCentred(logo, Widgets.CENTRE - half - 6, 22);
    PixelFont.heading(frame, title, Widgets.CENTRE + logo.width / 2 + 6, 9, game.colour());
  }

  public Game game(String id) {
    return Ids.find(id, "game", games, Game::id);
  }

  /** A new run of the game's usual mode, at the chosen difficulty and with a seed of its own. */
  public Setup setup(Game game) {
    return Setup.of(
        ThreadLocalRandom.current().nextLong(), game.modes().get(0), settings().difficulty);
  }

  /** Likewise of that mode, and for two if a second player has joined and the mode allows it. */
  public Setup setup(Game game, String mode) {
    return setup(game).withPlayers(secondPlayer.joined() ? 2 : 1).withMode(mode).fitted(game);
  }

  /** Writes all that is unsaved, and returns a line for each thing that could not be. */
  public List<String> saveAll(Screen current) {
    current.save();
    settingsFile.save();
    return writes.flush();
  }
}
