package tricade.blaster.stage;

import tricade.content.flight.Curve;
import tricade.content.flight.Curves;
import tricade.content.flight.FlightPath;
import tricade.core.Bounds;
import tricade.core.Snapshot;
import tricade.core.World;

/**
 * An enemy's way along a path.
 *
 * @param shift how far to the right of the written path it flies
 * @param mirrored whether left and right are then swapped
 * @param speed in world units a tick
 */
public record Course(Curve curve, double shift, boolean mirrored, double speed) {
  /** A stage may start a formation a long way outside the picture. */
  public static final Bounds FAR = new Bounds(-1e6, 1e6);

  public FlightPath.Point at(int age) {
    FlightPath.Point point = curve.at(age * speed);
    double x = point.x() + shift;
    return new FlightPath.Point(mirrored ? World.WIDTH - x : x, point.y(), 0);
  }

  public boolean endsBy(int age) {
    return age * speed >= curve.length();
  }

  public Snapshot snapshot() {
    return Snapshot.builder()
        .put("path", curve.name())
        .put("shift", shift)
        .put("mirrored", mirrored)
        .put("speed", speed)
        .build();
  }

  public static Course restore(Snapshot saved, Curves curves) {
    return new Course(
        curves.of(saved.text("path")),
        saved.number("shift", FAR),
        saved.flag("mirrored"),
        saved.tuned("speed", new Bounds(0, 200)));
  }
}
