package tricade.editor.bricks;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.geom.Ellipse2D;
import java.util.List;
import tricade.bricks.Field;
import tricade.bricks.Paddle;
import tricade.bricks.level.Layout;
import tricade.content.Spot;
import tricade.core.World;

/**
 * Draws over a level how it plays: the two serves, and the trail of the last test play. In world
 * units.
 */
final class FieldOverlay {
  private static final Color SERVE = new Color(255, 232, 32, 170);
  private static final Color TRAIL = new Color(184, 252, 255, 80);
  private static final Color LOST = new Color(0xFF4040);
  private static final int BALL_RADIUS = 6;
  private static final int CROSS = 12;

  private FieldOverlay() {}

  /** Each from the middle to the first brick, or the ceiling. */
  static void drawServes(Graphics2D g, Layout layout) {
    Field field = new Field(layout.columns());
    g.setColor(SERVE);
    for (int degrees : List.of(Paddle.SERVE_LEFT_DEGREES, Paddle.SERVE_RIGHT_DEGREES)) {
      double dx = Math.cos(Math.toRadians(degrees));
      double dy = -Math.sin(Math.toRadians(degrees));
      double x = World.WIDTH / 2.0;
      double y = Paddle.Y - Paddle.HALF_HEIGHT - BALL_RADIUS;
      for (int step = 0;
          y > Field.CEILING + BALL_RADIUS
              && layout
                      .at(
                          new Spot(
                              (int) (x - field.left()) / Field.BRICK_WIDTH,
                              (int) (y - Field.CEILING) / Field.BRICK_HEIGHT))
                      .brick()
                  == null;
          step++) {
        dx = x + dx < field.left() + BALL_RADIUS || x + dx > field.right() - BALL_RADIUS ? -dx : dx;
        x += dx;
        y += dy;
        if (step % 14 == 0) {
          g.fill(new Ellipse2D.Double(x - 2, y - 2, 4, 4));
        }
      }
    }
  }

  static void drawTrace(Graphics2D g, PlayTrace trace) {
    g.setColor(TRAIL);
    g.setStroke(new BasicStroke(2));
    for (List<Point> trail : trace.trails()) {
      g.drawPolyline(
          trail.stream().mapToInt(point -> point.x).toArray(),
          trail.stream().mapToInt(point -> point.y).toArray(),
          trail.size());
    }
    g.setColor(LOST);
    g.setStroke(new BasicStroke(5, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
    for (Point lost : trace.lostBalls()) {
      int y = Math.min(lost.y, Field.BOTTOM - CROSS - 4);
      g.drawLine(lost.x - CROSS, y - CROSS, lost.x + CROSS, y + CROSS);
      g.drawLine(lost.x - CROSS, y + CROSS, lost.x + CROSS, y - CROSS);
    }
  }
}
