package tricade.bricks.duel;

import tricade.bricks.Ball;
import tricade.bricks.Field;
import tricade.bricks.level.DuelRules;
import tricade.bricks.level.Layout;
import tricade.core.Event;
import tricade.core.World;

/**
 * Where things are in a duel. Its rules use the axes of the upright field, so that balls and bricks
 * work as they do there: x runs along the paddles, and y from the left player to the right. The
 * picture shows that field turned on its side, with the grid in the middle.
 */
public final class Court {
  /** From wall to wall. */
  public static final Field LANE = new Field(DuelRules.COLUMNS);

  private static final int MIDDLE = Field.topOf(Layout.ROWS / 2);

  /**
   * These three are distances from the middle: to a paddle's face, to its guards, and to where a
   * ball is out.
   */
  static final int TO_PADDLE = 564;

  static final int TO_GUARDS = 608;
  static final int TO_GOAL = 652;

  private Court() {}

  /** In world units from the left of the picture. */
  public static double across(double y) {
    return y - MIDDLE + World.WIDTH / 2.0;
  }

  /** In world units from the top of the picture. */
  public static double down(double x) {
    return x - (World.WIDTH - World.HEIGHT) / 2.0;
  }

  /** The y that is so far from the middle on that player's side. */
  static double towards(int player, double distance) {
    return MIDDLE + (player == 0 ? -distance : distance);
  }

  /** How far out that y is on that player's side. */
  static double depth(int player, double y) {
    return player == 0 ? MIDDLE - y : y - MIDDLE;
  }

  /** The player towards whom a ball flies. */
  static int facing(Ball ball) {
    return ball.dy() < 0 ? 0 : 1;
  }

  static Event turned(Event event) {
    return new Event(
        event.kind(), across(event.y()), down(event.x()), event.amount(), event.subject());
  }
}
