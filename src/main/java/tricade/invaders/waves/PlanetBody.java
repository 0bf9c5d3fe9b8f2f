package tricade.invaders.waves;

import static tricade.language.Messages.msg;
import static tricade.language.Messages.msgn;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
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

/** Reads and writes what a world sends: its waves, their groups, and its bosses. */
public final class PlanetBody {
  /** The kind of item in a world's {@link Lines}. */
  public static final String GROUP = "group";

  private static final int MOST_WAVES = 400;
  private static final int MOST_GROUPS = 4000;
  private static final int MOST_ALIENS = 40_000;
  private static final int MOST_AT_ONCE = 600;

  private static final Setting<Wave.Angle> VIEW = Setting.choice("view", Wave.Angle.ABOVE);
  private static final Setting<Integer> DIVES = Setting.seconds("dives", 0.1, 999, 3);
  private static final Setting<AlienKind> SPECIES = Setting.choice("species", AlienKind.CRAWLER);
  private static final Setting<Integer> COUNT = Setting.whole("the count", 1, 300, 1);
  private static final Setting<Group.Shape> SHAPE = Setting.choice("shape", Group.Shape.ROW);
  private static final Setting<Double> X = Setting.number("x", -10_000, 10_000, 640);
  private static final Setting<Double> Y = Setting.number("y", -10_000, 10_000, 200);
  private static final Setting<Double> SIZE = Setting.number("size", 0, 2000, 80);
  private static final Setting<Group.Motion> MOTION = Setting.choice("motion", Group.Motion.SWAY);
  private static final Setting<String> ENTER = Setting.name("enter", "horizon");
  private static final Setting<Side> SIDE = Setting.choice("side", Side.LEFT);
  private static final Setting<Integer> DELAY = Setting.seconds("delay", 0, 600, 0);

  private static final Setting<Hazard> HAZARD = Setting.choice("hazard", Hazard.NONE);

  private final Definitions<BossDesign> available;
  private final Findings findings;
  private final List<Wave> waves = new ArrayList<>();
  private final List<Integer> groupLines = new ArrayList<>();

  /** The wave that is being read, without its sets, and the line at which it began. */
  private @Nullable Wave open;

  private int openLine;

  private final List<List<Group>> sets = new ArrayList<>();
  private final List<Group> set = new ArrayList<>();
  private final Set<Integer> bonusSets = new TreeSet<>();
  private Hazard hazard = HAZARD.usual();
  private boolean bossNamed;
  private int aliens;

  PlanetBody(Definitions<BossDesign> available, Findings findings) {
    this.available = available;
    this.findings = findings;
  }

  ShooterType.Located<Planet> read(List<SourceLine> lines, Heading heading, String usualBoss) {
    for (SourceLine source : lines) {
      findings.read(source, line -> read(LevelText.keyword(source), line, source.number()));
    }
    closeWave();
    if (waves.isEmpty()) {
      throw new BadInput(msg("the world sends nothing; add a line such as 'crab 8 row'"));
    } else if (!bossNamed) {
      add(Wave.ofBoss(usualBoss));
    }
    Planet planet = new Planet(heading, hazard, List.copyOf(waves), Definitions.none());
    Definitions<BossDesign> used =
        available.only(
            Stream.concat(planet.groups().map(Group::entry), Planet.DIVES.stream()),
            waves.stream().flatMap(wave -> wave.boss().stream()));
    return new ShooterType.Located<>(
        new Planet(heading, hazard, planet.waves(), used),
        new Lines(1, Map.of(GROUP, List.copyOf(groupLines))));
  }

  static List<String> write(Planet planet) {
    List<String> lines = new ArrayList<>();
    if (planet.hazard() != Hazard.NONE) {
      lines.add(new LineWriter("hazard").word(HAZARD, planet.hazard()).toString());
    }
    for (Wave wave : planet.waves()) {
      if (!lines.isEmpty()) {
        lines.add("");
      }
      lines.add(
          wave.boss()
              .map(boss -> "boss " + boss)
              .orElseGet(
                  () ->
                      new LineWriter("wave")
                          .word(wave.name())
                          .put(DIVES, wave.diveTicks())
                          .put(VIEW, wave.angle())
                          .toString()));
      for (int set = 0; set < wave.sets().size(); set++) {
        if (wave.bonusSets().contains(set)) {
          lines.add("bonus");
        } else if (set > 0) {
          lines.add("then");
        }
        wave.sets().get(set).forEach(group -> lines.add(write(group)));
      }
    }
    if (planet.bosses().isEmpty()) {
      lines.addAll(List.of("", "boss " + ShooterType.NO_BOSS));
    }
    return lines;
  }

  private static String write(Group group) {
    return new LineWriter(Ids.of(group.kind()))
        .word(COUNT, group.count())
        .word(SHAPE, group.shape())
        .put(X, group.x())
        .put(Y, group.y())
        .put(SIZE, group.size())
        .put(MOTION, group.motion())
        .put(ENTER, group.entry())
        .put(SIDE, group.mirrored() ? Side.RIGHT : Side.LEFT)
        .put(DELAY, group.delay())
        .put(Difficulties.ON, group.on())
        .toString();
  }

  private void read(String keyword, LineReader line, int number) {
    switch (keyword) {
      case "wave" -> {
        closeWave();
        line.word("keyword");
        String name = Heading.cleaned(line.rest());
        if (name.matches("(?i)(.* )?(dives \\d.*|view (above|chase|oblique|overhead|trench))")) {
          findings.warn(
              number,
              msg(
                  "all of %s is the wave's name; a setting is written as key=value",
                  BadInput.quote(name)));
        }
        openWave(
            new Wave(name, line.get(VIEW), line.get(DIVES), List.of(), Set.of(), Optional.empty()),
            number);
      }
      case "then", "bonus" -> {
        line.word("keyword");
        closeSet();
        if (keyword.equals("bonus")) {
          bonusSets.add(sets.size());
        } else {
          bonusSets.remove(sets.size());
        }
      }
      case "hazard" -> {
        line.word("keyword");
        hazard = line.word(HAZARD);
      }
      case "boss" -> {
        closeWave();
        line.word("keyword");
        bossNamed = true;
        String name = line.word("boss's name");
        if (!name.equals(ShooterType.NO_BOSS)) {
          add(Wave.ofBoss(available.boss(name).id()));
        }
      }
      default -> readGroups(line, number);
    }
  }

  /** With both sides, a line is two groups. */
  private void readGroups(LineReader line, int number) {
    if (open == null) {
      openWave(
          new Wave("", VIEW.usual(), DIVES.usual(), List.of(), Set.of(), Optional.empty()), number);
    }
    AlienKind kind = line.word(SPECIES);
    int count = line.numberOrUsual(COUNT);
    Group.Shape shape = line.wordOrUsual(SHAPE);
    for (boolean mirrored : line.get(SIDE).copies()) {
      aliens += count;
      Limit.check(
          groupLines.size() + 1L,
          msgn(
              "over the limit of %,d group in a world",
              "over the limit of %,d groups in a world", MOST_GROUPS));
      Limit.check(
          aliens,
          msgn(
              "over the limit of %,d alien in a world",
              "over the limit of %,d aliens in a world", MOST_ALIENS));
      Limit.check(
          set.stream().mapToLong(Group::count).sum() + count,
          msgn(
              "over the limit of %,d alien at once; send some after a line 'then'",
              "over the limit of %,d aliens at once; send some after a line 'then'", MOST_AT_ONCE));
      set.add(
          new Group(
              kind,
              count,
              shape,
              line.get(X),
              line.get(Y),
              line.get(SIZE),
              line.get(MOTION),
              available.path(line.get(ENTER)).name(),
              mirrored,
              line.get(DELAY),
              line.get(Difficulties.ON)));
      groupLines.add(number);
    }
  }

  private void openWave(Wave wave, int line) {
    open = wave;
    openLine = line;
  }

  private void closeSet() {
    if (!set.isEmpty()) {
      sets.add(List.copyOf(set));
      set.clear();
    }
  }

  private void closeWave() {
    closeSet();
    Wave wave = open;
    if (wave != null && !sets.isEmpty()) {
      findings.attempt(
          openLine,
          () ->
              add(
                  new Wave(
                      wave.name(),
                      wave.angle(),
                      wave.diveTicks(),
                      List.copyOf(sets),
                      bonusSets.stream()
                          .filter(index -> index < sets.size())
                          .collect(Collectors.toUnmodifiableSet()),
                      Optional.empty())));
    } else if (wave != null && findings.errors() == 0) {
      findings.error(
          openLine, msg("the wave has no groups; add a line such as 'crab 8 row' below it"));
    }
    sets.clear();
    bonusSets.clear();
    open = null;
  }

  private void add(Wave wave) {
    Limit.check(
        waves.size() + 1L,
        msgn(
            "over the limit of %,d wave in a world",
            "over the limit of %,d waves in a world", MOST_WAVES));
    waves.add(wave);
  }
}
