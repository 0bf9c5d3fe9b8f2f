package tricade.play;

import org.jspecify.annotations.Nullable;
import tricade.core.Difficulty;
import tricade.core.Snapshot;
import tricade.core.Text;
import tricade.core.Value;
import tricade.level.Pack;
import tricade.level.text.LevelReader;
import tricade.level.text.LevelWriter;
import tricade.store.Board;

/**
 * How a run begins.
 *
 * @param pack the levels to play, or null for the game's own
 * @param level the one to start at, from 1
 * @param practice whether it is one of the game's own levels, picked from a list
 * @param checkpoint where in that level to start; 0 for its beginning
 * @param date the day of a daily run, as 2026-12-31; empty for any other
 */
public record Setup(
    long seed,
    String mode,
    Difficulty difficulty,
    @Nullable Pack pack,
    int level,
    boolean practice,
    int checkpoint,
    int players,
    String date) {
  public static final int MOST_PLAYERS = 2;

  private static final String PRACTICE_BOARD = "Practice";

  /** A run of the game's own levels, from the first. */
  public static Setup of(long seed, String mode, Difficulty difficulty) {
    return new Setup(seed, mode, difficulty, null, 1, false, 0, 1, "");
  }

  public Setup withSeed(long newSeed) {
    return new Setup(newSeed, mode, difficulty, pack, level, practice, checkpoint, players, date);
  }

  /** The daily run is today's, whatever the seed, the difficulty and the players were. */
  public Setup withMode(String newMode) {
    if (newMode.equals(Daily.MODE)) {
      return Daily.setup(Daily.today());
    }
    return new Setup(seed, newMode, difficulty, pack, 1, false, 0, players, "");
  }

  public Setup withDifficulty(Difficulty newDifficulty) {
    return new Setup(seed, mode, newDifficulty, pack, level, practice, checkpoint, players, date);
  }

  public Setup withLevels(@Nullable Pack newPack, int first) {
    return new Setup(seed, mode, difficulty, newPack, first, false, 0, players, date);
  }

  public Setup fromLevel(int first) {
    return fromCheckpoint(first, 0);
  }

  public Setup fromCheckpoint(int first, int passed) {
    return new Setup(seed, mode, difficulty, pack, first, practice, passed, players, date);
  }

  public Setup withPlayers(int count) {
    return new Setup(seed, mode, difficulty, pack, level, practice, checkpoint, count, date);
  }

  public Setup practising(int first) {
    return new Setup(seed, mode, difficulty, null, first, true, 0, players, date);
  }

  /** With no more players than the mode allows. */
  public Setup fitted(Game game) {
    return game.info(mode).allows(ModeInfo.Feature.TWO_PLAYERS) ? this : withPlayers(1);
  }

  /** The same run, as practice. */
  Setup asPractice() {
    return new Setup(seed, mode, difficulty, pack, level, true, checkpoint, players, date);
  }

  public Board board(Game game) {
    return new Board(
        game.id(),
        mode,
        !date.isEmpty() ? date : practice ? PRACTICE_BOARD : packName(),
        difficulty,
        players);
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
        .put("checkpoint", checkpoint)
        .put("players", players)
        .put("date", date)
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
        saved.flag("practice"),
        saved.has("checkpoint") ? saved.count("checkpoint") : 0,
        saved.has("players") ? saved.whole("players", 1, MOST_PLAYERS) : 1,
        saved.has("date") ? Text.oneLine(saved.text("date")) : "");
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
