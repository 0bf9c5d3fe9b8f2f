package tricade.bricks.ascent;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import tricade.bricks.Field;
import tricade.bricks.Point;
import tricade.bricks.RoundActions;
import tricade.bricks.level.Layout;
import tricade.core.Numbers;
import tricade.core.Snapshot;

/** The small shots that upgrades fire. */
public final class Sparks {
  private static final int MOST = 60;
  private static final double RADIUS = 4;

  /** How one flies. */
  public enum Kind {
    SHARD(9),
    /** It heads for what has to be broken. */
    MISSILE(7),
    /** It explodes where it lands. */
    METEOR(6);

    private final double step;

    Kind(double step) {
      this.step = step;
    }
  }

  /** One in flight; the direction is a unit vector. */
  public record Spark(Kind kind, double x, double y, double dx, double dy) {}

  private final List<Spark> flying = new ArrayList<>();

  public List<Spark> flying() {
    return Collections.unmodifiableList(flying);
  }

  /** 90 degrees is straight up. */
  void fire(Kind kind, double x, double y, double degrees) {
    if (flying.size() < MOST) {
      double radians = Math.toRadians(degrees);
      flying.add(new Spark(kind, x, y, StrictMath.cos(radians), -StrictMath.sin(radians)));
    }
  }

  void tick(Field field, RoundActions round) {
    flying.replaceAll(spark -> moved(spark.kind() == Kind.MISSILE ? steered(spark, round) : spark));
    flying.removeIf(spark -> isOutside(field, spark) || strikes(spark, round));
  }

  Snapshot snapshot() {
    return Snapshot.builder()
        .putAll(
            "flying",
            flying,
            spark ->
                Snapshot.at(spark.x(), spark.y())
                    .put("kind", spark.kind())
                    .put("dx", spark.dx())
                    .put("dy", spark.dy())
                    .build())
        .build();
  }

  void restore(Snapshot saved) {
    saved
        .list(
            "flying",
            spark ->
                new Spark(
                    spark.choice("kind", Kind.class),
                    spark.position("x"),
                    spark.position("y"),
                    spark.position("dx"),
                    spark.position("dy")))
        .stream()
        .limit(MOST)
        .forEach(flying::add);
  }

  private static Spark moved(Spark spark) {
    double step = spark.kind().step;
    return new Spark(
        spark.kind(),
        spark.x() + spark.dx() * step,
        spark.y() + spark.dy() * step,
        spark.dx(),
        spark.dy());
  }

  /** The nearer it is, the more sharply it turns, so that it never circles its target. */
  private static Spark steered(Spark spark, RoundActions round) {
    Point target = round.targetNear(spark.x(), spark.y()).orElse(new Point(spark.x(), 0));
    double distance = Math.max(1, target.distanceTo(spark.x(), spark.y()));
    double pull = (0.06 + 20 / distance) / distance;
    double dx = spark.dx() + (target.x() - spark.x()) * pull;
    double dy = spark.dy() + (target.y() - spark.y()) * pull;
    double length = Numbers.length(dx, dy);
    return length == 0
        ? spark
        : new Spark(spark.kind(), spark.x(), spark.y(), dx / length, dy / length);
  }

  private static boolean isOutside(Field field, Spark spark) {
    return spark.x() < field.left()
        || spark.x() > field.right()
        || spark.y() < Field.CEILING
        || spark.y() > (spark.kind() == Kind.METEOR ? Field.topOf(Layout.ROWS) : Field.BOTTOM);
  }

  private static boolean strikes(Spark spark, RoundActions round) {
    boolean struck = round.strike(spark.x(), spark.y(), RADIUS);
    if (struck && spark.kind() == Kind.METEOR) {
      round.blast(spark.x(), spark.y());
    }
    return struck;
  }
}
