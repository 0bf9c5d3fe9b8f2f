package tricade.blaster.stage;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import tricade.content.flight.Curve;
import tricade.content.flight.FlightPath;
import tricade.core.Ticks;
import tricade.core.World;

/**
 * One enemy of a formation, as it would fly if nobody shot at it. A kind that steers by itself is
 * taken to come straight down.
 *
 * @param enters the tick of the stage
 */
public record Flight(
    Formation formation, int line, Curve curve, double shift, boolean mirrored, int enters) {
  private static final int TOP = 54;

  /** The ground's own speed, and roughly that of what drifts or hovers. */
  private static final double OWN_SPEED = Stage.SCROLL;

  /** How finely a way is looked at, in world units. */
  private static final int STRIDE = 24;

  /** The first and last tick of the stage at which something is on screen. */
  public record Span(int from, int to) {}

  /**
   * From the first enemy's coming on screen to the last one's leaving, in a stage of that rank on
   * Normal.
   */
  public static Optional<Span> span(Formation formation, Curve curve, int rank) {
    double slower = formation.kind().movement().fliesPath() ? 1 / Math.sqrt(Stage.pace(rank)) : 1;
    return of(formation, 0, curve).stream()
        .flatMap(
            flight ->
                flight
                    .onScreen()
                    .map(
                        span ->
                            new Span(
                                flight.stretched(span.from(), slower),
                                flight.stretched(span.to(), slower)))
                    .stream())
        .reduce(
            (one, other) ->
                new Span(Math.min(one.from(), other.from()), Math.max(one.to(), other.to())));
  }

  private int stretched(int tick, double factor) {
    return enters + (int) ((tick - enters) * factor);
  }

  static List<Flight> of(Formation formation, int line, Curve curve) {
    List<Flight> flights = new ArrayList<>();
    for (boolean mirrored : formation.side().copies()) {
      for (int member = 0; member < formation.count(); member++) {
        flights.add(
            new Flight(
                formation,
                line,
                curve,
                formation.shift(member),
                mirrored,
                formation.tick() + formation.delay(member)));
      }
    }
    return flights;
  }

  /** Where it is at that tick of the stage. */
  FlightPath.Point at(int tick) {
    return after((tick - enters) * speed());
  }

  /** Empty if it never comes on screen. */
  Optional<Span> onScreen() {
    int strides = (int) ((fliesPath() ? curve.length() : -curve.at(0).y()) + World.WIDTH) / STRIDE;
    int first = 0;
    while (first <= strides && !isSeen(first)) {
      first++;
    }
    int last = strides;
    while (last > first && !isSeen(last)) {
      last--;
    }
    return first > strides
        ? Optional.empty()
        : Optional.of(new Span(tickAfter(first), tickAfter(last)));
  }

  private boolean isSeen(int strides) {
    FlightPath.Point point = after(strides * STRIDE);
    return point.x() > 0
        && point.x() < World.WIDTH
        && point.y() + formation.kind().halfHeight() > TOP
        && point.y() < World.HEIGHT;
  }

  private int tickAfter(int strides) {
    return enters + (int) (strides * STRIDE / speed());
  }

  private FlightPath.Point after(double distance) {
    FlightPath.Point point = curve.at(fliesPath() ? distance : 0);
    double x = point.x() + shift;
    return new FlightPath.Point(
        mirrored ? World.WIDTH - x : x, point.y() + (fliesPath() ? 0 : distance), 0);
  }

  private double speed() {
    return fliesPath() ? formation.speed() * Ticks.SECONDS : OWN_SPEED;
  }

  private boolean fliesPath() {
    return formation.kind().movement().fliesPath();
  }
}
