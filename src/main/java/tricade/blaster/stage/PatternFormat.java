package tricade.blaster.stage;

import static tricade.language.Messages.msgc;

import java.util.List;
import tricade.content.flight.LineReader;
import tricade.content.flight.LineWriter;
import tricade.content.flight.Setting;
import tricade.content.shooter.Volley;
import tricade.core.Ids;
import tricade.core.Ticks;
import tricade.language.Labelled;
import tricade.language.Message;

/** Reads and writes the line of an {@link AttackPattern}. */
final class PatternFormat {
  /** Those that a part's gun can fire too. */
  static final List<String> OF_GUNS = List.of("shoot", "ring", "launch");

  static final List<String> ALL =
      List.of("shoot", "ring", "wall", "launch", "lunge", "beam", "floor");

  private enum From implements Labelled {
    BODY(msgc("source of shots", "Body")),
    PARTS(msgc("source of shots", "Parts"));

    private final Message label;

    From(Message label) {
      this.label = label;
    }

    @Override
    public Message label() {
      return label;
    }
  }

  private static final Setting<BulletKind> BULLET =
      Setting.choice("bullet", BulletKind.ORB, BulletKind.HOSTILE);
  private static final Setting<EnemyKind> KIND = Setting.choice("kind", EnemyKind.MISSILE);
  private static final Setting<Double> X = Setting.number("x", -640, 640, 0);
  private static final Setting<Double> Y = Setting.number("y", -400, 400, 0);
  private static final Setting<From> FROM = Setting.choice("from", From.BODY);
  private static final Setting<Double> SPEED = Setting.number("speed", 20, 1500, 220);
  private static final Setting<Double> ACCEL = Setting.number("accel", -900, 900, 0);
  private static final Setting<Double> CURVE = Setting.number("curve", -180, 180, 0);
  private static final Setting<Integer> BURST = Setting.whole("burst", 0, 40, 0);
  private static final Setting<Integer> FUSE =
      Setting.seconds("fuse", 0.1, 10, Shot.USUAL_FUSE * Ticks.SECONDS);
  private static final Setting<Double> LUNGE_SPEED = Setting.number("speed", 20, 1500, 660);
  private static final Setting<Integer> RING_COUNT = Setting.whole("count", 1, 100, 12);
  private static final Setting<Direction.Aim> SHOT_AIM = Setting.choice("aim", Direction.Aim.SHIP);
  private static final Setting<Direction.Aim> RING_AIM = Setting.choice("aim", Direction.Aim.DOWN);
  private static final Setting<Double> ANGLE = Setting.number("angle", -360, 360, 0);
  private static final Setting<Double> TURN = Setting.number("turn", -900, 900, 0);
  private static final Setting<Double> SWING = Setting.number("swing", -180, 180, 0);
  private static final Setting<Double> RATE = Setting.number("rate", 0, 60, 3);
  private static final Setting<AttackPattern.Edge> EDGE =
      Setting.choice("edge", AttackPattern.Edge.TOP);
  private static final Setting<Integer> GAP = Setting.whole("gap", 12, 640, 28);
  private static final Setting<Integer> HOLE = Setting.whole("hole", 0, 900, 180);
  private static final Setting<Integer> OFFSET = Setting.whole("offset", -900, 900, 0);
  private static final Setting<Integer> SHIFT = Setting.whole("shift", -900, 900, 0);
  private static final Setting<Double> SWEEP = Setting.number("sweep", -900, 900, 0);
  private static final Setting<Integer> HEIGHT = Setting.whole("height", 40, 400, 180);

  private PatternFormat() {}

  static AttackPattern read(String word, LineReader line) {
    return switch (word) {
      case "shoot" ->
          new AttackPattern.Shoot(
              shot(line), Volley.read(line), direction(line, SHOT_AIM), origin(line));
      case "ring" ->
          new AttackPattern.Ring(
              shot(line), line.get(RING_COUNT), direction(line, RING_AIM), origin(line));
      case "wall" ->
          new AttackPattern.Wall(
              shot(line),
              line.get(EDGE),
              line.get(GAP),
              line.get(HOLE),
              line.get(OFFSET),
              line.get(SHIFT));
      case "launch" -> new AttackPattern.Launch(line.word(KIND), Volley.read(line), origin(line));
      case "lunge" -> new AttackPattern.Lunge(line.get(LUNGE_SPEED));
      case "beam" -> new AttackPattern.Beam(origin(line), line.get(SWEEP));
      case "floor" -> new AttackPattern.Floor(line.get(HEIGHT));
      default -> throw Ids.unknown(word, "pattern", ALL);
    };
  }

  static LineWriter write(AttackPattern pattern) {
    if (pattern instanceof AttackPattern.Shoot shoot) {
      return write(
          write(shoot.volley().write(write("shoot", shoot.shot())), shoot.direction(), SHOT_AIM),
          shoot.origin());
    } else if (pattern instanceof AttackPattern.Ring ring) {
      return write(
          write(
              write("ring", ring.shot()).put(RING_COUNT, ring.count()), ring.direction(), RING_AIM),
          ring.origin());
    } else if (pattern instanceof AttackPattern.Wall wall) {
      return write("wall", wall.shot())
          .put(EDGE, wall.edge())
          .put(GAP, wall.gap())
          .put(HOLE, wall.hole())
          .put(OFFSET, wall.offset())
          .put(SHIFT, wall.shift());
    } else if (pattern instanceof AttackPattern.Launch launch) {
      return write(
          launch.volley().write(new LineWriter("launch").word(KIND, launch.kind())),
          launch.origin());
    } else if (pattern instanceof AttackPattern.Lunge lunge) {
      return new LineWriter("lunge").put(LUNGE_SPEED, lunge.speed());
    } else if (pattern instanceof AttackPattern.Beam beam) {
      return write(new LineWriter("beam"), beam.origin()).put(SWEEP, beam.sweep());
    }
    return new LineWriter("floor").put(HEIGHT, ((AttackPattern.Floor) pattern).height());
  }

  private static LineWriter write(String word, Shot shot) {
    return new LineWriter(word)
        .word(BULLET, shot.kind())
        .put(SPEED, shot.speed())
        .put(ACCEL, shot.accel())
        .put(CURVE, shot.curve())
        .put(BURST, shot.burst())
        .put(FUSE, shot.fuse());
  }

  private static LineWriter write(
      LineWriter line, Direction direction, Setting<Direction.Aim> aim) {
    return line.put(aim, direction.aim())
        .put(ANGLE, direction.angle())
        .put(TURN, direction.turn())
        .put(SWING, direction.swing())
        .put(RATE, direction.rate());
  }

  private static LineWriter write(LineWriter line, AttackPattern.Origin origin) {
    return line.put(X, origin.x())
        .put(Y, origin.y())
        .put(FROM, origin.parts() ? From.PARTS : From.BODY);
  }

  private static Shot shot(LineReader line) {
    return new Shot(
        line.wordOrUsual(BULLET),
        line.get(SPEED),
        line.get(ACCEL),
        line.get(CURVE),
        line.get(BURST),
        line.get(FUSE));
  }

  private static Direction direction(LineReader line, Setting<Direction.Aim> aim) {
    return new Direction(
        line.get(aim), line.get(ANGLE), line.get(TURN), line.get(SWING), line.get(RATE));
  }

  private static AttackPattern.Origin origin(LineReader line) {
    return new AttackPattern.Origin(line.get(X), line.get(Y), line.get(FROM) == From.PARTS);
  }
}
