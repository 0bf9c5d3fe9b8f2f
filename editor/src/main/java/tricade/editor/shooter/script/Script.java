package tricade.editor.shooter.script;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tricade.content.FileNames;
import tricade.content.Lines;
import tricade.content.SourceLine;
import tricade.content.shooter.Definitions;
import tricade.content.shooter.LevelText;
import tricade.content.shooter.SharedReader;
import tricade.content.shooter.ShooterLevel;
import tricade.content.shooter.ShooterType;
import tricade.editor.shell.document.Document;
import tricade.editor.shell.document.LevelSource;
import tricade.language.Message;

/**
 * An open stage or world as its lines, which are counted from 0, and those of them that are
 * selected. Every edit changes lines and has the game read them again, so comments stay and the
 * level is always valid.
 */
public final class Script<T extends ShooterLevel<T, B>, B> {
  /**
   * What an undo, a redo or a reload has changed.
   *
   * @param body whether what the level sends is other than before
   * @param lines those that are new
   * @param boss one of the file's own that is other than before
   */
  public record Difference(boolean body, List<Integer> lines, Optional<String> boss) {}

  private final ShooterType<T, B> type;
  private final Document<T> document;
  private final List<Runnable> listeners = new ArrayList<>();
  private Runnable beforeSelecting = () -> {};
  private Consumer<Difference> changedElsewhere = difference -> {};
  private LevelSource<T> source;
  private List<String> lines;
  private SharedReader.Outline<B> outline;
  private List<Integer> selection = List.of();
  private @Nullable List<Integer> nextSelection;

  public Script(ShooterType<T, B> type, Document<T> document) {
    this.type = type;
    this.document = document;
    source = document.source();
    lines = source.text().lines().toList();
    outline = reader().outline(source.text());
    document.onChange(this::follow);
  }

  public ShooterType<T, B> type() {
    return type;
  }

  public Document<T> document() {
    return document;
  }

  public T level() {
    return source.level();
  }

  /** Where the level's items stand, counted from 1. */
  public Lines places() {
    return source.parsed().lines();
  }

  public List<String> lines() {
    return lines;
  }

  public Line line(int index) {
    return new Line(lines.get(index), outline.fields().getOrDefault(index + 1, List.of()));
  }

  /** The lines that say what it sends. */
  public List<Integer> body() {
    return indexesOf(outline.lines().body);
  }

  public LevelText sorted() {
    return outline.lines();
  }

  /** The paths and bosses that this file defines. */
  public Definitions<B> own() {
    return outline.own();
  }

  /** All that it can name. */
  public Definitions<B> available() {
    return own().over(reader().available());
  }

  /** Called after each edit, and when the selection changes. */
  public void onChange(Runnable listener) {
    listeners.add(listener);
  }

  /** Called while the old selection still holds, to apply what has been typed for it. */
  public void beforeSelecting(Runnable task) {
    beforeSelecting = task;
  }

  /** Called after a change that did not come through this script. */
  public void onChangeFromElsewhere(Consumer<Difference> listener) {
    changedElsewhere = listener;
  }

  public List<Integer> selection() {
    return selection;
  }

  public void select(Collection<Integer> indexes) {
    List<Integer> wanted = indexes.stream().distinct().sorted().toList();
    if (!wanted.equals(selection)) {
      beforeSelecting.run();
      selection = wanted;
      document.endEditGroup();
      List.copyOf(listeners).forEach(Runnable::run);
    }
  }

  /** Selects that line alone; or, if it is to be added, takes it into or out of the selection. */
  public void pick(int index, boolean adding) {
    if (adding) {
      select(
          selection.contains(index)
              ? selection.stream().filter(other -> other != index).toList()
              : Stream.concat(selection.stream(), Stream.of(index)).toList());
    } else if (!selection.contains(index)) {
      select(List.of(index));
    }
  }

  /**
   * One undo step. Like any edit, it throws a {@link BadInput} and changes nothing if the game
   * would refuse the result.
   */
  public void edit(Message name, List<String> changed, List<Integer> selected) {
    document.endEditGroup();
    adjust(name, changed, selected);
    document.endEditGroup();
    // Also if the lines were just those already.
    select(selected);
  }

  /** A part of a drag: consecutive ones of the same name are one undo step. */
  public void adjust(Message name, List<String> changed, List<Integer> selected) {
    nextSelection = selected;
    try {
      document.changeInGroup(name, current -> current.withText(String.join("\n", changed) + "\n"));
    } finally {
      nextSelection = null;
    }
  }

  /** Likewise, for a change to each selected line. */
  public void adjustSelected(Message name, UnaryOperator<Line> change) {
    List<String> changed = new ArrayList<>(lines);
    selection.forEach(index -> changed.set(index, change.apply(line(index)).typed()));
    adjust(name, changed, selection);
  }

  /**
   * Returns the task that changes each selected line which has that key, always from how it is now:
   * for a drag to call again and again.
   */
  public <D> Consumer<D> drag(Message name, String key, BiFunction<Line, D, Line> change) {
    List<String> before = lines;
    Map<Integer, Line> dragged =
        selection.stream()
            .filter(index -> line(index).has(key))
            .collect(Collectors.toMap(index -> index, this::line));
    return by -> {
      List<String> changed = new ArrayList<>(before);
      dragged.forEach((index, line) -> changed.set(index, change.apply(line, by).typed()));
      adjust(name, changed, selection);
    };
  }

  /** That name, or the first with a number that nothing has yet. */
  public String freeName(String wanted) {
    Definitions<B> taken = available();
    return unusedName(
        wanted,
        Stream.concat(taken.paths().keySet().stream(), taken.bosses().keySet().stream()).toList());
  }

  /** The key of the value with which the line sends a boss, if it does. */
  public Optional<String> bossKey(Line line) {
    return Stream.of(Line.BOSS, "kind")
        .filter(key -> available().bosses().containsKey(line.text(key)))
        .findFirst();
  }

  /** Numbered as files are, but with an underscore, since a name in a line is one word. */
  static String unusedName(String wanted, List<String> taken) {
    return FileNames.unused(
            wanted, "", taken.stream().map(name -> name.replaceFirst("_(\\d+)$", " $1")).toList())
        .replace(' ', '_');
  }

  public static List<String> without(List<String> lines, Collection<Integer> gone) {
    return IntStream.range(0, lines.size())
        .filter(index -> !gone.contains(index))
        .mapToObj(lines::get)
        .toList();
  }

  public static List<Integer> indexesOf(List<SourceLine> sources) {
    return sources.stream().map(line -> line.number() - 1).toList();
  }

  @SuppressWarnings("unchecked") // A shooter's type makes no other reader.
  private SharedReader<T, B> reader() {
    return (SharedReader<T, B>) source.reader();
  }

  private List<String> bodyText() {
    return sending().map(lines::get).toList();
  }

  private Stream<Integer> sending() {
    return body().stream().filter(index -> !line(index).keyword().equals("hazard"));
  }

  private void follow() {
    if (!document.source().equals(source)) {
      List<String> before = lines;
      List<String> bodyBefore = bodyText();
      Map<String, B> bossesBefore = own().bosses();
      source = document.source();
      lines = source.text().lines().toList();
      outline = reader().outline(source.text());
      selection =
          nextSelection != null ? nextSelection.stream().sorted().toList() : selectionAfter(before);
      List.copyOf(listeners).forEach(Runnable::run);
      if (nextSelection == null) {
        changedElsewhere.accept(
            new Difference(
                !bodyText().equals(bodyBefore),
                IntStream.range(0, lines.size())
                    .filter(index -> !before.contains(lines.get(index)))
                    .boxed()
                    .toList(),
                own().bosses().keySet().stream()
                    .filter(name -> !own().boss(name).equals(bossesBefore.get(name)))
                    .findFirst()));
      }
    }
  }

  /**
   * After an undo or a change to the heading. Where lines have come or gone, those that are
   * selected are kept if they are above or below all that differs.
   */
  private List<Integer> selectionAfter(List<String> before) {
    int more = lines.size() - before.size();
    int shorter = Math.min(before.size(), lines.size());
    long above =
        IntStream.range(0, shorter)
            .takeWhile(index -> before.get(index).equals(lines.get(index)))
            .count();
    long below =
        IntStream.rangeClosed(1, shorter)
            .takeWhile(
                back -> before.get(before.size() - back).equals(lines.get(lines.size() - back)))
            .count();
    return selection.stream()
        .filter(index -> more == 0 || index < above || index >= before.size() - below)
        .map(index -> index < above ? index : index + more)
        .filter(index -> index >= 0 && !line(index).fields().isEmpty())
        .distinct()
        .toList();
  }
}
