package tricade.invaders.view;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.joml.FrustumIntersection;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3f;
import tricade.core.Numbers;
import tricade.core.Rng;
import tricade.gfx.Frame;
import tricade.gfx.Palette;
import tricade.raster.Mesh;
import tricade.raster.MeshBuilder;
import tricade.raster.MeshBuilder.Corner;

/**
 * The ground of one world: a drum that rolls beneath the battle, with a skyline and a moon behind.
 * It is all drawn without depth, from far to near, which is cheap and can never hide play.
 */
final class Landscape {
  /** The top of the drum, below the plane of play. */
  private static final float TOP = -8.5f;

  private static final float TOP_Z = 6;

  /** No camera sees a row that begins nearer than this angle from the top, in radians. */
  private static final double NEAR = 0.15;

  /** The tallest wall shows from this much further than the horizon, and low hills from this. */
  private static final double WALLS = 0.78;

  private static final double HILLS = 0.13;

  /** Every prop lies within this distance of its foot. */
  private static final float PROP_SIZE = 12;

  /** Here a roof has left the top of every camera's picture; nearer, it would cross the field. */
  private static final double ROOF_END = -0.36;

  /** A little wider and taller than the camera's own. */
  private static final Matrix4fc LENS =
      new Matrix4f()
          .perspective(
              (float) Math.toRadians(Camera.FIELD_OF_VIEW + 1),
              (float) Frame.WIDTH / Frame.HEIGHT,
              1,
              1000);

  private static final float SKYLINE_DISTANCE = 120;
  private static final Map<Theme, Landscape> BUILT = new ConcurrentHashMap<>();

  private final Theme theme;
  private final Landform landform;
  private final List<LandRow> rows;
  private final List<LandRow.Prop> skyline;
  private final Mesh moon;
  private final float moonX;
  private final float moonSize;
  private final Matrix4f drum = new Matrix4f();
  private final Matrix4f placement = new Matrix4f();
  private final Matrix4f toPicture = new Matrix4f();
  private final FrustumIntersection sight = new FrustumIntersection();
  private final Vector3f point = new Vector3f();

  private Landscape(Theme theme) {
    this.theme = theme;
    landform =
        switch (theme.place()) {
          case "ice" -> new IceCanyon();
          case "lava" -> new LavaSea();
          case "machine" -> new MachineHall();
          default -> new Dunes();
        };
    rows = IntStream.range(0, Landform.ROWS).mapToObj(landform::row).toList();
    skyline = landform.skyline();
    moon = moon(theme);
    int rank = Theme.ALL.indexOf(theme);
    moonX = (rank % 2 == 0 ? -1 : 1) * (rank * 36 - 14);
    moonSize = 14 + 5 * (rank * 3 % 4);
  }

  /** Takes longer than a frame the first time. Safe on any thread. */
  static Landscape of(Theme theme) {
    return BUILT.computeIfAbsent(theme, Landscape::new);
  }

  /** It has rolled that far, and is so much lower than usual. */
  void draw(Matrix4fc view, double rolled, float sunk) {
    float axis = TOP - LandRow.RADIUS - sunk;
    Vector3f eye = view.originAffine(point).sub(0, axis, TOP_Z);
    double horizon = Math.atan2(eye.z, eye.y) - dip(Numbers.length(eye.y, eye.z));
    LENS.mul(view, toPicture).translate(0, axis, TOP_Z);
    // A camera that looks steeply down sees no sky.
    if (toPicture.transformProject(point.set(0, LandRow.RADIUS, 0).rotateX((float) horizon)).y
        < 1.1) {
      drawDistance(view, rolled, sunk, turn(axis, horizon));
    }
    double turned = rolled / LandRow.RADIUS % (2 * Math.PI);
    for (int row = (int) Math.floor((horizon - WALLS - turned) / LandRow.ANGLE);
        row * LandRow.ANGLE + turned < NEAR;
        row++) {
      double angle = row * LandRow.ANGLE + turned;
      // The rows go half way round, and then again.
      turn(axis, turned + Math.PI * Math.floorDiv(row, Landform.ROWS));
      drawRow(rows.get(Math.floorMod(row, Landform.ROWS)), angle, horizon - angle, rolled);
    }
  }

  /** The whole world from afar, at a place in the camera's own space. */
  void drawFromSpace(Matrix4fc view, float x, float y, float distance) {
    Projection.RENDERER.drawBackdrop(
        moon, view.invertAffine(placement).translate(x, y, -distance).scale(40));
  }

  /** The skyline stands on the camera's line of sight to the horizon, wherever that is. */
  private void drawDistance(Matrix4fc view, double rolled, float sunk, Matrix4f horizon) {
    if (!landform.indoors()) {
      Projection.RENDERER.drawBackdrop(
          moon, view.invertAffine(placement).translate(moonX, 86 - 2 * sunk, -300).scale(moonSize));
    }
    horizon.translate(0, LandRow.RADIUS - sunk, -SKYLINE_DISTANCE);
    skyline.forEach(prop -> drawProp(prop, rolled, 0));
  }

  /** The row is at that angle from the top, which is so far beyond the horizon. */
  private void drawRow(LandRow row, double angle, double beyond, double rolled) {
    sight.set(toPicture.rotateX((float) angle, placement));
    int haze = haze(angle);
    drawPatches(row.land(), beyond, haze);
    for (LandRow.Prop prop : row.props()) {
      float height = prop.placement().getTranslation(point).setComponent(0, 0).length();
      if (shows(height + PROP_SIZE, 0, beyond)
          && sight.testSphere(prop.placement().m30(), height, 0, PROP_SIZE)) {
        drawProp(prop, rolled, haze);
      }
    }
    if (angle < ROOF_END) {
      drawPatches(row.roof(), beyond, 0);
    }
  }

  private void drawPatches(List<LandRow.Patch> patches, double beyond, int haze) {
    for (LandRow.Patch patch : patches) {
      if (shows(patch.high().y(), patch.high().z(), beyond)
          && sight.testAab(patch.low(), patch.high())) {
        Projection.RENDERER.drawBackdrop(patch.mesh(), drum, haze);
      }
    }
  }

  private void drawProp(LandRow.Prop prop, double rolled, int haze) {
    drum.mul(prop.placement(), placement).rotateZ((float) (rolled * prop.spin() % (2 * Math.PI)));
    Projection.RENDERER.drawBackdrop(prop.mesh(), placement, haze);
  }

  private Matrix4f turn(float axis, double angle) {
    return drum.translation(0, axis, TOP_Z).rotateX((float) angle);
  }

  /** Whether something so far from the axis, and in front of its row, rises above the horizon. */
  private static boolean shows(double top, double front, double beyond) {
    return beyond < HILLS || top * Math.cos(beyond - front / LandRow.RADIUS) > LandRow.RADIUS;
  }

  /** How far round the drum one sees, from that distance to its axis. */
  private static double dip(double distance) {
    return Math.acos(LandRow.RADIUS / distance);
  }

  private int haze(double angle) {
    return Palette.scale(theme.horizon(), (int) Numbers.clamp(-220 * (angle + 0.1), 0, 110));
  }

  /** The half of a faceted ball that faces the camera, lit from one side. */
  private static Mesh moon(Theme theme) {
    MeshBuilder builder = new MeshBuilder();
    int steps = 12;
    Rng rng = new Rng(3);
    for (int band = 0; band < steps; band++) {
      int tint = Palette.mix(theme.horizon(), theme.air(), 40 + rng.below(70));
      for (int slice = 0; slice < steps; slice++) {
        int colour =
            Palette.mix(
                theme.zenith(), tint, Numbers.clamp(290 - 24 * slice + rng.below(20), 30, 256));
        BiFunction<Integer, Integer, Corner> corner =
            (down, across) -> {
              Vector3f at =
                  new Vector3f(0, 1, 0)
                      .rotateZ((float) Math.PI * down / steps)
                      .rotateY((float) Math.PI * across / steps)
                      .rotateZ(-0.4f);
              return Corner.glowing(at.x, at.y, at.z, colour);
            };
        builder.quad(
            corner.apply(band, slice),
            corner.apply(band + 1, slice),
            corner.apply(band + 1, slice + 1),
            corner.apply(band, slice + 1));
      }
    }
    return builder.build();
  }
}
