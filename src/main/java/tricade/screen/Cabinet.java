package tricade.screen;

import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;
import tricade.audio.Mixer;
import tricade.gfx.Frame;
import tricade.input.Input;
import tricade.store.Home;
import tricade.store.JsonFile;
import tricade.store.Scores;
import tricade.store.Settings;

/** What all screens share. */
public final class Cabinet {
  private final List<Game> games;
  private final Home home;
  private final Host host;
  private final Notices notices = new Notices();
  private final Scores scores;
  private final JsonFile<Settings> settingsFile;
  private final Settings settings;
  private final Bindings bindings;
  private final Sounds sounds;
  private final Backdrop backdrop = new Backdrop();
  private @Nullable MenuScreen menu;

  public Cabinet(List<Game> games, Home home, Host host, Mixer mixer) {
    this.games = games;
    this.home = home;
    this.host = host;
    settingsFile = Settings.file(home, notices::post);
    settings = settingsFile.load().orElseGet(Settings::new).mended();
    bindings = new Bindings(settings);
    scores = new Scores(home, notices::post, settings.keepScores);
    sounds = new Sounds(mixer);
    sounds.setVolumes(settings);
  }

  public Settings settings() {
    return settings;
  }

  void saveSettings() {
    settingsFile.save(settings);
  }

  Bindings bindings() {
    return bindings;
  }

  Sounds sounds() {
    return sounds;
  }

  /** One tick of a run, with the player's controls going in and its sounds coming out. */
  public void advance(Session session, Input input) {
    sounds.play(session.game(), session.tick(bindings.controls(session.game(), input)));
  }

  public void draw(Session session, Frame frame, int bestScore) {
    session.draw(frame, bestScore, settings.reducedFlashes);
  }

  public List<Game> games() {
    return games;
  }

  public Home home() {
    return home;
  }

  public Host host() {
    return host;
  }

  public Notices notices() {
    return notices;
  }

  public Scores scores() {
    return scores;
  }

  public Backdrop backdrop() {
    return backdrop;
  }

  /** The title menu, with the focus where it was left. */
  public Screen menu() {
    if (menu == null) {
      menu = new MenuScreen(this);
    }
    host.lookForPads();
    return menu.refreshed();
  }

  /** A new run of the game's usual mode, with a seed of its own. */
  public Setup setup(Game game) {
    return new Setup(
        ThreadLocalRandom.current().nextLong(), game.modes().get(0), settings.difficulty, null, 1);
  }

  public Screen play(Game game, Setup setup) {
    return new PlayScreen(this, new Session(game, setup));
  }

  /** The same again, with a new seed and today's difficulty. */
  Screen replay(Game game, Setup setup) {
    return play(game, setup(game).withMode(setup.mode()).withLevels(setup.pack(), setup.level()));
  }
}
