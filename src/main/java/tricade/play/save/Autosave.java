package tricade.play.save;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import tricade.core.Event;
import tricade.core.Outcome;
import tricade.core.Ticks;
import tricade.play.run.NextRuns;
import tricade.play.run.Session;
import tricade.play.run.Standing;

/**
 * Keeps one session's run in the home folder as it is played. Only the snapshot is taken on the
 * caller's thread.
 */
public final class Autosave {
  /** Leaves the write half a second, so that a crash costs no more than ten seconds of play. */
  private static final int INTERVAL = Ticks.of(9.5);

  private final Session session;
  private final SavedRuns runs;
  private final Progress progress;
  private Path file;
  private long savedChanges;
  private int ticksSinceSave;
  private int saves;
  private Runnable afterSave = () -> {};

  /** Whether there is a file to delete when the run ends. */
  private boolean stored;

  private boolean discarded;

  private Autosave(Session session, SavedRuns runs, Progress progress, Path file) {
    this.session = session;
    this.runs = runs;
    this.progress = progress;
    this.file = file;
    savedChanges = session.changes();
    session.onNewRun(this::moveToNewFile);
  }

  public static Autosave ofNew(Session session, SavedRuns runs, Progress progress) {
    Autosave autosave = new Autosave(session, runs, progress, runs.newFile(session.game()));
    // One that was loaded or taken over is worth a file as it stands.
    autosave.savedChanges -= session.touched() ? 1 : 0;
    return autosave;
  }

  public static Autosave ofContinued(
      Session session, SavedRuns.Kept kept, SavedRuns runs, Progress progress) {
    Autosave autosave = new Autosave(session, runs, progress, runs.fileToContinue(kept));
    autosave.stored = true;
    return autosave;
  }

  /** Follows each tick: saves when a level starts, a life is lost, the run ends or it is time. */
  public void afterTick(List<Event> events) {
    if (session.ended()
        || ++ticksSinceSave >= INTERVAL
        || events.stream()
            .anyMatch(event -> event.kind().opensLevel() || event.kind().costsLife())) {
      save();
    }
  }

  /**
   * Saves now, unless nothing has changed or nobody has played yet. A run that has ended leaves its
   * continue in its place, or else nothing.
   */
  public void save() {
    if (discarded || session.changes() == savedChanges) {
      return;
    }
    if (session.ended()) {
      NextRuns.continueOf(session)
          .ifPresentOrElse(setup -> write(NextRuns.start(session, setup)), this::forget);
    } else if (session.worthSaving()) {
      write(session);
    }
    afterSave.run();
  }

  /** The listener is told each time that the run has been saved, or its end dealt with. */
  public void onSave(Runnable listener) {
    afterSave = listener;
  }

  /** The run as it was last saved, if it still is. */
  public Optional<SavedRuns.Kept> kept() {
    return runs.of(session.game()).stream().filter(kept -> kept.file().equals(file)).findFirst();
  }

  /** The player has chosen to give the run up. */
  public void discard() {
    forget();
    discarded = true;
  }

  /** Whether the latest save did not reach the disk. */
  public boolean failing() {
    return runs.failedToWrite(file);
  }

  public int saves() {
    return saves;
  }

  private void write(Session run) {
    noteProgress();
    runs.write(run.game(), file, run.save());
    savedChanges = session.changes();
    ticksSinceSave = 0;
    stored = true;
    saves++;
  }

  private void forget() {
    if (stored) {
      noteProgress();
      runs.delete(file);
      stored = false;
    }
  }

  private void noteProgress() {
    if (session.setup().pack() == null
        && session.rival().isEmpty()
        && session.standing() != Standing.CHANGED_BY_CONSOLE
        && session.standing() != Standing.TAKEN_OVER) {
      int level = session.world().status().level();
      int variantsWon =
          session.world().outcome() != Outcome.WON
              ? 0
              : session
                  .modeInfo()
                  .variants()
                  .map(all -> all.indexOf(session.setup().variant()) + 1)
                  .orElse(0);
      progress.reach(
          session.game(),
          session.setup().mode(),
          new Progress.Stored(level, session.world().bossMet() ? level : 0, variantsWon));
    }
  }

  /** The run so far stays as it is, and what the session becomes is saved beside it. */
  private void moveToNewFile() {
    save();
    file = runs.newFile(session.game());
    stored = false;
  }
}
