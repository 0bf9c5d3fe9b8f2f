package tricade.editor.stage;

import java.awt.geom.Point2D;
import java.util.List;
import tricade.blaster.stage.Course;
import tricade.blaster.stage.EnemyKind;
import tricade.blaster.stage.Movement;
import tricade.blaster.stage.Stage;
import tricade.content.flight.Curve;
import tricade.content.flight.FlightPath;
import tricade.core.Numbers;
import tricade.core.Ticks;
import tricade.core.World;

/**
 * How to send a formation so that its leader is at a chosen point at a chosen time.
 *
 * @param travel the ticks from setting out to being there
 */
record Placement(long x, boolean mirrored, int travel) {
  private static final int STRIDE = 8;
  private static final double USUAL_SPEED = 175 * Ticks.SECONDS;
  private static final double USUAL_GAP = 0.32;
  private static final int TENTH = Ticks.of(0.1);

  /** From the first of a formation to its last. */
  private static final int LONGEST_ENTRY = Ticks.of(3);

  /**
   * A path from above or below is moved across to meet the point. One from a side stays, and is
   * mirrored if that comes nearer.
   */
  static Placement of(EnemyKind kind, Curve curve, Point2D dropped, int rank) {
    // The picture has a margin, where nobody would see them.
    Point2D point =
        new Point2D.Double(onScreen(kind, dropped.getX()), Math.min(dropped.getY(), World.HEIGHT));
    FlightPath.Point start = curve.at(0);
    if (kind.onGround()) {
      int travel =
          (int)
              Math.max(
                  0,
                  (point.getY() - start.y())
                      / (Stage.SCROLL + (kind.movement() == Movement.SAIL ? Movement.SAILING : 0)));
      double crawled =
          kind.movement() == Movement.CRAWL
              ? Math.copySign(Movement.CRAWLING * travel, World.WIDTH / 2.0 - point.getX())
              : 0;
      return new Placement(
          Math.round(onScreen(kind, point.getX() - crawled) - start.x()), false, travel);
    } else if (!kind.movement().fliesPath()) {
      return new Placement(Math.round(point.getX() - start.x()), false, Ticks.PER_SECOND);
    }
    boolean movable = start.y() < 0 || start.y() > World.HEIGHT;
    Placement best = new Placement(0, false, 0);
    double least = Double.MAX_VALUE;
    for (boolean mirrored : movable ? List.of(false) : List.of(false, true)) {
      for (int distance = 0; distance < curve.length(); distance += STRIDE) {
        FlightPath.Point at = new Course(curve, 0, mirrored, 1).at(distance);
        // Of two places that are about as near, the earlier wins.
        double miss =
            Numbers.length(movable ? 0 : at.x() - point.getX(), at.y() - point.getY())
                + distance / 50.0;
        if (miss < least) {
          least = miss;
          best =
              new Placement(
                  movable ? Math.round(point.getX() - at.x()) : 0,
                  mirrored,
                  (int) (distance / USUAL_SPEED / Math.sqrt(Stage.pace(rank))));
        }
      }
    }
    return best;
  }

  /** The weaker and smaller the kind, the more of them. Each is clear of the one before. */
  String line(int tick, EnemyKind kind, String path) {
    boolean alone = kind.onGround() || kind == EnemyKind.CARRIER || kind.strength() > 16;
    int usualGap = Ticks.of(kind.strength() > 5 ? 0.6 : USUAL_GAP);
    int gap = Math.max(usualGap, ticksToClear(kind));
    int count = alone ? 1 : Math.min(kind.strength() > 5 ? 3 : 5, 1 + LONGEST_ENTRY / gap);
    return Cue.seconds(tick)
        + " "
        + kind.id()
        + " "
        + count
        + " "
        + path
        + (x == 0 ? "" : " x=" + x)
        + (mirrored ? " side=right" : "")
        + (count > 1 && gap != Ticks.of(USUAL_GAP) ? " gap=" + Cue.seconds(gap) : "")
        + (kind == EnemyKind.CARRIER ? " cargo=spread" : "");
  }

  /** The time in which one flies its own length, in whole tenths of a second. */
  private static int ticksToClear(EnemyKind kind) {
    double speed = kind.movement().fliesPath() ? USUAL_SPEED : Stage.SCROLL;
    return TENTH
        * (int) Math.ceil(2 * Math.max(kind.halfWidth(), kind.halfHeight()) / speed / TENTH);
  }

  private static double onScreen(EnemyKind kind, double x) {
    return Numbers.clamp(x, kind.halfWidth(), World.WIDTH - kind.halfWidth());
  }
}
