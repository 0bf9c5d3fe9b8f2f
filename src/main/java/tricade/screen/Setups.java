package tricade.screen;

import static tricade.language.Messages.tr;

import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import tricade.core.Difficulty;
import tricade.play.Daily;
import tricade.play.Game;
import tricade.play.Setup;
import tricade.screen.controls.Seats;
import tricade.store.Settings;
import tricade.store.SettingsFile;
import tricade.ui.Widgets;

/** Sets up new runs: each with a seed of its own, at the difficulty that is now chosen. */
public final class Setups {
  private final SettingsFile file;
  private final Settings settings;
  private final Seats seats;

  public Setups(SettingsFile file, Seats seats) {
    this.file = file;
    settings = file.settings();
    this.seats = seats;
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
    if (Daily.isLate(earlier)) {
      return earlier.withSeed(earlier.seed());
    }
    return earlier.mode().equals(Daily.MODE)
        ? Daily.setup(Daily.today())
        : earlier.withSeed(newSeed()).withDifficulty(settings.difficulty);
  }

  public Difficulty difficulty() {
    return settings.difficulty;
  }

  /** To the next harder one for 1, and the next easier for -1. */
  public void turnDifficulty(int by) {
    List<Difficulty> all = List.of(Difficulty.values());
    settings.difficulty = all.get(Math.floorMod(all.indexOf(settings.difficulty) + by, all.size()));
    file.save();
  }

  /** How many players have joined. */
  public int players() {
    return seats.joined() ? 2 : 1;
  }

  /** What the records in a list were set under. */
  public static String conditions(Difficulty difficulty, int players) {
    return Widgets.capitals(difficulty.label().shown()) + (players > 1 ? " • " + tr("TEAM") : "");
  }

  /** Eight digits, which a friend can type in. */
  private static long newSeed() {
    return ThreadLocalRandom.current().nextLong(10_000_000, 100_000_000);
  }
}
