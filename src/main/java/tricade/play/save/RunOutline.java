package tricade.play.save;

import java.util.Set;
import tricade.core.Difficulty;
import tricade.play.Setup;
import tricade.play.run.SavedRun;
import tricade.play.run.Slot;
import tricade.store.Skim;

/**
 * What menus need of a {@link SavedRun}, without its levels, its world and its log.
 *
 * @param date the day of a daily run; empty for any other
 */
public record RunOutline(
    String game,
    Slot slot,
    String mode,
    Difficulty difficulty,
    int players,
    boolean practice,
    String date,
    long startedAt,
    long savedAt,
    SavedRun.Summary summary) {
  /** Reads enough of a file for this. Version 1 has its summary inside its world. */
  static final Skim SKIM =
      new Skim(2, Set.of("levels", "shared", "loaded", "world", "bot", "replay"), "log");

  static RunOutline of(SavedRun run) {
    Setup setup = run.setup();
    return new RunOutline(
        run.game(),
        run.slot(),
        setup.mode(),
        setup.difficulty(),
        setup.players(),
        setup.practice(),
        setup.date(),
        run.startedAt(),
        run.savedAt(),
        run.summary());
  }
}
