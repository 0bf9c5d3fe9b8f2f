package tricade.content.shooter;

import static tricade.language.Messages.msg;
import static tricade.language.Messages.msgn;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;
import tricade.content.SourceLine;
import tricade.content.flight.Limit;
import tricade.content.flight.LineReader;
import tricade.content.flight.LineWriter;
import tricade.content.flight.Setting;
import tricade.core.BadInput;
import tricade.core.Ids;

/** Reads and writes the attacks and phases of a boss, given how its game writes patterns. */
public final class FightFormat<P> {
  private static final Setting<Integer> SECONDS = Setting.seconds("seconds", 0.1, 60, 1.5);
  private static final Setting<Integer> REST = Setting.seconds("rest", 0, 30, 1.5);
  private static final Setting<Timing.When> WHEN =
      Setting.choice("when", Timing.When.ALWAYS, List.of(Timing.When.ALWAYS, Timing.When.EXPOSED));
  private static final int MOST_ATTACKS = 100;
  private static final int MOST_PATTERNS = 40;
  private static final int MOST_PHASES = 50;

  private final List<String> patternWords;
  private final BiFunction<String, LineReader, P> patternReader;
  private final Function<P, LineWriter> patternWriter;

  /** The reader is given a pattern's first word, and the rest of its line. */
  public FightFormat(
      List<String> patternWords,
      BiFunction<String, LineReader, P> patternReader,
      Function<P, LineWriter> patternWriter) {
    this.patternWords = patternWords;
    this.patternReader = patternReader;
    this.patternWriter = patternWriter;
  }

  public List<String> keywords() {
    return Stream.concat(Stream.of("attack", "phase"), patternWords.stream()).toList();
  }

  /**
   * From those of the lines that begin with its keywords. Without phases, a boss makes all its
   * attacks in turn.
   */
  public Fight<P> read(BossLines boss) {
    boss.require("attack");
    Findings findings = boss.findings();
    List<Attack<P>> attacks = new ArrayList<>();
    Map<Integer, String> namesByLine = new TreeMap<>();
    for (SourceLine source : boss.lines()) {
      String keyword = LevelText.keyword(source);
      if (keyword.equals("attack")) {
        findings.read(source, line -> namesByLine.put(source.number(), addAttack(line, attacks)));
      } else if (patternWords.contains(keyword)) {
        findings.read(
            source,
            line -> {
              if (addPattern(line, attacks).timing().delay()
                  >= attacks.get(attacks.size() - 1).ticks()) {
                findings.warn(
                    source.number(),
                    msg(
                        "its delay outlasts the attack, so it never acts; give the attack more seconds"));
              }
            });
      }
    }
    List<Fight.Phase> phases =
        new ArrayList<>(boss.all("phase", MOST_PHASES, line -> readPhase(line, attacks)));
    if (phases.stream().allMatch(Fight.Phase::exposed)) {
      Limit.check(
          phases.size() + 1L,
          msgn(
              "over the limit of %,d phase in a boss",
              "over the limit of %,d phases in a boss", MOST_PHASES));
      phases.add(new Fight.Phase(attacks.stream().map(Attack::name).toList(), REST.usual(), false));
    }
    namesByLine.forEach(
        (line, name) -> {
          if (findings.errors() == 0
              && phases.stream().noneMatch(phase -> phase.attacks().contains(name))) {
            findings.warn(line, msg("no phase has this attack, so it is never made"));
          }
        });
    return new Fight<>(
        attacks.stream()
            .map(
                attack ->
                    new Attack<>(
                        attack.name(), attack.ticks(), attack.on(), List.copyOf(attack.patterns())))
            .toList(),
        phases.stream().sorted(Comparator.comparing(Fight.Phase::exposed)).toList());
  }

  /** For a boss that has no parts. */
  public void warnOfPatternsThatNeedParts(BossLines boss) {
    for (String word : patternWords) {
      Stream.of("when=armoured", "from=parts")
          .forEach(
              setting ->
                  boss.warnOfEach(word, setting, msg("the boss has no parts, so this never acts")));
    }
  }

  public List<String> write(Fight<P> fight) {
    List<String> lines = new ArrayList<>();
    for (Attack<P> attack : fight.attacks()) {
      lines.add(
          new LineWriter("attack")
              .word(attack.name())
              .put(SECONDS, attack.ticks())
              .put(Difficulties.ON, attack.on())
              .toString());
      attack
          .patterns()
          .forEach(
              timed ->
                  lines.add("  " + timed.timing().write(patternWriter.apply(timed.pattern()))));
    }
    for (Fight.Phase phase : fight.phases()) {
      lines.add(
          new LineWriter("phase")
              .word(String.join(" ", phase.attacks()))
              .put(REST, phase.rest())
              .put(WHEN, phase.exposed() ? Timing.When.EXPOSED : Timing.When.ALWAYS)
              .toString());
    }
    return lines;
  }

  /** Returns its name. */
  private String addAttack(LineReader line, List<Attack<P>> attacks) {
    Limit.check(
        attacks.size() + 1L,
        msgn(
            "over the limit of %,d attack of a boss",
            "over the limit of %,d attacks of a boss", MOST_ATTACKS));
    line.word("keyword");
    String name = line.name("attack");
    if (attacks.stream().anyMatch(attack -> attack.name().equalsIgnoreCase(name))) {
      throw new BadInput(msg("the boss has two attacks called %s", BadInput.quote(name)));
    }
    // Added before its time is read, so that a mistake in that is not blamed on its patterns too.
    attacks.add(new Attack<>(name, Integer.MAX_VALUE, Difficulties.ANY, new ArrayList<>()));
    attacks.set(
        attacks.size() - 1,
        new Attack<>(name, line.get(SECONDS), line.get(Difficulties.ON), new ArrayList<>()));
    return name;
  }

  private Attack.Timed<P> addPattern(LineReader line, List<Attack<P>> attacks) {
    String word =
        Ids.find(
            line.word("keyword"),
            quoted -> msg("unknown pattern %s", quoted),
            patternWords,
            each -> each);
    if (attacks.isEmpty()) {
      throw new BadInput(
          msg("%s belongs to an attack; put 'attack NAME' above it", BadInput.quote(word)));
    }
    List<Attack.Timed<P>> patterns = attacks.get(attacks.size() - 1).patterns();
    Limit.check(
        patterns.size() + 1L,
        msgn(
            "over the limit of %,d pattern in an attack",
            "over the limit of %,d patterns in an attack", MOST_PATTERNS));
    Attack.Timed<P> timed = new Attack.Timed<>(patternReader.apply(word, line), Timing.read(line));
    patterns.add(timed);
    return timed;
  }

  private Fight.Phase readPhase(LineReader line, List<Attack<P>> attacks) {
    List<String> names = new ArrayList<>();
    do {
      names.add(
          Ids.find(
                  line.word("attack's name"),
                  quoted -> msg("unknown attack %s", quoted),
                  attacks,
                  Attack::name)
              .name());
    } while (line.hasWord());
    Limit.check(
        names.size(),
        msgn(
            "over the limit of %,d attack in a phase",
            "over the limit of %,d attacks in a phase", MOST_ATTACKS));
    return new Fight.Phase(
        List.copyOf(names), line.get(REST), line.get(WHEN) == Timing.When.EXPOSED);
  }
}
