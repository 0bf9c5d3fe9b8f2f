package tricade.bricks.view;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.stream.Stream;
import tricade.bricks.BricksWorld;
import tricade.bricks.SavedRun;
import tricade.screen.Cabinet;
import tricade.screen.Session;
import tricade.screen.Setup;
import tricade.store.JsonFile;

/** What Bricks keeps between launches: unfinished runs, and how far the campaign has been seen. */
public final class Keepsakes {
  /**
   * The content of {@code continue.json} and {@code continue-other.json}.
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

  /**
   * A run of the whole campaign has a slot to itself, so that trying something else never costs it.
   */
  enum Slot {
    CAMPAIGN("continue.json"),
    OTHER("continue-other.json");

    private final String file;

    Slot(String file) {
      this.file = file;
    }

    static Slot of(Session session) {
      Setup setup = session.setup();
      return setup.pack() == null && setup.level() == 1 && !session.tampered() ? CAMPAIGN : OTHER;
    }
  }

  /** A run that can be continued, and where it is kept. */
  record Kept(Slot slot, Unfinished unfinished) {}

  private final Cabinet cabinet;
  private final JsonFile<Progress> progress;

  Keepsakes(Cabinet cabinet) {
    this.cabinet = cabinet;
    progress =
        new JsonFile<>(
            cabinet.home().file("progress.json"), Progress.class, cabinet.notices()::post);
  }

  boolean canContinue() {
    return Stream.of(Slot.values()).anyMatch(slot -> file(slot).exists());
  }

  List<Kept> load() {
    return Stream.of(Slot.values())
        .flatMap(slot -> file(slot).load().map(run -> new Kept(slot, run)).stream())
        .toList();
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
      file(Slot.of(session))
          .save(
              new Unfinished(session.board().pack(), seed, session.tampered(), SavedRun.of(world)));
    } else if (session.ended()) {
      load().stream()
          .filter(kept -> kept.unfinished().seed() == seed)
          .filter(kept -> kept.unfinished().pack().equals(session.board().pack()))
          .forEach(kept -> file(kept.slot()).delete());
    }
  }

  private JsonFile<Unfinished> file(Slot slot) {
    return new JsonFile<>(
        cabinet.home().file(slot.file), Unfinished.class, cabinet.notices()::post);
  }
}
