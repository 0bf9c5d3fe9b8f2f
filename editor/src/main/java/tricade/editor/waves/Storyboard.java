package tricade.editor.waves;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tricade.content.flight.LineReader;
import tricade.content.shooter.ShooterType;
import tricade.core.Numbers;
import tricade.editor.shooter.script.Line;
import tricade.editor.shooter.script.Script;
import tricade.invaders.waves.BossDesign;
import tricade.invaders.waves.Planet;
import tricade.language.Message;

/**
 * A world's lines as waves and their steps, to be rearranged and written back. Comments go with the
 * line beneath them. It knows nothing of Swing.
 */
final class Storyboard {
  /** A line with the comments above it. The index is -1 for one that is new. */
  record Row(List<String> text, int index, boolean selected) {
    static Row added(String line) {
      return new Row(List.of(line), -1, true);
    }
  }

  /** Groups that come together. */
  static final class Step {
    final List<Row> groups = new ArrayList<>();
    final List<String> comments = new ArrayList<>();
    boolean bonus;
  }

  /** A wave, or a boss, which has no steps. */
  record Block(Row head, List<Step> steps) {}

  /** One card: a step of a wave, both from 0. A boss has one card, with step 0. */
  record Place(int wave, int step) {}

  private static final Row NEW_WAVE = new Row(List.of("wave"), -1, false);
  private static final List<String> MARKERS = List.of("then", "bonus");

  final List<Block> waves = new ArrayList<>();

  /** What is not part of any wave. */
  private final List<String> before = new ArrayList<>();

  private final List<String> after = new ArrayList<>();

  private final Script<Planet, BossDesign> script;

  Storyboard(Script<Planet, BossDesign> script) {
    this.script = script;
    Set<Integer> body = Set.copyOf(script.body());
    List<String> pending = new ArrayList<>();
    Step open = new Step();
    for (int index = 0; index < script.lines().size(); index++) {
      Line line = script.line(index);
      pending.add(line.typed());
      if (body.contains(index) && !line.keyword().equals("hazard")) {
        open =
            take(
                line,
                new Row(pending.stream().filter(text -> !text.isBlank()).toList(), index, false),
                open);
        pending.clear();
      } else if (!line.typed().strip().matches("(#|//).*|")) {
        (waves.isEmpty() ? before : after).addAll(pending);
        pending.clear();
      }
    }
    after.addAll(pending);
  }

  List<Place> places() {
    return IntStream.range(0, waves.size())
        .boxed()
        .flatMap(
            wave ->
                IntStream.range(0, Math.max(1, waves.get(wave).steps().size()))
                    .mapToObj(step -> new Place(wave, step)))
        .toList();
  }

  Block wave(Place place) {
    return waves.get(place.wave());
  }

  Optional<Step> step(Place place) {
    return wave(place).steps().stream().skip(place.step()).findFirst();
  }

  /** The lines of its groups, or else that of its boss. */
  List<Integer> linesOf(Place place) {
    return step(place)
        .map(step -> step.groups.stream().map(Row::index).toList())
        .orElse(List.of(wave(place).head().index()));
  }

  /** A boss's place gets a new wave before it. */
  void addGroups(Place place, List<String> lines) {
    if (step(place).isEmpty()) {
      waves.add(place.wave(), newWave());
    }
    step(place).orElseThrow().groups.addAll(lines.stream().map(Row::added).toList());
  }

  void addStep(Place after, boolean bonus, String group) {
    Step step = new Step();
    step.bonus = bonus;
    step.groups.add(Row.added(group));
    if (step(after).isEmpty()) {
      waves.add(after.wave(), new Block(NEW_WAVE, new ArrayList<>(List.of(step))));
    } else {
      wave(after).steps().add(after.step() + 1, step);
    }
  }

  /** After that wave; but the last boss stays last. */
  void addWave(Place after, String group) {
    int at = after.wave() + (after.wave() == waves.size() - 1 && step(after).isEmpty() ? 0 : 1);
    waves.add(at, newWave());
    addGroups(new Place(at, 0), List.of(group));
  }

  /** In place of the boss that is there, or else at the end in place of any that is there. */
  void addBoss(Place place, String name) {
    Block boss = new Block(Row.added("boss " + name), new ArrayList<>());
    int at = step(place).isEmpty() ? place.wave() : waves.size() - 1;
    if (waves.get(at).steps().isEmpty()) {
      waves.set(at, boss);
    } else {
      waves.add(boss);
    }
  }

  void duplicate(Place place) {
    step(place)
        .ifPresentOrElse(
            step -> {
              Step copy = new Step();
              copy.bonus = step.bonus;
              step.groups.forEach(
                  row -> copy.groups.add(Row.added(row.text().get(row.text().size() - 1))));
              wave(place).steps().add(place.step() + 1, copy);
            },
            () ->
                waves.add(
                    place.wave() + 1,
                    new Block(
                        Row.added(script.lines().get(wave(place).head().index())),
                        new ArrayList<>())));
  }

  /**
   * A step changes places within its wave. At either end of that the whole wave moves. Returns
   * where it then is.
   */
  Place move(Place place, int by) {
    List<Step> steps = wave(place).steps();
    if (place.step() + by >= 0 && place.step() + by < steps.size()) {
      Collections.swap(steps, place.step(), place.step() + by);
      return new Place(place.wave(), place.step() + by);
    }
    int to = Numbers.clamp(place.wave() + by, 0, waves.size() - 1);
    Collections.swap(waves, place.wave(), to);
    return new Place(to, place.step());
  }

  /** Steps and waves that are left empty go too. */
  void delete(Collection<Integer> lines) {
    waves.removeIf(
        wave -> {
          boolean boss = wave.steps().isEmpty();
          wave.steps().forEach(step -> step.groups.removeIf(row -> lines.contains(row.index())));
          wave.steps().removeIf(step -> step.groups.isEmpty());
          return boss ? lines.contains(wave.head().index()) : wave.steps().isEmpty();
        });
  }

  /** One undo step, after which what was added is selected. */
  void write(Message name, List<String> definitions) {
    List<String> lines = new ArrayList<>(before);
    List<Integer> selected = new ArrayList<>();
    Consumer<Row> add =
        row -> {
          lines.addAll(row.text());
          if (row.selected()) {
            selected.add(lines.size() - 1);
          }
        };
    for (Block wave : waves) {
      lines.add("");
      add.accept(wave.head());
      for (Step step : wave.steps()) {
        lines.addAll(step.comments);
        if (step.bonus || wave.steps().indexOf(step) > 0) {
          lines.add(step.bonus ? "bonus" : "then");
        }
        step.groups.forEach(add);
      }
    }
    if (waves.stream().noneMatch(wave -> wave.steps().isEmpty())) {
      lines.addAll(List.of("", "boss " + ShooterType.NO_BOSS));
    }
    lines.addAll(after);
    lines.addAll(definitions);
    script.edit(name, lines, selected);
  }

  private static Block newWave() {
    return new Block(NEW_WAVE, new ArrayList<>(List.of(new Step())));
  }

  /** Returns the step that the next group joins. */
  private Step take(Line line, Row row, Step open) {
    List<String> comments = row.text().subList(0, row.text().size() - 1);
    if (MARKERS.contains(line.keyword())) {
      Step next = new Step();
      next.bonus = line.keyword().equals("bonus");
      next.comments.addAll(comments);
      Stream.of(LineReader.comment(line.typed()).strip())
          .filter(comment -> !comment.isEmpty())
          .forEach(next.comments::add);
      return next;
    } else if (line.text(Line.BOSS).equals(ShooterType.NO_BOSS)) {
      after.addAll(comments);
      return new Step();
    } else if (!line.keyword().isEmpty()) {
      waves.add(new Block(row, new ArrayList<>()));
      return new Step();
    }
    if (waves.isEmpty()
        || script
            .line(Math.max(0, waves.get(waves.size() - 1).head().index()))
            .keyword()
            .equals("boss")) {
      waves.add(new Block(NEW_WAVE, new ArrayList<>()));
    }
    if (open.groups.isEmpty()) {
      waves.get(waves.size() - 1).steps().add(open);
    }
    open.groups.add(row);
    return open;
  }
}
