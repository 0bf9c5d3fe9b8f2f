package tricade.play.save;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tricade.core.BadInput;
import tricade.play.Game;
import tricade.play.Setup;
import tricade.play.run.SavedRun;
import tricade.store.BadFile;
import tricade.store.Disk;
import tricade.store.Format;
import tricade.store.Home;
import tricade.store.JsonFile;
import tricade.store.Migration;

/** Finds and reads the files of saved runs. Safe on any thread. */
final class RunFiles {
  /** Changes whenever a file does, whichever running copy wrote it. */
  private record Stamp(FileTime changed, long size, @Nullable Object identity) {}

  private record Known(Stamp stamp, RunOutline outline) {}

  private static final String ENDING = ".json";

  /** What {@link #unused} makes, for any game. */
  private static final Pattern GIVEN_NAME = Pattern.compile("[a-z]+-\\p{XDigit}{1,16}\\.json");

  private final Home home;
  private final Consumer<String> notices;
  private final Map<Path, Known> known = new ConcurrentHashMap<>();

  /** Menus list the runs again and again, but each fault is told once. */
  private final Set<String> told = ConcurrentHashMap.newKeySet();

  RunFiles(Home home, Consumer<String> notices) {
    this.home = home;
    this.notices = notices;
  }

  Path folder() {
    return home.file("runs");
  }

  Path unused(Game game) {
    return folder()
        .resolve(
            game.id() + "-" + Long.toHexString(ThreadLocalRandom.current().nextLong()) + ENDING);
  }

  static boolean hasGivenName(Path file) {
    return GIVEN_NAME.matcher(Disk.name(file)).matches();
  }

  /** Those that may hold a run of that game. */
  List<Path> of(Game game) {
    List<Path> files =
        new ArrayList<>(game.versionOneRuns().keySet().stream().map(home::file).toList());
    try {
      Path folder = folder();
      for (String name : Disk.list(folder)) {
        if (name.endsWith(ENDING)
            && (name.startsWith(game.id() + "-")
                || (!GIVEN_NAME.matcher(name).matches()
                    && holdsRunOf(game, folder.resolve(name))))) {
          files.add(folder.resolve(name));
        }
      }
    } catch (BadInput e) {
      tell(e.getLocalizedMessage());
    }
    return files;
  }

  /**
   * Reads only the start of the file, and that only if it has changed. Damage further on shows when
   * the run is loaded.
   */
  Optional<RunOutline> outline(Game game, Path file) {
    // Taken first, so that a file which changes meanwhile is read again the next time.
    Optional<Stamp> stamp = stamp(file);
    Known before = known.get(file);
    if (before != null && stamp.equals(Optional.of(before.stamp()))) {
      return Optional.of(before.outline());
    }
    Optional<RunOutline> outline = freshOutline(game, file);
    outline.ifPresent(read -> stamp.ifPresent(now -> known.put(file, new Known(now, read))));
    return outline;
  }

  /** The same, read now even if the file seems unchanged. */
  Optional<RunOutline> freshOutline(Game game, Path file) {
    return format(game, file)
        .skim(file, RunOutline.SKIM)
        .filter(run -> run.game().equals(game.id()) && unknownIn(run.setup(), game).isEmpty())
        .or(() -> load(game, file))
        .map(RunOutline::of);
  }

  /** Menus ask the game about a run's mode, so one that a later release added is left out. */
  Optional<SavedRun> load(Game game, Path file) {
    Optional<SavedRun> run =
        json(game, file).load().filter(saved -> saved.game().equals(game.id()));
    Optional<String> unknown = run.flatMap(saved -> unknownIn(saved.setup(), game));
    unknown.ifPresent(
        what -> json(game, file).reject(new BadFile(BadFile.inEnglish("has the " + what))));
    return run.filter(saved -> unknown.isEmpty());
  }

  void delete(Path file) {
    Disk.delete(file);
    known.remove(file);
  }

  JsonFile<SavedRun> json(Game game, Path file) {
    return new JsonFile<>(file, format(game, file), this::tell);
  }

  private static Format<SavedRun> format(Game game, Path file) {
    Migration own = game.versionOneRuns().get(Disk.name(file));
    return own == null ? SavedRun.format(game) : SavedRun.format(own);
  }

  private static Optional<Stamp> stamp(Path file) {
    try {
      BasicFileAttributes now = Files.readAttributes(file, BasicFileAttributes.class);
      return Optional.of(new Stamp(now.lastModifiedTime(), now.size(), now.fileKey()));
    } catch (IOException missing) {
      return Optional.empty();
    }
  }

  /** For a file that someone has put among the runs by hand, which may be anything at all. */
  private static boolean holdsRunOf(Game game, Path file) {
    Format<SavedRun> format = SavedRun.format(game);
    try {
      return Files.isRegularFile(file)
          && format
              .skim(file, RunOutline.SKIM)
              .orElseGet(() -> format.read(file))
              .game()
              .equals(game.id());
    } catch (BadInput | OutOfMemoryError notARun) {
      return false;
    }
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
}
