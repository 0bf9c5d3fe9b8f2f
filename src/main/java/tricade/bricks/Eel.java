package tricade.bricks;

import java.util.List;
import java.util.stream.IntStream;
import tricade.bricks.level.Level;
import tricade.core.Bounds;
import tricade.core.Numbers;
import tricade.core.Snapshot;
import tricade.core.Ticks;

/**
 * A serpent that swims a figure of eight. A hit on its tail costs it a segment, and a brick that it
 * eats grows one. In its second phase it races, and spits in bursts.
 */
public final class Eel extends Boss {
  private static final List<Phase> PHASES =
      List.of(new Phase(Ticks.of(7), 1, 1, 0), new Phase(Ticks.of(5), 3, 1, 0));
  private static final double SECOND_PHASE_SPEED = 1.45;

  /** In radians of its course: each tick, and from one segment to the next. */
  private static final double SWIM = 0.006;

  private static final double SPACING = 0.1;
  private static final double SWING = 110;
  private static final double BODY_RADIUS = 20;
  private static final double TAIL_RADIUS = 38;
  private static final int HUNGER_TICKS = Ticks.of(24);

  /** One touch must not count at every tick while tail and ball overlap. */
  private static final int NUMB_TICKS = Ticks.of(0.75);

  private double course;
  private int sinceMeal;
  private int numb;

  Eel(Level level, Arena arena) {
    super(level, new Habits(PHASES, 0, 200, Ticks.of(3)), arena);
  }

  /** Its head is 0, then come as many segments as it has hits left, and then its tail. */
  public Point part(int index) {
    double along = course - SPACING * (index == 0 ? -0.4 : index > hitsLeft ? index + 0.3 : index);
    Point middle = centreOf(place);
    // Off the middle of the field, it turns at the nearer wall.
    double reach = arena.field().width() / 2.0 - 56 - Math.abs(place.shift());
    return new Point(
        middle.x() + reach * StrictMath.sin(along), middle.y() + SWING * StrictMath.sin(2 * along));
  }

  public boolean swimsRight(int index) {
    return StrictMath.cos(course - SPACING * index) > 0;
  }

  public boolean hungry() {
    return hitsLeft < fullHits && sinceMeal >= HUNGER_TICKS && arena.wall().remaining() > 0;
  }

  @Override
  public Point centre() {
    return part(0);
  }

  @Override
  Point weakPoint() {
    return part(hitsLeft + 1);
  }

  /** Not where a ball bounces off: the tail lets it through. */
  @Override
  boolean openToBall() {
    return false;
  }

  @Override
  public boolean meets(Sweep sweep) {
    return meetsAny(sweep, IntStream.range(0, hitsLeft).mapToObj(this::part).toList(), BODY_RADIUS);
  }

  @Override
  double gapTo(Ball ball) {
    return Double.MAX_VALUE;
  }

  @Override
  void act() {
    course += SWIM * arena.pace() * (phase() == 1 ? 1 : SECOND_PHASE_SPEED);
    numb = Math.max(0, numb - 1);
    sinceMeal = hitsLeft < fullHits ? Numbers.cappedSum(sinceMeal, 1) : 0;
    Point tail = weakPoint();
    if (numb == 0
        && !guarded()
        && arena.balls().stream()
            .anyMatch(ball -> tail.distanceTo(ball.x, ball.y) < TAIL_RADIUS + ball.radius)) {
      numb = NUMB_TICKS;
      hurt(tail.x(), tail.y());
    } else if (hungry()) {
      eat();
    }
  }

  @Override
  void saveOwn(Snapshot.Builder saved) {
    saved.put("course", course).put("since_meal", sinceMeal).put("numb", numb);
  }

  @Override
  void restoreOwn(Snapshot saved) {
    course = saved.tuned("course", Bounds.NOT_NEGATIVE);
    sinceMeal = saved.count("since_meal");
    numb = saved.count("numb");
  }

  private void eat() {
    Block meal = arena.wall().under(centre().x(), centre().y(), BODY_RADIUS, BODY_RADIUS);
    if (meal != null && meal.kind.required()) {
      arena.wall().remove(meal);
      hitsLeft++;
      sinceMeal = 0;
      arena.events().accept(BricksEvent.BRICK_EATEN.at(meal.x(), meal.y(), 0, meal.kind));
    }
  }
}
