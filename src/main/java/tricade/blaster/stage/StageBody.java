package tricade.blaster.stage;

import static tricade.language.Messages.msg;
import static tricade.language.Messages.msgn;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tricade.content.Lines;
import tricade.content.SourceLine;
import tricade.content.flight.Limit;
import tricade.content.flight.LineReader;
import tricade.content.flight.LineWriter;
import tricade.content.flight.Setting;
import tricade.content.flight.Side;
import tricade.content.shooter.Definitions;
import tricade.content.shooter.Difficulties;
import tricade.content.shooter.Findings;
import tricade.content.shooter.Heading;
import tricade.content.shooter.LevelText;
import tricade.content.shooter.ShooterType;
import tricade.core.BadInput;
import tricade.core.Ids;
import tricade.core.Ticks;

/** Reads and writes what a stage sends: its formations, bosses and checkpoints. */
public final class StageBody {
  /** The kinds of item in a stage's {@link Lines}. */
  public static final String ARRIVAL = "arrival";

  public static final String CHECKPOINT = "checkpoint";
  static final List<String> KEYWORDS = List.of(CHECKPOINT, "boss");

  private static final int MOST_LINES = 4000;
  private static final int MOST_ENEMIES = 40_000;
  private static final int LONGEST_SECONDS = 7200;

  /** From the last formation to a boss that is given no time. */
  private static final int BOSS_DELAY = Ticks.of(9);

  private static final Setting<Integer> TIME = Setting.seconds("the time", 0, LONGEST_SECONDS, 0);
  private static final Setting<Integer> COUNT = Setting.whole("the count", 1, 200, 1);
  private static final Setting<String> PATH = Setting.name("path", "down");
  private static final Setting<Double> X = Setting.number("x", -10_000, 10_000, 0);
  private static final Setting<Double> BOSS_X = Setting.number("x", -560, 560, 0);
  private static final Setting<Double> STEP = Setting.number("step", -2000, 2000, 0);
  private static final Setting<Integer> GAP = Setting.seconds("gap", 0, 30, 0.32);
  private static final Setting<Double> SPEED = Setting.number("speed", 1, 3000, 175);
  private static final Setting<Side> SIDE = Setting.choice("side", Side.LEFT);
  private static final Setting<Formation.Shape> SHAPE =
      Setting.choice("shape", Formation.Shape.LINE);
  private static final Setting<Optional<Power>> CARGO = Setting.optional("cargo", Power.ALL);

  private static final Setting<Double> SECRET_X = Setting.number("x", 30, 1250, 640);
  private static final Setting<Condition.Kind> CONDITION =
      Setting.choice("condition", Condition.Kind.WALLS);
  private static final Setting<Integer> SECONDS =
      Setting.seconds("seconds", 5, LONGEST_SECONDS, 20);
  private static final Setting<Integer> WIDTH = Setting.whole("width", 200, 1200, 560);
  private static final Setting<Integer> SWAY = Setting.whole("sway", -500, 500, 0);
  private static final Setting<Integer> WIND = Setting.whole("wind", -300, 300, 0);
  private static final int MOST_CONDITIONS = 200;
  private static final String SECRET = "secret";

  private record Numbered<V>(V value, int line) {}

  private final Definitions<BossDesign> available;
  private final Findings findings;
  private final List<Numbered<Arrival>> arrivals = new ArrayList<>();
  private final Map<Integer, Integer> checkpointLines = new TreeMap<>();
  private final List<Condition> conditions = new ArrayList<>();
  private @Nullable Numbered<String> namedBoss;
  private int enemies;

  StageBody(Definitions<BossDesign> available, Findings findings) {
    this.available = available;
    this.findings = findings;
  }

  ShooterType.Located<Stage> read(List<SourceLine> lines, Heading heading, String usualBoss) {
    for (SourceLine source : lines) {
      findings.read(source, line -> read(LevelText.keyword(source), line, source.number()));
    }
    arrivals.sort(Comparator.comparingInt(arrival -> arrival.value().tick()));
    if (namedBoss != null) {
      endWith(namedBoss);
    } else if (!arrivals.isEmpty() && !stage(heading).hasBoss()) {
      endWith(new Numbered<>(usualBoss, arrivals.get(arrivals.size() - 1).line()));
    }
    if (arrivals.isEmpty()) {
      throw new BadInput(msg("the stage sends nothing; add a line such as '3 scout 5 swoop'"));
    }
    Stage stage = stage(heading);
    checkpointLines.forEach(
        (tick, line) -> {
          if (tick >= stage.lastTick() && findings.errors() == 0) {
            findings.error(
                line,
                msg(
                    "a checkpoint must come before the last thing that the stage sends, at %s s",
                    TIME.writer().apply(stage.lastTick())));
          }
        });
    return new ShooterType.Located<>(
        stage,
        new Lines(
            1,
            Map.of(
                ARRIVAL,
                arrivals.stream().map(Numbered::line).toList(),
                CHECKPOINT,
                List.copyOf(checkpointLines.values()))));
  }

  static List<String> write(Stage stage) {
    List<String> lines = new ArrayList<>();
    int from = 0;
    for (int checkpoint : stage.checkpoints()) {
      stage.between(from, checkpoint).forEach(arrival -> lines.add(write(arrival).toString()));
      lines.add(new LineWriter(CHECKPOINT).word(TIME, checkpoint).toString());
      from = checkpoint;
    }
    stage.between(from, Integer.MAX_VALUE).forEach(arrival -> lines.add(write(arrival).toString()));
    stage.conditions().forEach(condition -> lines.add(write(condition)));
    if (!stage.hasBoss()) {
      lines.add("boss " + ShooterType.NO_BOSS);
    }
    return lines;
  }

  private static String write(Condition condition) {
    return new LineWriter(TIME.writer().apply(condition.tick()))
        .word(CONDITION, condition.kind())
        .put(SECONDS, condition.ticks())
        .put(WIDTH, condition.width())
        .put(condition.kind() == Condition.Kind.STORM ? WIND : SWAY, condition.sway())
        .toString();
  }

  private static LineWriter write(Arrival arrival) {
    LineWriter line = new LineWriter(TIME.writer().apply(arrival.tick()));
    if (arrival instanceof Formation formation) {
      line.word(formation.kind().id())
          .word(COUNT, formation.count())
          .word(formation.path())
          .put(X, formation.x())
          .put(STEP, formation.step())
          .put(GAP, formation.gap())
          .put(SPEED, formation.speed())
          .put(SIDE, formation.side())
          .put(SHAPE, formation.shape())
          .put(Difficulties.ON, formation.on());
    } else if (arrival instanceof Arrival.Secret secret) {
      line.word(SECRET).put(SECRET_X, secret.x());
    } else if (arrival instanceof Arrival.OfBoss boss) {
      line.word(boss.boss()).put(BOSS_X, boss.x());
    }
    return line.put(CARGO, arrival.cargo());
  }

  private void read(String keyword, LineReader line, int number) {
    if (keyword.isEmpty()) {
      readTimed(line, number);
      return;
    }
    line.word("keyword");
    if (keyword.equals(CHECKPOINT)) {
      int tick = line.word(TIME);
      Limit.check(
          checkpointLines.size() + 1L,
          msgn(
              "over the limit of %,d checkpoint in a stage",
              "over the limit of %,d checkpoints in a stage", MOST_LINES));
      // The start is one anyway.
      if (tick > 0) {
        checkpointLines.put(tick, number);
      }
    } else if (namedBoss != null) {
      throw new BadInput(
          msg("'boss' is given twice; send further bosses at a time, as in '90 excavator'"));
    } else {
      String name = line.word("boss's name");
      namedBoss =
          new Numbered<>(
              name.equals(ShooterType.NO_BOSS) ? name : available.boss(name).id(), number);
    }
  }

  private void readTimed(LineReader line, int number) {
    int tick = Math.max(1, line.word(TIME));
    if (line.hasNumber()) {
      throw new BadInput(msg("the kind comes before the count, as in '3 scout 5 swoop'"));
    }
    String name = line.word("kind");
    List<String> conditionNames = Ids.all(List.of(Condition.Kind.values()));
    if (name.equals(SECRET)) {
      add(new Arrival.Secret(tick, line.get(SECRET_X)), number);
    } else if (conditionNames.contains(name)) {
      Condition.Kind kind = CONDITION.reader().apply(name);
      Limit.check(
          conditions.size() + 1L,
          msgn(
              "over the limit of %,d condition in a stage",
              "over the limit of %,d conditions in a stage", MOST_CONDITIONS));
      conditions.add(
          new Condition(
              tick,
              kind,
              line.get(SECONDS),
              kind == Condition.Kind.WALLS ? line.get(WIDTH) : WIDTH.usual(),
              kind == Condition.Kind.WALLS
                  ? line.get(SWAY)
                  : kind == Condition.Kind.STORM ? line.get(WIND) : 0));
    } else {
      add(
          readArrival(
              tick,
              EnemyType.named(name.equals("boss") ? line.word("boss's name") : name, available),
              line),
          number);
    }
  }

  private Arrival readArrival(int tick, EnemyType type, LineReader line) {
    int count = line.numberOrUsual(COUNT);
    String named = line.wordOrUsual(PATH);
    // A boss flies no path, and so needs none to be known.
    String path =
        type.isBoss() && named.equals(PATH.usual()) ? named : available.path(named).name();
    if (type instanceof EnemyKind kind) {
      return new Formation(
          tick,
          kind,
          count,
          path,
          line.get(X),
          line.get(STEP),
          line.get(GAP),
          line.get(SPEED),
          line.get(SIDE),
          line.get(SHAPE),
          line.get(CARGO),
          line.get(Difficulties.ON));
    } else if (count > 1) {
      throw new BadInput(msg("a boss comes alone; give each a line of its own"));
    }
    return new Arrival.OfBoss(tick, type.id(), line.get(BOSS_X), line.get(CARGO));
  }

  private void add(Arrival arrival, int line) {
    Limit.check(
        arrivals.size() + 1L,
        msgn(
            "over the limit of %,d formation in a stage",
            "over the limit of %,d formations in a stage", MOST_LINES));
    enemies += arrival instanceof Formation formation ? formation.enemies() : 0;
    Limit.check(
        enemies,
        msgn(
            "over the limit of %,d enemy in a stage",
            "over the limit of %,d enemies in a stage", MOST_ENEMIES));
    arrivals.add(new Numbered<>(arrival, line));
  }

  private void endWith(Numbered<String> boss) {
    if (!boss.value().equals(ShooterType.NO_BOSS)) {
      int tick =
          arrivals.stream()
              .map(Numbered::value)
              .mapToInt(
                  arrival ->
                      (arrival instanceof Formation formation
                              ? formation.lastTick()
                              : arrival.tick())
                          + BOSS_DELAY)
              .max()
              .orElse(BOSS_DELAY / 3);
      findings.attempt(
          boss.line(),
          () -> {
            Limit.check(
                Ticks.wholeSeconds(tick),
                msgn(
                    "over the limit of %,d second in a stage, with its boss",
                    "over the limit of %,d seconds in a stage, with its boss", LONGEST_SECONDS));
            add(new Arrival.OfBoss(tick, boss.value(), 0, Optional.empty()), boss.line());
          });
    }
  }

  private Stage stage(Heading heading) {
    List<Arrival> sent = arrivals.stream().map(Numbered::value).toList();
    return new Stage(
        heading,
        sent,
        List.copyOf(checkpointLines.keySet()),
        conditions.stream().sorted(Comparator.comparingInt(Condition::tick)).toList(),
        available.only(
            sent.stream()
                .flatMap(
                    arrival ->
                        arrival instanceof Formation formation
                            ? Stream.of(formation.path())
                            : Stream.empty()),
            sent.stream()
                .flatMap(
                    arrival ->
                        arrival instanceof Arrival.OfBoss boss
                            ? Stream.of(boss.boss())
                            : Stream.empty())));
  }
}
