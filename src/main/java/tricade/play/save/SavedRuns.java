package tricade.play.save;

import static tricade.language.Messages.msg;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import tricade.language.Message;
import tricade.play.Game;
import tricade.play.replay.Race;
import tricade.play.run.SavedRun;
import tricade.play.run.Session;
import tricade.play.run.Slot;
import tricade.store.BadFile;
import tricade.store.Disk;
import tricade.store.Home;
import tricade.store.UnknownKeys;
import tricade.store.WriteQueue;

/**
 * The unfinished runs in the home folder. Each has a file of its own, which only the run itself or
 * the player's explicit choice ever replaces or deletes.
 */
public final class SavedRuns {
  /** A saved run as menus show it, and the file that it is in. */
  public record Kept(Game game, Path file, RunOutline run) {}

  /** A run that is ready to go on, and the race that it is, if it is one. */
  public record Opened(Session session, Optional<Race> race) {}

  /** Scripts start console runs without being asked, so only the latest are kept. */
  private static final int MOST_CONSOLE_RUNS = 5;

  private static final Message NOT_SAVED = msg("Your run could not be saved");

  private final RunFiles files;
  private final WriteQueue writes;

  /** What files will hold once the queue has written them; empty for those that are to go. */
  private final Map<Path, Optional<SavedRun>> unwritten = new ConcurrentHashMap<>();

  /**
   * For a new file, the one that its run was continued from, which goes once the new one is safe.
   */
  private final Map<Path, Kept> predecessors = new ConcurrentHashMap<>();

  /** For the file of a continued run, the keys that it takes over from the file before. */
  private final Map<Path, UnknownKeys> unknownKeys = new ConcurrentHashMap<>();

  /** Files that could not be restored, and are not offered again until the next launch. */
  private final Set<Path> rejected = ConcurrentHashMap.newKeySet();

  public SavedRuns(Home home, WriteQueue writes, Consumer<String> notices) {
    files = new RunFiles(home, notices);
    this.writes = writes;
  }

  /** That game's runs, the latest saved first. Those that could not be written are among them. */
  public List<Kept> of(Game game) {
    Map<Path, Optional<RunOutline>> runs = new HashMap<>();
    unwritten.forEach((file, run) -> runs.put(file, run.map(RunOutline::of)));
    predecessors.forEach(
        (file, predecessor) -> {
          if (runs.containsKey(file)) {
            runs.put(predecessor.file(), Optional.empty());
          }
        });
    files.of(game).forEach(file -> runs.computeIfAbsent(file, key -> files.outline(game, key)));
    runs.keySet().removeAll(rejected);
    List<Kept> kept = new ArrayList<>();
    runs.forEach(
        (file, run) ->
            run.filter(saved -> saved.game().equals(game.id()))
                .ifPresent(saved -> kept.add(new Kept(game, file, saved))));
    kept.sort(
        Comparator.comparingLong((Kept each) -> -each.run().savedAt())
            .thenComparing(each -> each.run().slot().kind())
            .thenComparing(Kept::file));
    return kept;
  }

  /**
   * The run that holds a slot. A run that could not ask, as one from the command line cannot, is
   * kept beside it; so of several, it is the one that began first.
   */
  public Optional<Kept> holder(Game game, Slot slot) {
    return of(game).stream()
        .filter(kept -> kept.run().slot().equals(slot))
        .min(Comparator.comparingLong(kept -> kept.run().startedAt()));
  }

  /** The run of the game's usual mode, or else that of another mode. */
  public Optional<Kept> main(Game game) {
    return of(game).stream()
        .filter(kept -> kept.run().slot().kind() == Slot.Kind.MODE)
        .min(
            Comparator.comparingInt((Kept kept) -> kept.run().players())
                .thenComparingInt(kept -> game.modes().indexOf(kept.run().mode()))
                .thenComparingLong(kept -> kept.run().startedAt()));
  }

  /** All of the run. Empty if it has gone; or if it cannot be read, which the player is told. */
  public Optional<SavedRun> read(Kept kept) {
    Optional<SavedRun> waiting = unwritten.getOrDefault(kept.file(), Optional.empty());
    Optional<SavedRun> run = waiting.or(() -> files.load(kept.game(), kept.file()));
    if (run.isEmpty() && Files.exists(kept.file())) {
      rejected.add(kept.file());
    }
    return run;
  }

  /** The run, ready to go on. If it cannot be restored, the player is told and its file is kept. */
  public Optional<Session> restore(Kept kept) {
    return open(kept).map(Opened::session);
  }

  /**
   * The same with its race, so that a damaged rival is found while the file can still be set aside.
   */
  public Optional<Opened> open(Kept kept) {
    try {
      return read(kept)
          .map(run -> Session.restore(kept.game(), run))
          .map(session -> new Opened(session, Race.of(session)));
    } catch (BadFile e) {
      rejected.add(kept.file());
      files.json(kept.game(), kept.file()).reject(e);
      return Optional.empty();
    }
  }

  public void discard(Kept kept) {
    if (unwritten.containsKey(kept.file())) {
      delete(kept.file());
    } else {
      change(kept.file(), Optional.empty(), () -> deleteIfUnchanged(kept));
    }
  }

  /** A file that no run has used. */
  Path newFile(Game game) {
    return files.unused(game);
  }

  /**
   * The file in which a continued run is saved from now on. It is a new one, so that two running
   * copies that continue the same run do not overwrite each other.
   */
  Path fileToContinue(Kept kept) {
    if (unwritten.containsKey(kept.file())) {
      return kept.file();
    }
    Path file = newFile(kept.game());
    predecessors.put(file, kept);
    return file;
  }

  void write(Game game, Path file, SavedRun run) {
    change(
        file,
        Optional.of(run),
        () -> {
          boolean first = !Files.exists(file);
          takeOverUnknownKeys(file);
          SavedRun.format(game).write(file, run, unknownKeys.getOrDefault(file, UnknownKeys.NONE));
          deletePredecessor(file);
          if (first) {
            tidy(game, run);
          }
        });
  }

  void delete(Path file) {
    change(
        file,
        Optional.empty(),
        () -> {
          deletePredecessor(file);
          unknownKeys.remove(file);
          if (Files.exists(file)) {
            files.delete(file);
          }
        });
  }

  boolean failedToWrite(Path file) {
    return writes.hasFailed(file);
  }

  private void change(Path file, Optional<SavedRun> content, Runnable task) {
    unwritten.put(file, content);
    writes.submit(
        file,
        NOT_SAVED,
        () -> {
          task.run();
          unwritten.remove(file, content);
        });
  }

  /**
   * Those inside the world and the bot are not among them: they were true of a moment that play has
   * left behind, and the release that knows them has a default for each.
   */
  private void takeOverUnknownKeys(Path file) {
    Kept predecessor = predecessors.get(file);
    if (predecessor != null) {
      unknownKeys.remove(predecessor.file());
      unknownKeys.computeIfAbsent(
          file, key -> files.json(predecessor.game(), predecessor.file()).unknownKeys());
    }
  }

  private void deletePredecessor(Path file) {
    Kept predecessor = predecessors.get(file);
    if (predecessor != null) {
      deleteIfUnchanged(predecessor);
      predecessors.remove(file);
    }
  }

  /** Another running copy may have played the same run further since it was read. */
  private void deleteIfUnchanged(Kept kept) {
    if (files
        .freshOutline(kept.game(), kept.file())
        .filter(now -> now.savedAt() == kept.run().savedAt())
        .isPresent()) {
      files.delete(kept.file());
    }
  }

  private void tidy(Game game, SavedRun added) {
    Disk.leftovers(files.folder(), added.savedAt() - Duration.ofHours(1).toMillis())
        .forEach(Disk::delete);
    if (added.changedByConsole()) {
      of(game).stream()
          .filter(
              kept ->
                  kept.run().slot().kind() == Slot.Kind.CONSOLE
                      && RunFiles.hasGivenName(kept.file()))
          .skip(MOST_CONSOLE_RUNS)
          .forEach(this::deleteIfUnchanged);
    }
  }
}
