package tricade.store;

import static java.util.Objects.requireNonNull;

import tricade.core.Difficulty;

/** Which scoreboard a run belongs on. The pack is empty for a game without packs. */
public record Board(String game, String mode, String pack, Difficulty difficulty) {
  public Board {
    requireNonNull(game);
    requireNonNull(mode);
    requireNonNull(pack);
    requireNonNull(difficulty);
  }
}
