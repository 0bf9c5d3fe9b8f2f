package tricade.play.save;

import java.nio.file.Path;
import java.util.List;
import tricade.core.Event;
import tricade.core.Ticks;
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

  /**
   * Follows each tick: saves when a level starts or it is time, and forgets a run that has ended.
   */
  public void afterTick(List<Event> events) {
    if (session.ended()) {
      forget();
    } else if (++ticksSinceSave >= INTERVAL
        || events.stream().anyMatch(event -> event.kind().opensLevel())) {
      save();
    }
  }

  /** Saves now, unless nothing has changed or nobody has played yet. */
  public void save() {
    if (session.ended()) {
      forget();
    } else if (!discarded && session.worthSaving() && session.changes() != savedChanges) {
      noteProgress();
      runs.write(session.game(), file, session.save());
      savedChanges = session.changes();
      ticksSinceSave = 0;
      stored = true;
      saves++;
    }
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

  private void forget() {
    if (stored) {
      noteProgress();
      runs.delete(file);
      stored = false;
    }
  }

  private void noteProgress() {
    if (session.setup().pack() == null
        && session.standing() != Standing.CHANGED_BY_CONSOLE
        && session.standing() != Standing.TAKEN_OVER) {
      progress.reach(session.game(), session.setup().mode(), session.world().status().level());
    }
  }

  /** The run so far stays as it is, and what the session becomes is saved beside it. */
  private void moveToNewFile() {
    save();
    file = runs.newFile(session.game());
    stored = false;
  }
}
