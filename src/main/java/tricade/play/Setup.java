package tricade.play;

import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tricade.content.LoadedPacks;
import tricade.content.Pack;
import tricade.content.RunContent;
import tricade.core.Difficulty;
import tricade.core.Edition;
import tricade.core.Snapshot;
import tricade.core.Text;
import tricade.core.Value;
import tricade.store.Board;

/**
 * How a run begins. Once it has begun, this holds all that it plays.
 *
 * @param level the one to start at, from 1
 * @param practice whether it is one of the game's own levels, picked from a list
 * @param checkpoint where in that level to start; 0 for its beginning
 * @param upgrades those that each player brings along from an earlier run, by their ids; or none
 * @param date the day of a daily run, as 2026-12-31; empty for any other
 * @param variant the id of one of the mode's variants; empty for the usual one
 */
public record Setup(
    long seed,
    String mode,
    Difficulty difficulty,
    RunLevels levels,
    int level,
    boolean practice,
    int checkpoint,
    int players,
    String date,
    List<List<String>> upgrades,
    String variant) {
  public static final int MOST_PLAYERS = 2;

  public static final String PRACTICE_BOARD = "Practice";

  /** A run of the game's own levels, from the first. */
  public static Setup of(long seed, String mode, Difficulty difficulty) {
    return new Setup(seed, mode, difficulty, RunLevels.of(null), 1, false, 0, 1, "", List.of(), "");
  }

  public Setup withSeed(long newSeed) {
    return new Setup(
        newSeed,
        mode,
        difficulty,
        levels.chosenOnly(),
        level,
        practice,
        checkpoint,
        players,
        date,
        upgrades,
        variant);
  }

  /** The daily run is today's, whatever the seed, the difficulty and the players were. */
  public Setup withMode(String newMode) {
    if (newMode.equals(Daily.MODE)) {
      return Daily.setup(Daily.today());
    }
    return new Setup(
        seed,
        newMode,
        difficulty,
        levels.chosenOnly(),
        1,
        false,
        0,
        players,
        "",
        List.of(),
        newMode.equals(mode) ? variant : "");
  }

  public Setup withDifficulty(Difficulty newDifficulty) {
    return new Setup(
        seed,
        mode,
        newDifficulty,
        levels,
        level,
        practice,
        checkpoint,
        players,
        date,
        upgrades,
        variant);
  }

  /** With that pack, or with null the game's own levels. */
  public Setup withLevels(@Nullable Pack<?> pack, int first) {
    RunLevels chosen = RunLevels.of(pack == null ? null : pack.carried());
    return new Setup(
        seed, mode, difficulty, chosen, first, false, 0, players, date, List.of(), variant);
  }

  /** As {@code --level} begins: the pack in the mode that plays packs, or else as it is. */
  public Setup playing(Game game, @Nullable Pack<?> pack) {
    return pack == null ? this : playing(game, pack, 1);
  }

  /** From that level on, in its mode, and without any levels that are meant for another. */
  public Setup playing(Game game, Pack<?> pack, int first) {
    List<String> modes = game.modesOf(pack);
    if (modes.stream().distinct().count() <= 1) {
      return withMode(modes.stream().findFirst().orElse(game.packMode())).withLevels(pack, first);
    }
    String wanted = modes.get(first - 1);
    return withMode(wanted)
        .withLevels(
            pack.keeping(index -> modes.get(index).equals(wanted)),
            Collections.frequency(modes.subList(0, first), wanted));
  }

  public Setup fromLevel(int first) {
    return fromCheckpoint(first, 0);
  }

  public Setup fromCheckpoint(int first, int passed) {
    return new Setup(
        seed, mode, difficulty, levels, first, practice, passed, players, date, List.of(), variant);
  }

  public Setup bringing(List<List<String>> owned) {
    return new Setup(
        seed,
        mode,
        difficulty,
        levels,
        level,
        practice,
        checkpoint,
        players,
        date,
        owned.stream().allMatch(List::isEmpty) ? List.of() : owned,
        variant);
  }

  public Setup withVariant(String id) {
    return new Setup(
        seed,
        mode,
        difficulty,
        levels.chosenOnly(),
        level,
        practice,
        checkpoint,
        players,
        date,
        upgrades,
        id);
  }

  public Setup withPlayers(int count) {
    return new Setup(
        seed,
        mode,
        difficulty,
        levels,
        level,
        practice,
        checkpoint,
        count,
        date,
        upgrades,
        variant);
  }

  public Setup practising(int first) {
    return new Setup(
        seed,
        mode,
        difficulty,
        RunLevels.of(null),
        first,
        true,
        0,
        players,
        date,
        List.of(),
        variant);
  }

  /** With no more players than the mode allows. */
  public Setup fitted(Game game) {
    return game.info(mode).allows(ModeInfo.Feature.TWO_PLAYERS) ? this : withPlayers(1);
  }

  /** The same run, as practice. */
  public Setup asPractice() {
    return new Setup(
        seed, mode, difficulty, levels, level, true, checkpoint, players, date, upgrades, variant);
  }

  /** For a run that begins now: it holds all that it plays, and nothing loaded into another. */
  public Setup forNewRun(Game game) {
    return with(
        new RunLevels(
            levels.pack(), playsPack(game) ? null : content(game), new LoadedPacks(), edition()));
  }

  /**
   * For a run that was stored. Release 2 and earlier stored only a chosen pack, so any other run of
   * theirs is given what was in their jar.
   *
   * @param world any snapshot of the run
   */
  public Setup forStoredRun(Game game, Snapshot world) {
    return playsPack(game) || levels.own() != null
        ? this
        : with(
            new RunLevels(
                levels.pack(), game.releaseTwoContent(this, world), levels.loaded(), edition()));
  }

  /** What the run plays, or would play if it began now. */
  public RunContent content(Game game) {
    RunContent held = playsPack(game) ? levels.pack() : levels.own();
    return held != null ? held : game.ownContent(this);
  }

  /** Whether a pack has been chosen, and the mode is one that plays packs. */
  public boolean playsPack(Game game) {
    return levels.pack() != null && game.playsPacksIn(mode);
  }

  /** The levels that the player chose, or null for the game's own. */
  public @Nullable RunContent pack() {
    return levels.pack();
  }

  public Edition edition() {
    return levels.edition();
  }

  public Board board(Game game) {
    return new Board(
        game.id(),
        mode,
        !date.isEmpty()
            ? date
            : practice
                ? PRACTICE_BOARD
                : game.info(mode)
                    .variants()
                    .map(all -> all.named(variant).title().english())
                    .orElse(packName()),
        difficulty,
        players);
  }

  public static boolean isOfPack(Board board, Game game) {
    return !board.pack().isEmpty()
        && !board.pack().equals(PRACTICE_BOARD)
        && game.playsPacksIn(board.mode());
  }

  /** Empty for the game's own levels. */
  public String packName() {
    RunContent pack = levels.pack();
    return pack == null ? "" : pack.name();
  }

  public Snapshot snapshot() {
    Snapshot.Builder saved =
        Snapshot.builder()
            .put("seed", seed)
            .put("mode", mode)
            .put("difficulty", difficulty)
            .put("level", level)
            .put("practice", practice)
            .put("checkpoint", checkpoint)
            .put("players", players)
            .put("date", date);
    if (!upgrades.isEmpty()) {
      saved.putAll(
          "upgrades",
          upgrades,
          own -> Snapshot.builder().putAll("ids", own, Value.Words::new).build());
    }
    if (!variant.isEmpty()) {
      saved.put("variant", variant);
    }
    levels.save(saved);
    return saved.build();
  }

  public static Setup restore(Snapshot saved) {
    return new Setup(
        saved.longValue("seed"),
        saved.text("mode"),
        saved.choice("difficulty", Difficulty.class),
        RunLevels.restore(saved),
        saved.whole("level", 1, Integer.MAX_VALUE / 2),
        saved.flag("practice"),
        saved.has("checkpoint") ? saved.count("checkpoint") : 0,
        saved.has("players") ? saved.whole("players", 1, MOST_PLAYERS) : 1,
        saved.has("date") ? Text.oneLine(saved.text("date")) : "",
        saved.has("upgrades") ? saved.list("upgrades", own -> own.texts("ids")) : List.of(),
        saved.has("variant") ? saved.text("variant") : "");
  }

  Setup onDate(String day) {
    return new Setup(
        seed,
        mode,
        difficulty,
        levels,
        level,
        practice,
        checkpoint,
        players,
        day,
        upgrades,
        variant);
  }

  private Setup with(RunLevels other) {
    return new Setup(
        seed,
        mode,
        difficulty,
        other,
        level,
        practice,
        checkpoint,
        players,
        date,
        upgrades,
        variant);
  }
}
