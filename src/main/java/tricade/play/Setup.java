package tricade.play;

import org.jspecify.annotations.Nullable;
import tricade.core.Difficulty;
import tricade.core.Snapshot;
import tricade.core.Text;
import tricade.core.Value;
import tricade.level.Pack;
import tricade.level.text.LevelReader;
import tricade.level.text.LevelWriter;

/**
 * How a run begins.
 *
 * @param pack the levels to play, or null for the game's own
 * @param level the one to start at, from 1
 * @param practice whether it is one of the game's own levels, picked from a list
 */
public record Setup(
    long seed,
    String mode,
    Difficulty difficulty,
    @Nullable Pack pack,
    int level,
    boolean practice) {
  /** A run of the game's own levels, from the first. */
  public static Setup of(long seed, String mode, Difficulty difficulty) {
    return new Setup(seed, mode, difficulty, null, 1, false);
  }

  public Setup withSeed(long newSeed) {
    return new Setup(newSeed, mode, difficulty, pack, level, practice);
  }

  public Setup withMode(String newMode) {
    return new Setup(seed, newMode, difficulty, pack, 1, false);
  }

  public Setup withDifficulty(Difficulty newDifficulty) {
    return new Setup(seed, mode, newDifficulty, pack, level, practice);
  }

  public Setup withLevels(@Nullable Pack newPack, int first) {
    return new Setup(seed, mode, difficulty, newPack, first, false);
  }

  public Setup fromLevel(int first) {
    return new Setup(seed, mode, difficulty, pack, first, practice);
  }

  public Setup practising(int first) {
    return new Setup(seed, mode, difficulty, null, first, true);
  }

  /** Empty for the game's own levels. */
  public String packName() {
    return pack == null ? "" : pack.name();
  }

  /** A pack's levels go along, so that the run does not depend on their files. */
  Snapshot snapshot() {
    return Snapshot.builder()
        .put("seed", seed)
        .put("mode", mode)
        .put("difficulty", difficulty)
        .put("level", level)
        .put("practice", practice)
        .putIfPresent("pack", pack, Setup::snapshotOf)
        .build();
  }

  static Setup restore(Snapshot saved) {
    return new Setup(
        saved.longValue("seed"),
        saved.text("mode"),
        saved.choice("difficulty", Difficulty.class),
        saved.has("pack") ? restorePack(saved.part("pack")) : null,
        saved.whole("level", 1, Pack.MAX_LEVELS),
        saved.flag("practice"));
  }

  private static Snapshot snapshotOf(Pack pack) {
    return Snapshot.builder()
        .put("name", pack.name())
        .putAll("levels", pack.levels(), level -> new Value.Words(LevelWriter.canonical(level)))
        .build();
  }

  private static Pack restorePack(Snapshot saved) {
    return Pack.of(
        Text.oneLine(saved.text("name")),
        saved.texts("levels").stream()
            .map(text -> LevelReader.read("levels", text).levelOrThrow())
            .toList());
  }
}
