package tricade.screen;

import org.jspecify.annotations.Nullable;
import tricade.core.Difficulty;
import tricade.level.Pack;

/**
 * How a run begins.
 *
 * @param pack the levels to play, or null for the game's own
 * @param level the one to start at, from 1
 */
public record Setup(long seed, String mode, Difficulty difficulty, @Nullable Pack pack, int level) {
  public Setup withSeed(long newSeed) {
    return new Setup(newSeed, mode, difficulty, pack, level);
  }

  public Setup withMode(String newMode) {
    return new Setup(seed, newMode, difficulty, pack, 1);
  }

  public Setup withLevels(@Nullable Pack newPack, int first) {
    return new Setup(seed, mode, difficulty, newPack, first);
  }
}
