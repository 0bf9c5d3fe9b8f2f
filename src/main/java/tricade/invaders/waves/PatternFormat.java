package tricade.invaders.waves;

import java.util.List;
import tricade.content.flight.LineReader;
import tricade.content.flight.LineWriter;
import tricade.content.flight.Setting;
import tricade.content.shooter.Volley;
import tricade.core.Ids;

/** Reads and writes the line of an {@link AttackPattern}. */
final class PatternFormat {
  static final List<String> ALL = List.of("shoot", "rain", "summon", "beam");

  private static final Setting<AttackPattern.Origin> FROM =
      Setting.choice("from", AttackPattern.Origin.CORE);
  private static final Setting<AttackPattern.Aim> AIM =
      Setting.choice("aim", AttackPattern.Aim.MARK);
  private static final Setting<Double> SLANT = Setting.number("slant", -300, 300, 0);
  private static final Setting<Double> SWING = Setting.number("swing", -300, 300, 0);
  private static final Setting<Double> RATE = Setting.number("rate", 0, 60, 3);
  private static final Setting<Double> SPEED = Setting.number("speed", 60, 900, 276);
  private static final Setting<Integer> X = Setting.whole("x", -999, 999, 0);
  private static final Setting<Integer> GAP = Setting.whole("gap", 20, 999, 130);
  private static final Setting<Integer> SHIFT = Setting.whole("shift", -999, 999, 0);
  private static final Setting<Integer> BEAMS = Setting.whole("count", 1, 12, 1);
  private static final Setting<AlienKind> SPECIES = Setting.choice("species", AlienKind.HORNET);

  private PatternFormat() {}

  static AttackPattern read(String word, LineReader line) {
    return switch (word) {
      case "shoot" ->
          new AttackPattern.Shoot(
              line.get(FROM),
              line.get(AIM),
              Volley.read(line),
              new AttackPattern.Slant(line.get(SLANT), line.get(SWING), line.get(RATE)),
              line.get(SPEED));
      case "rain" ->
          new AttackPattern.Rain(line.get(X), line.get(GAP), line.get(SHIFT), line.get(SPEED));
      case "summon" ->
          new AttackPattern.Summon(line.wordOrUsual(SPECIES), line.get(X), line.get(SHIFT));
      case "beam" -> new AttackPattern.Beam(line.get(FROM), line.get(BEAMS), line.get(GAP));
      default -> throw Ids.unknown(word, "pattern", ALL);
    };
  }

  static LineWriter write(AttackPattern pattern) {
    if (pattern instanceof AttackPattern.Shoot shoot) {
      AttackPattern.Slant slant = shoot.slant();
      return shoot
          .volley()
          .write(new LineWriter("shoot").put(FROM, shoot.from()).put(AIM, shoot.aim()))
          .put(SLANT, slant.slant())
          .put(SWING, slant.swing())
          .put(RATE, slant.rate())
          .put(SPEED, shoot.speed());
    } else if (pattern instanceof AttackPattern.Rain rain) {
      return new LineWriter("rain")
          .put(X, rain.x())
          .put(GAP, rain.gap())
          .put(SHIFT, rain.shift())
          .put(SPEED, rain.speed());
    } else if (pattern instanceof AttackPattern.Summon summon) {
      return new LineWriter("summon")
          .word(SPECIES, summon.kind())
          .put(X, summon.x())
          .put(SHIFT, summon.shift());
    }
    AttackPattern.Beam beam = (AttackPattern.Beam) pattern;
    return new LineWriter("beam")
        .put(FROM, beam.from())
        .put(BEAMS, beam.count())
        .put(GAP, beam.gap());
  }
}
