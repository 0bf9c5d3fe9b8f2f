package tricade.bricks.ascent;

import java.util.List;
import tricade.bricks.BricksEvent;
import tricade.bricks.Field;
import tricade.core.Event;

/** What can set an upgrade off. */
enum Cause {
  /** Each tick in which a ball is in play. */
  TICK,
  FIRE_PRESSED,
  FIRST_SERVE,
  RETURN,
  WALL_BOUNCE,
  CEILING_BOUNCE,
  BRICK_CRACKS,
  BRICK_FALLS,
  /** A brick falls hard upon another. */
  COMBO,
  CAPSULE_CAUGHT,
  BALL_LOST;

  static List<Cause> of(Event event) {
    if (!(event.kind() instanceof BricksEvent kind)) {
      return List.of();
    }
    return switch (kind) {
      case PADDLE_BOUNCE, BALL_CAUGHT -> List.of(RETURN);
      case WALL_BOUNCE -> List.of(event.y() < Field.topOf(1) ? CEILING_BOUNCE : WALL_BOUNCE);
      case BRICK_CRACKED -> List.of(BRICK_CRACKS);
      case BRICK_BROKEN -> event.amount() > 1 ? List.of(BRICK_FALLS, COMBO) : List.of(BRICK_FALLS);
      case GOOD_CAPSULE, BAD_CAPSULE, POINTS_CAPSULE, LIFE_GAINED -> List.of(CAPSULE_CAUGHT);
      case BALL_DROPPED -> List.of(BALL_LOST);
      default -> List.of();
    };
  }
}
