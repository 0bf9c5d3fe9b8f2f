package tricade.editor.stage;

import static tricade.language.Messages.msg;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntConsumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tricade.blaster.stage.BossDesign;
import tricade.blaster.stage.Stage;
import tricade.blaster.stage.StageBody;
import tricade.content.flight.FlightPath;
import tricade.content.flight.LineReader;
import tricade.content.shooter.ShooterType;
import tricade.core.BadInput;
import tricade.core.Numbers;
import tricade.core.Ticks;
import tricade.core.World;
import tricade.editor.shooter.script.Clipping;
import tricade.editor.shooter.script.Line;
import tricade.editor.shooter.script.Script;
import tricade.language.Message;
import tricade.shipped.ShippedNames;

/** The changes to a stage's lines. It knows nothing of Swing. */
record StageEdits(Script<Stage, BossDesign> script) {

  private static final String NO_BOSS = "boss " + ShooterType.NO_BOSS;

  /** Each goes where its time belongs, and they are then selected. */
  void add(Message step, List<String> added, List<String> definitions) {
    List<String> lines = new ArrayList<>(script.lines());
    int first = Ticks.of(added.stream().mapToDouble(StageEdits::timeIn).min().orElseThrow());
    int at =
        script.body().stream()
            .filter(
                index ->
                    script.line(index).has(Cue.TIME) && Cue.tickOf(script.line(index)) <= first)
            .reduce((earlier, later) -> later)
            .map(index -> index + 1)
            .orElse(script.body().get(0));
    lines.addAll(at, added);
    lines.addAll(definitions);
    script.edit(step, lines, IntStream.range(at, at + added.size()).boxed().toList());
  }

  /** The first of them sets out at that tick. */
  void paste(Clipping clipping, int tick) {
    List<Line> timed = clipping.body().stream().filter(line -> line.has(Cue.TIME)).toList();
    int first =
        timed.stream()
            .mapToInt(Cue::tickOf)
            .min()
            .orElseThrow(
                () -> new BadInput(msg("the clipboard holds no line that begins with a time")));
    add(
        msg("Paste"),
        timed.stream().map(line -> later(line, tick - first).typed()).toList(),
        clipping.definitions());
  }

  /** The selection, with a time for the boss if that has none of its own. */
  List<Line> selected() {
    return script.selection().stream().filter(cuesByLine()::containsKey).map(this::timed).toList();
  }

  /**
   * Returns the task that puts the selection so many ticks from where it is now, for a drag to call
   * again and again.
   */
  IntConsumer mover() {
    Map<Integer, Line> before =
        script.selection().stream().collect(Collectors.toMap(index -> index, this::timed));
    List<String> original = script.lines();
    int first = before.values().stream().mapToInt(Cue::tickOf).min().orElse(0);
    return ticks -> {
      List<String> lines = new ArrayList<>(original);
      if (ticks != 0) {
        before.forEach(
            (index, line) -> lines.set(index, later(line, Math.max(ticks, -first)).typed()));
      }
      script.adjust(msg("Move"), lines, script.selection());
    };
  }

  /** A stage has to send something, so of everything the last is left. */
  void delete() {
    List<Integer> gone = new ArrayList<>(script.selection());
    List<Integer> sending =
        Cue.all(script).stream().filter(cue -> cue.arrival() >= 0).map(Cue::line).toList();
    if (sending.size() > 1 && gone.containsAll(sending)) {
      gone.remove(sending.get(sending.size() - 1));
    }
    script.edit(msg("Delete"), without(script.lines(), gone), List.of());
  }

  void repeat(int times, int ticksApart, boolean mirroring) {
    List<Line> originals = selected();
    add(
        msg("Repeat"),
        IntStream.rangeClosed(1, times)
            .boxed()
            .flatMap(
                copy ->
                    originals.stream()
                        .map(
                            line ->
                                later(
                                        mirroring && copy % 2 == 1 ? mirrored(line) : line,
                                        copy * ticksApart)
                                    .typed()))
            .toList(),
        List.of());
  }

  void mirror() {
    script.adjustSelected(msg("Mirror"), StageEdits::mirrored);
    script.document().endEditGroup();
  }

  /** Moves all from that tick on. A negative time is taken out, with whatever sets out in it. */
  void insertTime(int at, int ticks) {
    List<String> lines = new ArrayList<>(script.lines());
    List<Integer> gone = new ArrayList<>();
    for (int index : script.body()) {
      Line line = script.line(index);
      if (line.has(Cue.TIME) && Cue.tickOf(line) >= at) {
        if (Cue.tickOf(line) < at - ticks) {
          gone.add(index);
        } else {
          lines.set(index, later(line, ticks).typed());
        }
      }
    }
    script.edit(
        ticks < 0 ? msg("Remove time") : msg("Insert time"), without(lines, gone), List.of());
  }

  /** It takes the place of the boss that the stage ends with, if that has no time of its own. */
  void sendBoss(BossDesign boss, int tick, double x) {
    Optional<Integer> named =
        script.body().stream()
            .filter(index -> script.line(index).keyword().equals("boss"))
            .findFirst();
    if (boss.isSetPiece() || named.isEmpty()) {
      add(
          msg("Add: %s", ShippedNames.BOSSES.of(boss.id())),
          List.of(
              Cue.seconds(tick)
                  + " "
                  + boss.id()
                  + (boss.isSetPiece()
                      ? " x=" + Math.round(Numbers.clamp(x - World.WIDTH / 2.0, -400, 400))
                      : "")),
          List.of());
    } else {
      List<String> lines = new ArrayList<>(script.lines());
      lines.set(named.get(), script.line(named.get()).with(Line.BOSS, boss.id()).typed());
      script.edit(msg("Change the boss"), lines, List.of(named.get()));
    }
  }

  /**
   * Copies the path into the file, where it can be reshaped, and has the selected formations fly
   * that copy.
   */
  void flyCopyOf(FlightPath path) {
    String name = script.freeName("my_path");
    List<String> lines = new ArrayList<>(script.lines());
    script.selection().stream()
        .filter(index -> script.line(index).has("path"))
        .forEach(index -> lines.set(index, script.line(index).with("path", name).typed()));
    lines.add("path " + new FlightPath(name, path.points()).text());
    script.edit(msg("Copy the path"), lines, script.selection());
  }

  /** For one of the file's own paths. */
  void reshape(String path, List<FlightPath.Point> points) {
    List<String> lines = new ArrayList<>(script.lines());
    int index =
        Script.indexesOf(script.sorted().paths).stream()
            .filter(each -> script.line(each).text("path's name").equals(path))
            .findFirst()
            .orElseThrow();
    lines.set(
        index,
        "path " + new FlightPath(path, points).text() + LineReader.comment(lines.get(index)));
    script.adjust(msg("Reshape the path"), lines, script.selection());
  }

  private Map<Integer, Cue> cuesByLine() {
    return Cue.all(script).stream().collect(Collectors.toMap(Cue::line, cue -> cue));
  }

  private Line timed(int index) {
    Line line = script.line(index);
    return line.has(Cue.TIME)
        ? line
        : Clipping.read(
                script,
                Cue.seconds(script.level().lastTick())
                    + " "
                    + line.text(Line.BOSS)
                    + LineReader.comment(line.typed()))
            .body()
            .get(0);
  }

  /** A stage that loses its boss does not get the place's own instead. */
  private List<String> without(List<String> lines, List<Integer> gone) {
    List<String> left = new ArrayList<>(Script.without(lines, gone));
    boolean named =
        script.body().stream()
            .anyMatch(
                index -> !gone.contains(index) && script.line(index).keyword().equals("boss"));
    if (!named
        && Cue.all(script).stream().anyMatch(cue -> cue.isBoss() && gone.contains(cue.line()))) {
      left.add(script.body().get(script.body().size() - 1) + 1 - gone.size(), NO_BOSS);
    }
    return left;
  }

  private static Line later(Line line, int ticks) {
    return line.with(Cue.TIME, (Cue.tickOf(line) + ticks) * Ticks.SECONDS);
  }

  private static Line mirrored(Line line) {
    if (line.has("side")) {
      return line.onOtherSide();
    } else if (line.text("kind").equals("secret")) {
      return line.with("x", World.WIDTH - line.number("x"));
    }
    return Stream.of("x", "sway", "wind")
        .filter(line::has)
        .findFirst()
        .map(key -> line.with(key, 0 - line.number(key)))
        .orElse(line);
  }

  private static double timeIn(String line) {
    return Double.parseDouble(
        line.strip().replaceFirst("^" + StageBody.CHECKPOINT + " ", "").split(" ", -1)[0]);
  }
}
