package tricade.bricks;

import tricade.bricks.level.Brick;
import tricade.content.Spot;
import tricade.core.Bounds;
import tricade.core.Snapshot;

/** A brick in play. */
public final class Block {
  private static final int MOST_HITS = 99;

  final Brick kind;
  final Spot home;
  final int fullStrength;
  double left;

  /** The hits it still takes; zero while it is gone. */
  int strength;

  /** Ticks until it returns or heals. */
  int timer;

  /** Which way it slides, 1 or -1. */
  int heading = 1;

  Block(Brick kind, Spot home, Field field, int fullStrength) {
    this.kind = kind;
    this.home = home;
    this.fullStrength = fullStrength;
    left = field.leftOf(home.column());
    strength = fullStrength;
    timer = kind.has(Brick.Trait.HEALS) ? Wall.HEAL_TICKS : 0;
  }

  public Brick kind() {
    return kind;
  }

  /** The kind that it looks like now: armour and healing bricks show the hits they have left. */
  public Brick look() {
    return kind.lookWith(strength);
  }

  public boolean standing() {
    return strength > 0;
  }

  /** From 0 when whole towards 1. */
  public double damage() {
    return 1 - (double) strength / fullStrength;
  }

  public double x() {
    return left + Field.BRICK_WIDTH / 2.0;
  }

  public double y() {
    return top() + Field.BRICK_HEIGHT / 2.0;
  }

  public Point centre() {
    return new Point(x(), y());
  }

  Block oneRowDown(Field field) {
    Block lower = new Block(kind, home.plus(0, 1), field, fullStrength);
    lower.left = left;
    lower.strength = strength;
    lower.timer = timer;
    lower.heading = heading;
    return lower;
  }

  /** The cell in which it began. */
  public Spot home() {
    return home;
  }

  double top() {
    return Field.topOf(home.row());
  }

  boolean meets(Sweep sweep) {
    return standing()
        && sweep.box(left, top(), left + Field.BRICK_WIDTH, top() + Field.BRICK_HEIGHT, 0);
  }

  double gapTo(Ball ball) {
    return ball.gapTo(left, top(), left + Field.BRICK_WIDTH, top() + Field.BRICK_HEIGHT);
  }

  boolean overlaps(double centreX, double centreY, double halfWidth, double halfHeight) {
    return Math.abs(centreX - x()) < halfWidth + Field.BRICK_WIDTH / 2.0
        && Math.abs(centreY - y()) < halfHeight + Field.BRICK_HEIGHT / 2.0;
  }

  Snapshot snapshot() {
    return Snapshot.builder()
        .put("kind", kind)
        .put("home", home.snapshot())
        .put("full_strength", fullStrength)
        .put("left", left)
        .put("strength", strength)
        .put("timer", timer)
        .put("heading", heading)
        .build();
  }

  static Block restore(Snapshot saved, Field field) {
    Brick kind = saved.choice("kind", Brick.class);
    Spot home = Spot.restore(saved.part("home"));
    Snapshot.check(home.column() < field.columns() && home.row() < Wall.ROWS, "home");
    Block block = new Block(kind, home, field, saved.tuned("full_strength", 1, MOST_HITS));
    block.left =
        saved.tuned(
            "left",
            kind.has(Brick.Trait.SLIDES)
                ? new Bounds(field.left(), field.right() - Field.BRICK_WIDTH)
                : new Bounds(block.left, block.left));
    block.strength = saved.tuned("strength", kind.has(Brick.Trait.RETURNS) ? 0 : 1, MOST_HITS);
    block.timer = saved.count("timer");
    block.heading = saved.sign("heading");
    return block;
  }
}
