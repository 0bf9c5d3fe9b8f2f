package tricade.store;

import static tricade.language.Messages.msg;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import tricade.core.Text;

/** Every finished run, oldest first, kept in {@code scores.json}. */
public final class Scores {
  /** The file's content. */
  public record Stored(List<Score> runs) {
    public Stored {
      runs = List.copyOf(runs);
    }
  }

  /** A run and its place on its board, from 1. */
  public record Ranked(int rank, Score score) {}

  public static final Format<Stored> FORMAT =
      Format.ofFields(msg("a list of scores"), Stored.class, Scores::fromVersionOne)
          .identifyingItemsBy("board", "points", "date", "replay");

  /** How many runs a board shows. */
  public static final int TOP = 10;

  /** The name of a run whose player gave none. */
  public static final String NO_NAME = "PLAYER";

  private static final Comparator<Score> BEST_FIRST =
      Comparator.comparingInt(Score::points).reversed();

  private final Path path;
  private final JsonFile<Stored> file;
  private final WriteQueue writes;

  /** Changes that are on the boards, but not yet in the file. */
  private final List<Consumer<List<Score>>> unsaved = new ArrayList<>();

  private List<Score> saved = List.of();
  private boolean kept;

  /** Boards that are not kept start empty, and leave the file as it is. */
  public Scores(Home home, WriteQueue writes, Consumer<String> notices, boolean kept) {
    this.kept = kept;
    this.writes = writes;
    path = home.file("scores.json");
    file = new JsonFile<>(path, FORMAT, notices);
    reload();
  }

  /** Picks up what another running copy has recorded. */
  public synchronized void reload() {
    // While changes wait, the file may hold them already; writing them brings the rest in too.
    if (kept && unsaved.isEmpty()) {
      saved = file.load().map(Stored::runs).orElse(saved);
    }
  }

  /** Once they are kept again, the runs since are written too. */
  public void keep(boolean keep) {
    kept = keep;
    reload();
    save();
  }

  /** A run that cannot be written stays on the board, and is tried again. */
  public void record(Score score) {
    change(runs -> runs.add(score));
  }

  /** Waits until the changes are written, and says whether that worked. */
  public boolean saveNow() {
    writes.flush();
    return !writes.hasFailed(path);
  }

  /** Puts another name to a run that has been recorded. */
  public void rename(Score score, String name) {
    change(
        runs -> {
          int index = runs.lastIndexOf(score);
          if (index >= 0) {
            runs.set(index, score.withName(name));
          }
        });
  }

  /** A name as the player gave it, or else {@link #NO_NAME}. */
  public static String nameFrom(String typed) {
    String name = Text.oneLine(typed);
    return name.isBlank() ? NO_NAME : name;
  }

  /** The name that so many players last entered, or none. */
  public String lastName(int players) {
    return all().stream()
        .filter(run -> run.board().players() == players)
        .map(Score::name)
        .filter(name -> !name.equals(NO_NAME))
        .reduce("", (earlier, later) -> later);
  }

  /** Best first; of equal scores the earlier. */
  public List<Score> ranking(Board board) {
    return runs(board).stream().sorted(BEST_FIRST).toList();
  }

  public Optional<Ranked> latest(Board board) {
    List<Score> runs = runs(board);
    if (runs.isEmpty()) {
      return Optional.empty();
    }
    Score latest = runs.get(runs.size() - 1);
    return Optional.of(
        new Ranked(
            (int) runs.stream().filter(run -> run.points() >= latest.points()).count(), latest));
  }

  /** That board or its twin with or without assists, whichever was played on last. */
  public Board lastPlayed(Board board) {
    return all().stream()
        .map(Score::board)
        .filter(other -> other.withAssists(board.assisted()).equals(board))
        .reduce(board, (earlier, later) -> later);
  }

  public int best(Board board) {
    return runs(board).stream().mapToInt(Score::points).max().orElse(0);
  }

  /** All runs of a game's mode, oldest first. */
  public List<Score> of(String game, String mode) {
    return all().stream()
        .filter(run -> run.board().game().equals(game) && run.board().mode().equals(mode))
        .toList();
  }

  /** The {@link #ranking} of every board that has runs on it. */
  public Collection<List<Score>> rankings() {
    return all().stream().sorted(BEST_FIRST).collect(Collectors.groupingBy(Score::board)).values();
  }

  /** The boards that have runs on them. */
  public List<Board> boards() {
    return all().stream().map(Score::board).distinct().toList();
  }

  private List<Score> runs(Board board) {
    return all().stream().filter(run -> run.board().equals(board)).toList();
  }

  /** Oldest first. */
  public synchronized List<Score> all() {
    return changed(saved, unsaved);
  }

  private void change(Consumer<List<Score>> change) {
    synchronized (this) {
      unsaved.add(change);
    }
    save();
  }

  private void save() {
    if (kept) {
      writes.submit(path, msg("Your score could not be saved"), this::write);
    }
  }

  private void write() {
    List<Consumer<List<Score>>> changes;
    List<Score> known;
    synchronized (this) {
      changes = List.copyOf(unsaved);
      known = saved;
    }
    if (!changes.isEmpty()) {
      Stored written =
          file.update(
              stored -> new Stored(changed(stored.map(Stored::runs).orElse(known), changes)));
      synchronized (this) {
        saved = written.runs();
        unsaved.subList(0, changes.size()).clear();
      }
    }
  }

  /**
   * Release 1 would ignore the number of players, and so put a team on a solo board. It wrote none,
   * and release 2 wrote the number without raising the version.
   */
  private static JsonObject fromVersionOne(JsonObject older) {
    for (JsonElement run : older.getAsJsonArray("runs")) {
      run.getAsJsonObject()
          .getAsJsonObject("board")
          .asMap()
          .putIfAbsent("players", new JsonPrimitive(1));
    }
    return older;
  }

  private static List<Score> changed(List<Score> runs, List<Consumer<List<Score>>> changes) {
    List<Score> result = new ArrayList<>(runs);
    changes.forEach(change -> change.accept(result));
    return result;
  }
}
