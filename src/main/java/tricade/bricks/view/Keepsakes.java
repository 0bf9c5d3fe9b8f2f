package tricade.bricks.view;

import static java.util.Objects.requireNonNull;

import java.util.Optional;
import tricade.bricks.BricksWorld;
import tricade.bricks.SavedRun;
import tricade.screen.Cabinet;
import tricade.screen.Session;
import tricade.store.JsonFile;

/**
 * What Bricks keeps between launches: the unfinished run, and how far the campaign has been seen.
 */
public final class Keepsakes {
  /**
   * The content of {@code continue.json}.
   *
   * @param pack its name, or empty for the campaign
   * @param seed tells this run from others
   * @param tampered whether the console has changed it
   */
  public record Unfinished(String pack, long seed, boolean tampered, SavedRun run) {
    public Unfinished {
      requireNonNull(pack);
      run.restore(null);
    }
  }

  /** The content of {@code progress.json}: the furthest round of the campaign, from 1. */
  public record Progress(int round) {}

  private final JsonFile<Unfinished> unfinished;
  private final JsonFile<Progress> progress;

  Keepsakes(Cabinet cabinet) {
    unfinished =
        new JsonFile<>(
            cabinet.home().file("continue.json"), Unfinished.class, cabinet.notices()::post);
    progress =
        new JsonFile<>(
            cabinet.home().file("progress.json"), Progress.class, cabinet.notices()::post);
  }

  boolean canContinue() {
    return unfinished.exists();
  }

  Optional<Unfinished> load() {
    return unfinished.load();
  }

  int roundsReached() {
    return Math.max(1, progress.load().map(Progress::round).orElse(1));
  }

  /** A run in which nothing has happened yet does not replace the one that is kept. */
  void putAside(Session session, BricksWorld world) {
    long seed = session.setup().seed();
    if (session.setup().pack() == null
        && !session.tampered()
        && world.roundNumber() > roundsReached()) {
      progress.save(new Progress(world.roundNumber()));
    }
    if (!session.ended() && session.touched()) {
      unfinished.save(
          new Unfinished(session.board().pack(), seed, session.tampered(), SavedRun.of(world)));
    } else if (session.ended() && load().filter(kept -> kept.seed() == seed).isPresent()) {
      unfinished.delete();
    }
  }
}
