package tricade.blaster.stage;

import static tricade.language.Messages.msgc;

import tricade.content.shooter.Volley;
import tricade.language.Labelled;
import tricade.language.Message;

/** What attacks are built from. Speeds are in world units a second. */
public sealed interface AttackPattern {
  /**
   * Where a pattern leaves from: so far right of and below the attacker, or each part that it has
   * left.
   */
  record Origin(double x, double y, boolean parts) {
    public static final Origin CENTRE = new Origin(0, 0, false);
  }

  /** The side of the screen that a wall comes from. */
  enum Edge implements Labelled {
    TOP(msgc("side", "Top")),
    LEFT(msgc("side", "Left")),
    RIGHT(msgc("side", "Right")),
    BOTTOM(msgc("side", "Bottom"));

    private final Message label;

    Edge(Message label) {
      this.label = label;
    }

    @Override
    public Message label() {
      return label;
    }
  }

  /** A fan of bullets, from the muzzle. */
  record Shoot(Shot shot, Volley volley, Direction direction, Origin origin)
      implements AttackPattern {}

  /** Bullets evenly all round, from the centre. */
  record Ring(Shot shot, int count, Direction direction, Origin origin) implements AttackPattern {}

  /**
   * A row of bullets across the whole screen, {@code gap} apart, with one hole. That is {@code
   * offset} from where the ship was at the signal, and moves by {@code shift} with each row.
   */
  record Wall(Shot shot, Edge edge, int gap, int hole, int offset, int shift)
      implements AttackPattern {}

  /** Other enemies, in a fan that points down. */
  record Launch(EnemyKind kind, Volley volley, Origin origin) implements AttackPattern {}

  /** The boss dashes to where the ship was at the signal, and back. */
  record Lunge(double speed) implements AttackPattern {}

  /** It burns all that is below it, and moves to the right at the speed of its sweep. */
  record Beam(Origin origin, double sweep) implements AttackPattern {}

  /** Fire covers the bottom of the screen up to that height. */
  record Floor(int height) implements AttackPattern {}
}
