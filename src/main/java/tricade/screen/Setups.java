package tricade.screen;

import java.util.concurrent.ThreadLocalRandom;
import tricade.play.Daily;
import tricade.play.Game;
import tricade.play.Setup;
import tricade.store.Settings;

/** Sets up new runs: each with a seed of its own, at the difficulty that is now chosen. */
public final class Setups {
  private final Settings settings;
  private final SecondPlayer secondPlayer;

  public Setups(Settings settings, SecondPlayer secondPlayer) {
    this.settings = settings;
    this.secondPlayer = secondPlayer;
  }

  /** The game's usual mode, for one player. */
  public Setup of(Game game) {
    return Setup.of(newSeed(), game.modes().get(0), settings.difficulty);
  }

  /** That mode, for two if a second player has joined and the mode allows it. */
  public Setup of(Game game, String mode) {
    return of(game).withPlayers(players()).withMode(mode).fitted(game);
  }

  /** The same levels and mode as an earlier run. */
  public Setup again(Setup earlier) {
    return earlier.mode().equals(Daily.MODE)
        ? Daily.setup(Daily.today())
        : earlier.withSeed(newSeed()).withDifficulty(settings.difficulty);
  }

  /** How many players have joined. */
  public int players() {
    return secondPlayer.joined() ? 2 : 1;
  }

  private static long newSeed() {
    return ThreadLocalRandom.current().nextLong();
  }
}
