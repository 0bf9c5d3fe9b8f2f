package tricade.invaders.onslaught;

import java.util.List;
import java.util.Optional;
import tricade.content.flight.FlightPath;
import tricade.content.flight.FlightPaths;
import tricade.content.flight.WaveLine;
import tricade.core.Ids;
import tricade.core.Numbers;
import tricade.core.Ticks;
import tricade.core.World;
import tricade.invaders.Playfield;

/**
 * One line of a wave: aliens of one species that fly in together and hold a shape.
 *
 * @param size the radius of a ring, or else the distance between neighbours
 * @param mirrored whether left and right are swapped
 * @param delay the ticks before its first alien sets out
 */
record Group(
    AlienKind kind,
    int count,
    Shape shape,
    double x,
    double y,
    double size,
    Motion motion,
    String entry,
    boolean mirrored,
    int delay) {
  static final FlightPaths PATHS = new FlightPaths("waves/paths.txt");
  private static final List<String> SETTINGS =
      List.of("x", "y", "size", "motion", "enter", "side", "delay");

  /** The field is wider than it is deep, so what turns is flattened by this much. */
  private static final double FLATTENING = 0.7;

  enum Shape {
    ROW,
    BLOCK,
    VEE,
    ARC,
    WAVE,
    RING
  }

  enum Motion {
    SWAY,
    TURN,
    BREATHE,
    SPLIT,
    /** Turns while it rocks out of the plane. */
    TILT
  }

  private enum Side {
    LEFT,
    RIGHT
  }

  static Group read(WaveLine text) {
    return text.read(
        SETTINGS,
        line -> {
          String entry = line.settings().getOrDefault("enter", "horizon");
          PATHS.get(entry);
          return new Group(
              Ids.parse(line.word(0), "species", AlienKind.ALL),
              Numbers.parseWhole(line.word(1), "the count", 1, 30),
              Ids.parse(line.word(2), "shape", List.of(Shape.values())),
              line.number("x", World.WIDTH / 2.0),
              line.number("y", 200),
              line.number("size", 80),
              line.choice("motion", List.of(Motion.values())).orElse(Motion.SWAY),
              entry,
              line.choice("side", List.of(Side.values())).equals(Optional.of(Side.RIGHT)),
              Ticks.of(line.number("delay", 0)));
        });
  }

  /** Where that member's place is at that tick. */
  FlightPath.Point place(int member, int clock) {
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
    return mirror(
        new FlightPath.Point(
            Numbers.clamp(x + across, Playfield.LEFT + 30, Playfield.RIGHT - 30),
            y + down * (round ? FLATTENING : 1),
            height));
  }

  FlightPath.Point mirror(FlightPath.Point point) {
    return mirrored
        ? new FlightPath.Point(World.WIDTH - point.x(), point.y(), point.height())
        : point;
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
