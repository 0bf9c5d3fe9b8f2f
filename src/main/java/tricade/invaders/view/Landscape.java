package tricade.invaders.view;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiFunction;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.SimplexNoise;
import org.joml.Vector3f;
import tricade.core.Numbers;
import tricade.core.Rng;
import tricade.gfx.Palette;
import tricade.raster.Mesh;
import tricade.raster.MeshBuilder;
import tricade.raster.MeshBuilder.Corner;
import tricade.raster.Model;
import tricade.raster.ModelFiles;

/**
 * The ground of one world: a faceted drum that rolls beneath the battle, with props standing on it
 * and a moon behind.
 */
final class Landscape {
  private static final float RADIUS = 130;
  private static final int ROWS = 132;
  private static final int COLUMNS = 36;
  private static final float CELL = 6.2f;

  /** The top of the drum, below the plane of play. */
  private static final float TOP = -8.5f;

  private static final float TOP_Z = 6;

  /** Only the rows between these angles from the top can be in view, in radians. */
  private static final double FAR = -0.66;

  private static final double NEAR = 0.2;
  private static final Map<Theme, Landscape> BUILT = new ConcurrentHashMap<>();

  private record Prop(Model model, Matrix4fc placement) {}

  private final Theme theme;
  private final List<Mesh> rows = new ArrayList<>();
  private final List<Prop> props = new ArrayList<>();
  private final Mesh moon;
  private final float moonX;
  private final float moonSize;
  private final Matrix4f drum = new Matrix4f();
  private final Matrix4f placement = new Matrix4f();

  private Landscape(Theme theme) {
    this.theme = theme;
    Rng rng = new Rng(11);
    Vector3f[][] points = new Vector3f[ROWS][COLUMNS + 1];
    float[][] heights = new float[ROWS][COLUMNS + 1];
    boolean built = theme.place().equals("machine");
    double jitter = built ? 0 : 0.3;
    for (int row = 0; row < ROWS; row++) {
      for (int column = 0; column <= COLUMNS; column++) {
        float x = (float) (column - COLUMNS / 2.0 + rng.between(-jitter, jitter)) * CELL;
        float angle = (float) angleOf(row + rng.between(-jitter, jitter));
        float height = noise(x, angle, 0.03f) + 0.45f * noise(x, angle, 0.085f);
        heights[row][column] = height;
        float lift =
            (float) theme.relief()
                * Math.max(-0.5f, built ? Math.round(height * 1.5f) / 1.5f : height);
        points[row][column] = new Vector3f(x, RADIUS + lift - x * x / 700, 0).rotateX(angle);
      }
    }
    for (int row = 0; row < ROWS; row++) {
      MeshBuilder builder = new MeshBuilder();
      Vector3f[] far = points[row];
      Vector3f[] near = points[(row + 1) % ROWS];
      for (int column = 0; column < COLUMNS; column++) {
        int colour =
            Palette.scale(
                theme.groundAt(heights[row][column]), built && (row + column) % 2 == 0 ? 200 : 256);
        facet(builder, row, colour, far[column], near[column], near[column + 1]);
        facet(builder, row, colour, far[column], near[column + 1], far[column + 1]);
      }
      rows.add(builder.build());
      // They keep to the sides, so that none is taken for an alien.
      Vector3f foot = far[COLUMNS / 2 + rng.sign() * (4 + rng.below(5))];
      props.add(
          new Prop(
              ModelFiles.load(theme.place() + "_" + (1 + rng.below(2))),
              new Matrix4f()
                  .translation(foot)
                  .rotateX((float) angleOf(row))
                  .rotateY((float) rng.between(-0.7, 0.7))
                  .translate(0, -0.4f, 0)
                  .scale((float) rng.between(2, 3.4))));
    }
    moon = moon(theme);
    int rank = Theme.ALL.indexOf(theme);
    moonX = (rank % 2 == 0 ? -1 : 1) * (52 + 9 * rank);
    moonSize = 14 + 9 * (rank * 3 % 4);
  }

  /** Takes longer than a frame the first time. Safe on any thread. */
  static Landscape of(Theme theme) {
    return BUILT.computeIfAbsent(theme, Landscape::new);
  }

  /** It has rolled that far, and is so much lower than usual. */
  void draw(Matrix4fc view, double rolled, float sunk) {
    Projection.RENDERER.drawBackdrop(
        moon, view.invertAffine(placement).translate(moonX, 86 - 2 * sunk, -300).scale(moonSize));
    float turned = (float) (rolled / RADIUS % (2 * Math.PI));
    drum.translation(0, TOP - RADIUS - sunk, TOP_Z).rotateX(turned);
    int first = (int) Math.floor((FAR - turned) / angleOf(1));
    int count = (int) ((NEAR - FAR) / angleOf(1));
    // From far to near, since the ground has no depth.
    for (int row = first; row <= first + count; row++) {
      Projection.RENDERER.drawBackdrop(
          rows.get(Math.floorMod(row, ROWS)), drum, haze(angleOf(row) + turned));
    }
    for (int row = first; row <= first + count; row++) {
      Prop prop = props.get(Math.floorMod(row, ROWS));
      double angle = angleOf(row) + turned;
      // The horizon cannot hide a prop, so each grows out of the ground as it comes over it.
      float grown = (float) Numbers.clamp((angle + 0.42) * 9, 0, 1);
      if (grown > 0) {
        Projection.RENDERER.draw(
            prop.model(), drum.mul(prop.placement(), placement).scale(grown), 0, haze(angle));
      }
    }
  }

  /** The whole world from afar, at a place in the camera's own space. */
  void drawFromSpace(Matrix4fc view, float x, float y, float distance) {
    Projection.RENDERER.drawBackdrop(
        moon, view.invertAffine(placement).translate(x, y, -distance).scale(40));
  }

  private int haze(double angle) {
    return Palette.scale(theme.horizon(), (int) Numbers.clamp(-330 * (angle + 0.1), 0, 150));
  }

  private static double angleOf(double row) {
    return 2 * Math.PI * row / ROWS;
  }

  private static float noise(float x, float angle, float frequency) {
    return SimplexNoise.noise(
        x * frequency,
        RADIUS * frequency * (float) Math.cos(angle),
        RADIUS * frequency * (float) Math.sin(angle));
  }

  /** Lit once and for all, from the left. */
  private static void facet(
      MeshBuilder builder, int row, int colour, Vector3f a, Vector3f b, Vector3f c) {
    Vector3f normal =
        new Vector3f(b)
            .sub(a)
            .cross(new Vector3f(c).sub(a))
            .normalize()
            .rotateX((float) -angleOf(row + 0.5));
    int lit =
        Palette.scale(colour, (int) Numbers.clamp(196 - 150 * normal.x + 70 * normal.z, 110, 256));
    builder.triangle(
        Corner.glowing(a.x, a.y, a.z, lit),
        Corner.glowing(b.x, b.y, b.z, lit),
        Corner.glowing(c.x, c.y, c.z, lit));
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
