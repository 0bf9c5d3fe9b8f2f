package tricade.store;

import static java.util.Objects.requireNonNull;

import tricade.core.Difficulty;
import tricade.core.Snapshot;

/**
 * Which scoreboard a run belongs on. In place of a pack it may have the date of a daily run, or
 * nothing.
 */
public record Board(
    String game, String mode, String pack, Difficulty difficulty, int players, boolean assisted) {
  public Board {
    requireNonNull(game);
    requireNonNull(mode);
    requireNonNull(pack);
    requireNonNull(difficulty);
    Snapshot.check(players >= 1, "players");
  }

  public Board(String game, String mode, String pack, Difficulty difficulty) {
    this(game, mode, pack, difficulty, 1);
  }

  public Board(String game, String mode, String pack, Difficulty difficulty, int players) {
    this(game, mode, pack, difficulty, players, false);
  }

  /** Slowed or guided runs have boards of their own. */
  public Board withAssists(boolean used) {
    return new Board(game, mode, pack, difficulty, players, used);
  }
}
