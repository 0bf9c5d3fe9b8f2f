package tricade.invaders.waves;

import static tricade.language.Messages.msgc;

import tricade.content.flight.FlightPath;
import tricade.content.shooter.Difficulties;
import tricade.core.Bounds;
import tricade.core.Numbers;
import tricade.core.World;
import tricade.language.Labelled;
import tricade.language.Message;

/**
 * One line of a wave: aliens of one species that fly in together and hold a shape.
 *
 * @param size the radius of a ring, or else the distance between neighbours
 * @param mirrored whether left and right are swapped
 * @param delay the ticks before its first alien sets out
 */
public record Group(
    AlienKind kind,
    int count,
    Shape shape,
    double x,
    double y,
    double size,
    Motion motion,
    String entry,
    boolean mirrored,
    int delay,
    Difficulties on) {
  /** In world units a tick. */
  public static final double ENTRY_SPEED = 9.5;

  /**
   * Where a ship can shoot. A place outside it is moved to its edge, so that every wave can be won.
   */
  public static final Bounds ACROSS = new Bounds(150, 1130);

  public static final Bounds DOWN = new Bounds(8, 600);

  /** Below this row an alien is on top of a ship before that can line up a shot. */
  public static final int LOWEST_FAIR = 530;

  private static final int TICKS_APART = 8;

  /** The field is wider than it is deep, so what turns is flattened by this much. */
  private static final double FLATTENING = 0.7;

  /** How its members stand. */
  public enum Shape implements Labelled {
    ROW(msgc("formation", "Row")),
    BLOCK(msgc("formation", "Block")),
    VEE(msgc("formation", "Vee")),
    ARC(msgc("formation", "Arc")),
    WAVE(msgc("formation", "Wave")),
    RING(msgc("formation", "Ring"));

    private final Message label;

    Shape(Message label) {
      this.label = label;
    }

    @Override
    public Message label() {
      return label;
    }
  }

  /** How they move while they hold their places. */
  public enum Motion implements Labelled {
    SWAY(msgc("movement", "Sway")),
    TURN(msgc("movement", "Turn")),
    BREATHE(msgc("movement", "Breathe")),
    SPLIT(msgc("movement", "Split")),
    /** Turns while it rocks out of the plane. */
    TILT(msgc("movement", "Tilt"));

    private final Message label;

    Motion(Message label) {
      this.label = label;
    }

    @Override
    public Message label() {
      return label;
    }
  }

  /** The tick of its set at which that member sets out. */
  public int setsOut(int member) {
    return delay + member * TICKS_APART;
  }

  /** Where that member's place is at that tick. */
  public FlightPath.Point place(int member, int clock) {
    FlightPath.Point written = writtenPlace(member, clock);
    return mirror(
        new FlightPath.Point(
            ACROSS.clamp(written.x()),
            DOWN.clamp(written.y()),
            Numbers.clamp(written.height(), -300, 300)));
  }

  public FlightPath.Point mirror(FlightPath.Point point) {
    return mirrored
        ? new FlightPath.Point(World.WIDTH - point.x(), point.y(), point.height())
        : point;
  }

  boolean isInField(int member, int clock) {
    FlightPath.Point written = writtenPlace(member, clock);
    return ACROSS.contains(written.x()) && DOWN.contains(written.y());
  }

  private FlightPath.Point writtenPlace(int member, int clock) {
    FlightPath.Point rest = offset(member, clock);
    double beat = clock * 0.02;
    double across = rest.x();
    double down = rest.y();
    double height = 0;
    switch (motion) {
      case SWAY -> across += 90 * StrictMath.sin(beat * 0.8);
      case BREATHE -> {
        double scale = 1.08 + 0.2 * StrictMath.sin(beat * 1.4);
        across *= scale;
        down *= scale;
      }
      case SPLIT -> across += Math.signum(across) * 75 * (1 - StrictMath.cos(beat * 1.1));
      case TURN, TILT -> {
        double sin = StrictMath.sin(beat * 0.6);
        double cos = StrictMath.cos(beat * 0.6);
        across = rest.x() * cos - rest.y() * sin;
        down = rest.x() * sin + rest.y() * cos;
        height = motion == Motion.TILT ? 0.24 * across * StrictMath.sin(beat) : 0;
      }
    }
    boolean round = shape == Shape.RING || motion == Motion.TURN || motion == Motion.TILT;
    return new FlightPath.Point(x + across, y + down * (round ? FLATTENING : 1), height);
  }

  private FlightPath.Point offset(int member, int clock) {
    int columns = shape == Shape.BLOCK ? (count + 1) / 2 : count;
    double place = member % columns - (columns - 1) / 2.0;
    double middle = columns / 4.0;
    if (shape == Shape.RING) {
      double angle = 2 * Math.PI * member / count;
      return new FlightPath.Point(size * StrictMath.cos(angle), size * StrictMath.sin(angle), 0);
    }
    int row = member / columns;
    return new FlightPath.Point(
        place * size,
        switch (shape) {
          case ROW, RING -> 0;
          case BLOCK -> (row - 0.5) * 76;
          case VEE -> (middle - Math.abs(place)) * 30;
          case ARC -> (place * place - middle * middle) * 3.4;
          case WAVE -> 34 * StrictMath.sin(place * 0.9 + clock * 0.04);
        },
        0);
  }
}
