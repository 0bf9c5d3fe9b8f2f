package tricade.screen.browser;

import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tricade.content.Parsed;
import tricade.core.Skill;
import tricade.core.Ticks;
import tricade.play.Game;
import tricade.play.GameLevels;
import tricade.play.record.Ratings;
import tricade.play.record.Ratings.Rating;
import tricade.screen.Daemons;

/**
 * Has a bot rate levels in the background. Ticks hand a thread a few levels at a time, so the work
 * follows the player's choice, and ends when the ticks do.
 */
final class LevelRater<T> {
  private static final int TRIES = 3;
  private static final int BATCH = 8;

  /** What it counts for if the bot never gets to the end. */
  private static final int LIVES_FOR_NOT_CLEARING = 10;

  /** The list's first pictures come first. */
  private static final int START_TICKS = Ticks.of(0.25);

  private static final int SAVE_TICKS = Ticks.of(10);

  /** Without a rating, the level is new and has yet to be played. */
  private record Finding<T>(Parsed<T> parsed, @Nullable Rating rating, boolean fresh) {}

  private final Game game;
  private final GameLevels<T> kind;
  private final Ratings store;
  private final Queue<Finding<T>> findings = new ConcurrentLinkedQueue<>();
  private final IdentityHashMap<Parsed<T>, Rating> ratings = new IdentityHashMap<>();
  private final Set<Parsed<T>> lookedUp = Collections.newSetFromMap(new IdentityHashMap<>());
  private final Set<Parsed<T>> unplayed = Collections.newSetFromMap(new IdentityHashMap<>());
  private List<Parsed<T>> batch = List.of();
  private @Nullable Thread worker;
  private boolean unsaved;
  private int age;

  LevelRater(Game game, GameLevels<T> kind, Ratings store) {
    this.game = game;
    this.kind = kind;
    this.store = store;
  }

  /** Sees to all those levels, and first to the urgent ones. */
  void tick(List<Parsed<T>> urgent, List<Parsed<T>> all) {
    boolean idle = worker == null || !worker.isAlive();
    collect();
    if (++age % SAVE_TICKS == 0) {
      save();
    }
    if (idle && age >= START_TICKS) {
      startWork(urgent, all);
    }
  }

  /** Stores what has been found. The level in the bot's hands is left for another time. */
  void stop() {
    // Looking levels up is soon over, and reads a file, which an interrupt could spoil.
    if (worker != null && !batch.isEmpty()) {
      worker.interrupt();
    }
    collect();
    batch.stream().filter(parsed -> !ratings.containsKey(parsed)).forEach(unplayed::add);
    batch = List.of();
    save();
  }

  Optional<Rating> of(Parsed<T> parsed) {
    return Optional.ofNullable(ratings.get(parsed));
  }

  /** Grows with every rating that comes in. */
  int rated() {
    return ratings.size();
  }

  /** How many levels the bot has yet to play. */
  int waiting() {
    return unplayed.size();
  }

  private void startWork(List<Parsed<T>> urgent, List<Parsed<T>> all) {
    List<Parsed<T>> unknown = all.stream().filter(lookedUp::add).toList();
    if (!unknown.isEmpty()) {
      batch = List.of();
      start(() -> unknown.forEach(this::lookUp));
    } else if (!unplayed.isEmpty()) {
      // Taken off at once, so that a level which makes the bot fail is not tried for ever.
      List<Parsed<T>> next =
          Stream.concat(urgent.stream(), all.stream())
              .filter(parsed -> unplayed.remove(parsed) && !ratings.containsKey(parsed))
              .limit(BATCH)
              .toList();
      if (next.isEmpty()) {
        // The rest are not asked for any more, and are looked up again if they ever are.
        unplayed.forEach(lookedUp::remove);
        unplayed.clear();
      }
      batch = next;
      start(() -> next.forEach(this::rate));
    }
  }

  @SuppressWarnings("ThreadPriorityCheck") // A courtesy to the loop; nothing depends on it.
  private void start(Runnable work) {
    worker = Daemons.thread("level rating", work);
    worker.setPriority(Thread.MIN_PRIORITY);
    worker.start();
  }

  private void collect() {
    for (Finding<T> found = findings.poll(); found != null; found = findings.poll()) {
      Rating rating = found.rating();
      if (rating == null) {
        unplayed.add(found.parsed());
      } else {
        ratings.put(found.parsed(), rating);
      }
      unsaved |= found.fresh();
    }
  }

  private void save() {
    if (unsaved) {
      unsaved = false;
      store.save();
    }
  }

  // The rest runs on the worker's thread.

  private void lookUp(Parsed<T> parsed) {
    if (parsed.level() != null) {
      findings.add(new Finding<>(parsed, store.of(game, fingerprint(parsed)).orElse(null), false));
    }
  }

  private void rate(Parsed<T> parsed) {
    String fingerprint = fingerprint(parsed);
    // Many levels are in several packs.
    store
        .of(game, fingerprint)
        .or(() -> play(parsed.levelOrThrow()))
        .ifPresent(
            rating -> {
              store.note(game, fingerprint, rating);
              findings.add(new Finding<>(parsed, rating, true));
            });
  }

  /** Empty if the thread was interrupted, which cuts a trial short. */
  private Optional<Rating> play(T level) {
    Thread thread = Thread.currentThread();
    int lost = 0;
    int ticks = 0;
    for (int seed = 1; seed <= TRIES && !thread.isInterrupted(); seed++) {
      GameLevels.Trial trial = kind.trial(level, seed, Skill.AVERAGE);
      lost += trial.lost() + (trial.cleared() ? 0 : LIVES_FOR_NOT_CLEARING);
      ticks += trial.ticks();
    }
    return thread.isInterrupted()
        ? Optional.empty()
        : Optional.of(
            new Rating(
                Math.round(10.0 * lost / TRIES) / 10.0,
                Math.min(Ticks.wholeSeconds(ticks / TRIES), Rating.MOST_SECONDS)));
  }

  private String fingerprint(Parsed<T> parsed) {
    return kind.type().fingerprint(parsed.levelOrThrow());
  }
}
