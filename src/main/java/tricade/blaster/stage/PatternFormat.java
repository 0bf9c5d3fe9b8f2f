package tricade.blaster.stage;

import java.util.List;
import tricade.content.flight.LineReader;
import tricade.content.flight.LineWriter;
import tricade.content.flight.Setting;
import tricade.content.shooter.Volley;
import tricade.core.Ids;

/** Reads and writes the line of an {@link AttackPattern}. */
final class PatternFormat {
  /** Those that a part's gun can fire too. */
  static final List<String> OF_GUNS = List.of("shoot", "ring", "launch");

  static final List<String> ALL = List.of("shoot", "ring", "launch", "lunge", "beam");

  private static final Setting<BulletKind> BULLET =
      Setting.choice("bullet", BulletKind.ORB, BulletKind.HOSTILE);
  private static final Setting<EnemyKind> KIND = Setting.choice("kind", EnemyKind.MISSILE);
  private static final Setting<Double> X = Setting.number("x", -640, 640, 0);
  private static final Setting<Double> SPEED = Setting.number("speed", 20, 1500, 220);
  private static final Setting<Double> LUNGE_SPEED = Setting.number("speed", 20, 1500, 660);
  private static final Setting<Integer> RING_COUNT = Setting.whole("count", 1, 100, 12);
  private static final Setting<Direction.Aim> SHOT_AIM = Setting.choice("aim", Direction.Aim.SHIP);
  private static final Setting<Direction.Aim> RING_AIM = Setting.choice("aim", Direction.Aim.DOWN);
  private static final Setting<Double> ANGLE = Setting.number("angle", -360, 360, 0);
  private static final Setting<Double> TURN = Setting.number("turn", -900, 900, 0);
  private static final Setting<Double> SWING = Setting.number("swing", -180, 180, 0);
  private static final Setting<Double> RATE = Setting.number("rate", 0, 60, 3);

  private PatternFormat() {}

  static AttackPattern read(String word, LineReader line) {
    return switch (word) {
      case "shoot" ->
          new AttackPattern.Shoot(
              line.wordOrUsual(BULLET),
              Volley.read(line),
              direction(line, SHOT_AIM),
              line.get(SPEED),
              line.get(X));
      case "ring" ->
          new AttackPattern.Ring(
              line.wordOrUsual(BULLET),
              line.get(RING_COUNT),
              direction(line, RING_AIM),
              line.get(SPEED),
              line.get(X));
      case "launch" -> new AttackPattern.Launch(line.word(KIND), Volley.read(line), line.get(X));
      case "lunge" -> new AttackPattern.Lunge(line.get(LUNGE_SPEED));
      case "beam" -> new AttackPattern.Beam(line.get(X));
      default -> throw Ids.unknown(word, "pattern", ALL);
    };
  }

  static LineWriter write(AttackPattern pattern) {
    if (pattern instanceof AttackPattern.Shoot shoot) {
      LineWriter line = shoot.volley().write(new LineWriter("shoot").word(BULLET, shoot.bullet()));
      return write(line, shoot.direction(), SHOT_AIM).put(SPEED, shoot.speed()).put(X, shoot.x());
    } else if (pattern instanceof AttackPattern.Ring ring) {
      LineWriter line =
          new LineWriter("ring").word(BULLET, ring.bullet()).put(RING_COUNT, ring.count());
      return write(line, ring.direction(), RING_AIM).put(SPEED, ring.speed()).put(X, ring.x());
    } else if (pattern instanceof AttackPattern.Launch launch) {
      return launch
          .volley()
          .write(new LineWriter("launch").word(KIND, launch.kind()))
          .put(X, launch.x());
    } else if (pattern instanceof AttackPattern.Lunge lunge) {
      return new LineWriter("lunge").put(LUNGE_SPEED, lunge.speed());
    }
    return new LineWriter("beam").put(X, ((AttackPattern.Beam) pattern).x());
  }

  private static LineWriter write(
      LineWriter line, Direction direction, Setting<Direction.Aim> aim) {
    return line.put(aim, direction.aim())
        .put(ANGLE, direction.angle())
        .put(TURN, direction.turn())
        .put(SWING, direction.swing())
        .put(RATE, direction.rate());
  }

  private static Direction direction(LineReader line, Setting<Direction.Aim> aim) {
    return new Direction(
        line.get(aim), line.get(ANGLE), line.get(TURN), line.get(SWING), line.get(RATE));
  }
}
