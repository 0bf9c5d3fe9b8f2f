package tricade.bricks;

import static tricade.language.Messages.msg;
import static tricade.language.Messages.msgc;

import java.util.List;
import tricade.core.Bounds;
import tricade.core.Snapshot;
import tricade.language.Labelled;
import tricade.language.Message;

/** A drifter from the hatches. It creeps down between the bricks, then swings in arcs. */
public final class Enemy {
  static final double RADIUS = 14;

  /** A little slimmer than a row, so that it finds its way through gaps. */
  private static final double HALF_BODY = 11;

  /** The four kinds, each with its own way of swinging. */
  public enum Kind implements Labelled {
    CONE(msgc("drifter", "Cone"), 1.0, 0.030, 1.4, msg("Drifts down in easy curves")),
    PYRAMID(msgc("drifter", "Pyramid"), 1.2, 0.055, 1.9, msg("Tumbles in tight turns")),
    ORBS(msgc("drifter", "Orbs"), 0.9, 0.020, 2.2, msg("Sweeps wide across the field")),
    CUBE(msgc("drifter", "Cube"), 1.1, 0.075, 2.4, msg("Spins in quick loops"));

    public static final List<Kind> ALL = List.of(values());

    private final Message label;
    private final double creep;
    private final double turn;
    private final double swing;

    private final Message habit;

    Kind(Message label, double creep, double turn, double swing, Message habit) {
      this.label = label;
      this.creep = creep;
      this.turn = turn;
      this.swing = swing;
      this.habit = habit;
    }

    @Override
    public Message label() {
      return label;
    }

    public Message habit() {
      return habit;
    }
  }

  final Kind kind;
  double x;
  double y;
  int heading;

  /** How far round its arc it is, in radians. */
  double phase;

  Enemy(Kind kind, double x, double y, int heading) {
    this.kind = kind;
    this.x = x;
    this.y = y;
    this.heading = heading;
  }

  public Kind kind() {
    return kind;
  }

  public double x() {
    return x;
  }

  public double y() {
    return y;
  }

  void move(Field field, Wall wall, double pace) {
    if (y - RADIUS > wall.bottom() && y > Field.CEILING + 2 * RADIUS) {
      phase += kind.turn * pace;
      step(field, wall, heading * kind.swing * StrictMath.sin(phase) * pace, 0);
      step(field, wall, 0, (0.6 + 0.9 * StrictMath.cos(phase)) * pace);
    } else if (!step(field, wall, 0, kind.creep * pace)
        && !step(field, wall, heading * kind.creep * pace, 0)) {
      heading = -heading;
    }
  }

  Snapshot snapshot() {
    return Snapshot.at(x, y).put("kind", kind).put("heading", heading).put("phase", phase).build();
  }

  static Enemy restore(Snapshot saved) {
    Enemy enemy =
        new Enemy(
            saved.choice("kind", Kind.class),
            saved.position("x"),
            saved.position("y"),
            saved.sign("heading"));
    enemy.phase = saved.tuned("phase", Bounds.NOT_NEGATIVE);
    return enemy;
  }

  private boolean step(Field field, Wall wall, double dx, double dy) {
    // One that a brick has closed in on, or that is still in its hatch, passes behind the bricks.
    boolean entangled =
        y < Field.CEILING + HALF_BODY || wall.under(x, y, HALF_BODY, HALF_BODY) != null;
    boolean free =
        field.keepInside(x + dx, RADIUS) == x + dx
            && (entangled || wall.under(x + dx, y + dy, HALF_BODY, HALF_BODY) == null);
    if (free) {
      x += dx;
      y += dy;
    }
    return free;
  }
}
