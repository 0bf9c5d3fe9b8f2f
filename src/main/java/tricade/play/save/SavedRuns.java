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
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import tricade.core.BadInput;
import tricade.language.Message;
import tricade.play.Game;
import tricade.play.Setup;
import tricade.play.replay.Race;
import tricade.play.run.SavedRun;
import tricade.play.run.Session;
import tricade.play.run.Slot;
import tricade.store.BadFile;
import tricade.store.Disk;
import tricade.store.Home;
import tricade.store.JsonFile;
import tricade.store.Migration;
import tricade.store.UnknownKeys;
import tricade.store.WriteQueue;

/**
 * The unfinished runs in the home folder. Each has a file of its own, which only the run itself or
 * the player's explicit choice ever replaces or deletes.
 */
public final class SavedRuns {
  /** A saved run, and the file that it is in. */
  public record Kept(Game game, Path file, SavedRun run) {}

  /** Scripts start console runs without being asked, so only the latest are kept. */
  private static final int MOST_CONSOLE_RUNS = 5;

  private static final String ENDING = ".json";
  private static final Message NOT_SAVED = msg("Your run could not be saved");

  /** What {@link #newFile} makes, for any game. */
  private static final Pattern GIVEN_NAME = Pattern.compile("[a-z]+-\\p{XDigit}{1,16}\\.json");

  private final Home home;
  private final WriteQueue writes;
  private final Consumer<String> notices;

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

  /** Menus list the runs again and again, but each fault is told once. */
  private final Set<String> told = ConcurrentHashMap.newKeySet();

  public SavedRuns(Home home, WriteQueue writes, Consumer<String> notices) {
    this.home = home;
    this.writes = writes;
    this.notices = notices;
  }

  /** That game's runs, the latest saved first. Those that could not be written are among them. */
  public List<Kept> of(Game game) {
    Map<Path, Optional<SavedRun>> runs = new HashMap<>(unwritten);
    predecessors.forEach(
        (file, predecessor) -> {
          if (runs.containsKey(file)) {
            runs.put(predecessor.file(), Optional.empty());
          }
        });
    filesOf(game).forEach(file -> runs.computeIfAbsent(file, key -> load(game, key)));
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
            Comparator.comparingInt((Kept kept) -> kept.run().setup().players())
                .thenComparingInt(kept -> game.modes().indexOf(kept.run().setup().mode()))
                .thenComparingLong(kept -> kept.run().startedAt()));
  }

  /** The run, ready to go on. If it cannot be restored, the player is told and its file is kept. */
  public Optional<Session> restore(Kept kept) {
    try {
      Session session = Session.restore(kept.game(), kept.run());
      // A damaged rival is found now, while the file can still be set aside.
      Race.of(session).ifPresent(Race::follow);
      return Optional.of(session);
    } catch (BadFile e) {
      rejected.add(kept.file());
      jsonFile(kept.game(), kept.file()).reject(e);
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
    return folder()
        .resolve(
            game.id() + "-" + Long.toHexString(ThreadLocalRandom.current().nextLong()) + ENDING);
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
            Disk.delete(file);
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
          file, key -> jsonFile(predecessor.game(), predecessor.file()).unknownKeys());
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
    if (jsonFile(kept.game(), kept.file())
        .load()
        .filter(now -> now.savedAt() == kept.run().savedAt())
        .isPresent()) {
      Disk.delete(kept.file());
    }
  }

  private void tidy(Game game, SavedRun added) {
    Disk.deleteLeftovers(folder(), added.savedAt() - Duration.ofHours(1).toMillis());
    if (added.changedByConsole()) {
      of(game).stream()
          .filter(kept -> kept.run().changedByConsole() && hasGivenName(kept.file()))
          .skip(MOST_CONSOLE_RUNS)
          .forEach(this::deleteIfUnchanged);
    }
  }

  private List<Path> filesOf(Game game) {
    List<Path> files =
        new ArrayList<>(game.versionOneRuns().keySet().stream().map(home::file).toList());
    try {
      Disk.list(folder()).stream()
          .filter(name -> name.endsWith(ENDING))
          .map(folder()::resolve)
          .filter(file -> isNamedFor(game, file) || (!hasGivenName(file) && holdsRunOf(game, file)))
          .forEach(files::add);
    } catch (BadInput e) {
      tell(e.getLocalizedMessage());
    }
    return files;
  }

  private static boolean isNamedFor(Game game, Path file) {
    return Disk.name(file).startsWith(game.id() + "-");
  }

  private static boolean hasGivenName(Path file) {
    return GIVEN_NAME.matcher(Disk.name(file)).matches();
  }

  /** For a file that someone has put among the runs by hand, which may be anything at all. */
  private static boolean holdsRunOf(Game game, Path file) {
    try {
      return Files.isRegularFile(file) && SavedRun.format(game).read(file).game().equals(game.id());
    } catch (BadInput | OutOfMemoryError notARun) {
      return false;
    }
  }

  /** Menus ask the game about a run's mode, so one that a later release added is left out. */
  private Optional<SavedRun> load(Game game, Path file) {
    Optional<SavedRun> run =
        jsonFile(game, file).load().filter(saved -> saved.game().equals(game.id()));
    Optional<String> unknown = run.flatMap(saved -> unknownIn(saved.setup(), game));
    unknown.ifPresent(
        what -> jsonFile(game, file).reject(new BadFile(BadFile.inEnglish("has the " + what))));
    return run.filter(saved -> unknown.isEmpty());
  }

  private static Optional<String> unknownIn(Setup setup, Game game) {
    String mode = BadInput.quote(setup.mode());
    if (!game.modes().contains(setup.mode())) {
      return Optional.of("unknown mode " + mode);
    }
    return setup.fitted(game).players() == setup.players()
        ? Optional.empty()
        : Optional.of("unknown team mode " + mode);
  }

  private void tell(String notice) {
    if (told.add(notice)) {
      notices.accept(notice);
    }
  }

  private JsonFile<SavedRun> jsonFile(Game game, Path file) {
    Migration own = game.versionOneRuns().get(Disk.name(file));
    return new JsonFile<>(
        file, own == null ? SavedRun.format(game) : SavedRun.format(own), this::tell);
  }

  private Path folder() {
    return home.file("runs");
  }
}
