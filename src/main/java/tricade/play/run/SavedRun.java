package tricade.play.run;

import static tricade.language.Messages.msg;

import com.google.gson.JsonObject;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
import tricade.core.BadInput;
import tricade.core.Snapshot;
import tricade.core.Status;
import tricade.play.Game;
import tricade.play.Setup;
import tricade.play.log.Segment;
import tricade.store.Format;
import tricade.store.Migration;

/**
 * The whole state of a run, as autosave and {@code save} write it.
 *
 * @param startedAt when the run began, in milliseconds since 1970; zero if that is not known
 * @param savedAt when this state was saved, likewise
 * @param summary what menus show of it, so that they need not restore the world
 * @param log the run so far, for its replay; empty if that was not kept
 */
public record SavedRun(
    String game,
    Setup setup,
    long startedAt,
    long savedAt,
    Summary summary,
    Snapshot world,
    Snapshot bot,
    Standing standing,
    List<Segment> log,
    Optional<Rival> rival) {
  /** A run that is no race. */
  public SavedRun(
      String game,
      Setup setup,
      long startedAt,
      long savedAt,
      Summary summary,
      Snapshot world,
      Snapshot bot,
      Standing standing,
      List<Segment> log) {
    this(game, setup, startedAt, savedAt, summary, world, bot, standing, log, Optional.empty());
  }

  /** How far a run has come. */
  public record Summary(int level, int score, int lives) {
    public static Summary of(Status status) {
      return new Summary(status.level(), status.score(), status.lives());
    }
  }

  /** The format, for reading that game's runs. Any of its version 1 files has the same keys. */
  public static Format<SavedRun> format(Game game) {
    return format(
        game.versionOneRuns().values().stream()
            .findFirst()
            .orElse(
                older -> {
                  throw new BadInput(game.id() + " has no runs of format 1");
                }));
  }

  public static Format<SavedRun> format(Migration fromVersionOne) {
    return Format.ofSnapshot(
        msg("a saved run"),
        SavedRun::restore,
        SavedRun::snapshot,
        fromVersionOne,
        SavedRun::fromVersionTwo);
  }

  public Slot slot() {
    return rival.isPresent() ? Slot.RACE : Slot.of(setup, standing);
  }

  public boolean changedByConsole() {
    return standing == Standing.CHANGED_BY_CONSOLE;
  }

  private Snapshot snapshot() {
    Snapshot.Builder saved =
        Snapshot.builder()
            .put("game", game)
            .put("level", summary.level())
            .put("score", summary.score())
            .put("lives", summary.lives())
            .put("started_at", startedAt)
            .put("saved_at", savedAt);
    standing.save(saved);
    return saved
        .put("setup", setup.snapshot())
        .put("world", world)
        .put("bot", bot)
        .putIfPresent("rival", rival.orElse(null), Rival::snapshot)
        .putAll(
            "log",
            log,
            segment ->
                new Snapshot.Builder(segment.outline())
                    .put("packed", Base64.getEncoder().encodeToString(segment.packed()))
                    .build())
        .build();
  }

  private static SavedRun restore(Snapshot saved) {
    return new SavedRun(
        saved.text("game"),
        Setup.restore(saved.part("setup")),
        saved.longValue("started_at"),
        saved.longValue("saved_at"),
        new Summary(saved.count("level"), saved.count("score"), saved.count("lives")),
        saved.part("world"),
        saved.part("bot"),
        Standing.restore(saved),
        saved.has("log") ? saved.list("log", SavedRun::restoreSegment) : List.of(),
        saved.has("rival") ? Optional.of(Rival.restore(saved.part("rival"))) : Optional.empty());
  }

  private static Segment restoreSegment(Snapshot saved) {
    return new Segment(saved, Base64.getDecoder().decode(saved.text("packed")));
  }

  /**
   * Version 3 added the run's content to the setup, which release 2 would ignore. An older run is
   * given its content as it is restored.
   */
  private static JsonObject fromVersionTwo(JsonObject older) {
    return older;
  }
}
