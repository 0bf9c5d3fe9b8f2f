package tricade.blaster;

import tricade.content.flight.FlightPath;
import tricade.content.flight.FlightPaths;
import tricade.core.Bounds;
import tricade.core.Snapshot;
import tricade.core.World;

/**
 * An enemy's way along one of the paths in {@code stages/paths.txt}.
 *
 * @param shift how far to the right of the written path it flies
 * @param mirrored whether left and right are then swapped
 * @param speed in world units a tick
 */
record Course(String path, double shift, boolean mirrored, double speed) {
  static final FlightPaths PATHS = new FlightPaths("stages/paths.txt");

  FlightPath.Point at(int age) {
    FlightPath.Point point = PATHS.get(path).at(age * speed);
    double x = point.x() + shift;
    return new FlightPath.Point(mirrored ? World.WIDTH - x : x, point.y(), 0);
  }

  boolean endsBy(int age) {
    return age * speed >= PATHS.get(path).length();
  }

  Snapshot snapshot() {
    return Snapshot.builder()
        .put("path", path)
        .put("shift", shift)
        .put("mirrored", mirrored)
        .put("speed", speed)
        .build();
  }

  static Course restore(Snapshot saved) {
    Snapshot.check(PATHS.names().contains(saved.text("path")), "path");
    return new Course(
        saved.text("path"),
        saved.position("shift"),
        saved.flag("mirrored"),
        saved.number("speed", new Bounds(0.1, 50)));
  }
}
