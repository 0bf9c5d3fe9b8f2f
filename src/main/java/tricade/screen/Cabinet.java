package tricade.screen;

import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;
import tricade.core.Difficulty;
import tricade.store.Home;
import tricade.store.Scores;

/** What all screens share. */
public final class Cabinet {
  private final List<Game> games;
  private final Home home;
  private final Host host;
  private final Notices notices = new Notices();
  private final Scores scores;
  private final Backdrop backdrop = new Backdrop();
  private @Nullable MenuScreen menu;

  public Cabinet(List<Game> games, Home home, Host host) {
    this.games = games;
    this.home = home;
    this.host = host;
    scores = new Scores(home, notices::post);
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
    return menu.refreshed();
  }

  /** A new run of the game's usual mode, with a seed of its own. */
  public Setup setup(Game game) {
    return new Setup(
        ThreadLocalRandom.current().nextLong(), game.modes().get(0), Difficulty.NORMAL, null, 1);
  }

  public Screen play(Game game, Setup setup) {
    return new PlayScreen(this, new Session(game, setup));
  }

  /** The same again, but for the seed. */
  Screen replay(Game game, Setup setup) {
    return play(game, setup.withSeed(setup(game).seed()));
  }
}
