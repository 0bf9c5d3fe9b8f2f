package tricade.store;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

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

  private final JsonFile<Stored> file;
  private final List<Score> unsaved = new ArrayList<>();
  private List<Score> saved = List.of();

  private boolean kept;

  /** Boards that are not kept start empty, and leave the file as it is. */
  public Scores(Home home, Consumer<String> notices, boolean kept) {
    this.kept = kept;
    file = new JsonFile<>(home.file("scores.json"), Stored.class, notices);
    reload();
  }

  /** Picks up what another running copy has recorded. */
  public void reload() {
    if (kept) {
      saved = file.load().map(Stored::runs).orElse(saved);
    }
  }

  /** Once they are kept again, the runs since are written with the next. */
  public void keep(boolean keep) {
    kept = keep;
    reload();
  }

  /** A run that cannot be written stays on the board, and is tried again with the next. */
  public void record(Score score) {
    unsaved.add(score);
    if (!kept) {
      return;
    }
    file.update(stored -> new Stored(withUnsaved(stored.map(Stored::runs).orElse(saved))))
        .ifPresent(
            stored -> {
              saved = stored.runs();
              unsaved.clear();
            });
  }

  /** Best first; of equal scores the earlier. */
  public List<Score> ranking(Board board) {
    return runs(board).stream().sorted(Comparator.comparingInt(Score::points).reversed()).toList();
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

  public int best(Board board) {
    return runs(board).stream().mapToInt(Score::points).max().orElse(0);
  }

  /** The boards that have runs on them. */
  public List<Board> boards() {
    return withUnsaved(saved).stream().map(Score::board).distinct().toList();
  }

  private List<Score> runs(Board board) {
    return withUnsaved(saved).stream().filter(run -> run.board().equals(board)).toList();
  }

  private List<Score> withUnsaved(List<Score> runs) {
    return Stream.concat(runs.stream(), unsaved.stream()).toList();
  }
}
