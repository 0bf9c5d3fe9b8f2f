package tricade.bricks;

import java.util.List;
import tricade.core.Numbers;
import tricade.level.Brick;
import tricade.level.Spot;

/** A brick in play. */
public final class Block {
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
    timer = kind.nature() == Brick.Nature.HEALING ? Wall.HEAL_TICKS : 0;
  }

  public Brick kind() {
    return kind;
  }

  /** The kind that it looks like now: armour and healing bricks show the hits they have left. */
  public Brick stage() {
    int index = Numbers.clamp(strength, 1, 3) - 1;
    if (kind.nature() == Brick.Nature.HEALING) {
      return List.of(Brick.HEALING_1, Brick.HEALING_2, Brick.HEALING_3).get(index);
    }
    boolean wornArmour =
        kind.nature() == Brick.Nature.HARD && kind != Brick.SILVER && strength < fullStrength;
    return wornArmour ? List.of(Brick.ARMOUR_1, Brick.ARMOUR_2, Brick.ARMOUR_3).get(index) : kind;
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
}
