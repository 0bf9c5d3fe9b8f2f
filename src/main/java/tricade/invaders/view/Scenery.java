package tricade.invaders.view;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ForkJoinPool;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.SimplexNoise;
import org.joml.Vector3f;
import tricade.core.Numbers;
import tricade.core.Rng;
import tricade.gfx.Palette;
import tricade.invaders.Playfield;
import tricade.raster.Mesh;
import tricade.raster.MeshBuilder;
import tricade.raster.MeshBuilder.Corner;

/**
 * What lies around the battle: layers of stars, a planet's horizon, and the lit grid. They have no
 * depth, so they are drawn first, and in that order.
 */
final class Scenery {
  private static final int LAYERS = 3;
  private static final float PLANET_RADIUS = 150;
  private static final float PLANET_DISTANCE = 260;
  private static final float PLANET_DROP = 192;
  private static final int GRID_COLOUR = 0x2A6AD8;
  private static final List<Mesh> STARS =
      IntStream.range(0, LAYERS).mapToObj(Scenery::stars).toList();
  private static final int SLICES = 22;
  private static final Map<Theme, Globe> GLOBES = new ConcurrentHashMap<>();
  private static final Mesh GRID = grid();

  private record Globe(List<Mesh> slices, Mesh air) {}

  /** From the camera's own space to the world's. */
  private final Matrix4f fromCamera = new Matrix4f();

  private final Matrix4f placement = new Matrix4f();

  /** Each layer drifts down and sways at its own rate, the nearest most. */
  void drawStars(Matrix4fc view, int age, float sway) {
    view.invertAffine(fromCamera);
    for (int layer = 0; layer < LAYERS; layer++) {
      float drift = age * 0.02f * (1 + layer * layer) % 280;
      for (int copy = 0; copy < 2; copy++) {
        Projection.RENDERER.drawBackdrop(
            STARS.get(layer),
            placement
                .set(fromCamera)
                .translate(-sway * 0.25f * (1 + layer), 280 * copy - drift, -440 + layer));
      }
    }
  }

  /** Builds a planet in the background, so that it is ready when its level comes. */
  static void prepare(Theme theme) {
    ForkJoinPool.commonPool().execute(() -> globe(theme));
  }

  private static Globe globe(Theme theme) {
    return GLOBES.computeIfAbsent(theme, key -> new Globe(planet(key), air(key)));
  }

  void drawPlanetAndGrid(Matrix4fc view, Theme theme, int age, float sway) {
    Globe globe = globe(theme);
    view.invertAffine(fromCamera).translate(-sway * 0.5f, -PLANET_DROP, -PLANET_DISTANCE);
    Projection.RENDERER.drawBackdrop(
        globe.air(),
        placement
            .set(fromCamera)
            .rotateTowards(sway * 0.5f, PLANET_DROP, PLANET_DISTANCE, 0, 1, 0));
    float turned = age * 0.0005f;
    placement.set(fromCamera).rotateX(turned);
    for (int slice = 0; slice < SLICES; slice++) {
      // Only the few slices around the horizon can be in view.
      double angle = (turned + (slice + 0.5) * 2 * Math.PI / SLICES) % (2 * Math.PI);
      if (angle < 0.95 || angle > 2 * Math.PI - 0.35) {
        Projection.RENDERER.drawBackdrop(globe.slices().get(slice), placement);
      }
    }
    Projection.RENDERER.drawBackdrop(GRID, placement.identity());
  }

  private static Mesh stars(int layer) {
    Rng rng = new Rng(layer);
    MeshBuilder builder = new MeshBuilder();
    for (int i = 0; i < 260 - 100 * layer; i++) {
      double x = rng.between(-260, 260);
      double y = rng.between(-140, 140);
      double size = 0.34 + 0.2 * layer * rng.between(0.6, 1.2);
      int colour =
          Palette.scale(
              rng.pick(List.of(Palette.WHITE, Palette.SKY, Palette.CREAM)),
              90 + 60 * layer + rng.below(40));
      builder.quad(
          Corner.glowing(x - size, y, 0, colour),
          Corner.glowing(x, y - size, 0, colour),
          Corner.glowing(x + size, y, 0, colour),
          Corner.glowing(x, y + size, 0, colour));
    }
    return builder.build();
  }

  /** Only the belt that rolls past is built: facets of sea, land and cloud, kept dim. */
  private static List<Mesh> planet(Theme theme) {
    int around = 110;
    int across = 15;
    Vector3f[][] points = new Vector3f[around][2 * across + 1];
    Rng rng = new Rng(7);
    for (int step = 0; step < around; step++) {
      for (int ring = 0; ring <= 2 * across; ring++) {
        points[step][ring] =
            new Vector3f(0, PLANET_RADIUS, 0)
                .rotateZ((float) ((across - ring + rng.between(-0.3, 0.3)) * 0.068))
                .rotateX((float) ((step + rng.between(-0.3, 0.3)) * 2 * Math.PI / around));
      }
    }
    List<MeshBuilder> slices = Stream.generate(MeshBuilder::new).limit(SLICES).toList();
    for (int step = 0; step < around; step++) {
      MeshBuilder builder = slices.get(step * SLICES / around);
      Vector3f[] next = points[(step + 1) % around];
      for (int ring = 0; ring < 2 * across; ring++) {
        facet(builder, points[step][ring], next[ring], next[ring + 1], theme, rng);
        facet(builder, points[step][ring], next[ring + 1], points[step][ring + 1], theme, rng);
      }
    }
    return slices.stream().map(MeshBuilder::build).toList();
  }

  private static void facet(
      MeshBuilder builder, Vector3f a, Vector3f b, Vector3f c, Theme theme, Rng rng) {
    Vector3f at = new Vector3f(a).add(b).add(c).div(3 * PLANET_RADIUS);
    float height =
        SimplexNoise.noise(3 * at.x, 3 * at.y, 3 * at.z)
            + 0.4f * SimplexNoise.noise(8 * at.x, 8 * at.y, 8 * at.z);
    int ground = theme.groundAt(height);
    int colour = Palette.scale(ground, (int) (185 - 60 * at.x) + rng.below(22));
    builder.triangle(
        Corner.glowing(a.x, a.y, a.z, colour),
        Corner.glowing(b.x, b.y, b.z, colour),
        Corner.glowing(c.x, c.y, c.z, colour));
  }

  /** A ring of glow just behind the planet's edge, which fades into the sky. */
  private static Mesh air(Theme theme) {
    double distance = Numbers.length(PLANET_DROP, PLANET_DISTANCE);
    double edge =
        PLANET_RADIUS * distance / Math.sqrt(distance * distance - PLANET_RADIUS * PLANET_RADIUS);
    double[] radii = {edge - 2, edge + 0.7, edge + 3.5, edge + 12};
    int[] colours = {
      Palette.mix(theme.air(), 0xFFFFFF, 130),
      theme.air(),
      Palette.mix(theme.orbitSky()[3], theme.air(), 64),
      Palette.mix(theme.orbitSky()[2], theme.orbitSky()[3], 90)
    };
    MeshBuilder builder = new MeshBuilder();
    for (int band = 0; band + 1 < radii.length; band++) {
      for (int step = -30; step < 30; step++) {
        BiFunction<Integer, Integer, Corner> corner =
            (ring, at) ->
                Corner.glowing(
                    radii[ring] * Math.sin(at * 0.04),
                    radii[ring] * Math.cos(at * 0.04),
                    0,
                    colours[ring]);
        builder.quad(
            corner.apply(band, step),
            corner.apply(band, step + 1),
            corner.apply(band + 1, step + 1),
            corner.apply(band + 1, step));
      }
    }
    return builder.build();
  }

  /** Lines that run with the shots, as a guide for aiming; the outer two mark the edges. */
  private static Mesh grid() {
    MeshBuilder builder = new MeshBuilder();
    int columns = 16;
    for (int i = 0; i <= columns; i++) {
      boolean edge = i % columns == 0;
      double x =
          Projection.x(Playfield.LEFT + (Playfield.RIGHT - Playfield.LEFT) * (double) i / columns);
      strip(
          builder,
          x,
          edge ? 0.07 : 0.028,
          edge ? -40 : 330,
          780,
          edge ? 0x200C38 : 0x0D0826,
          edge ? 0xC040E0 : GRID_COLOUR);
    }
    for (int y = 440; y < 780; y += 56) {
      int colour = Palette.mix(0x100930, GRID_COLOUR, (y - 380) * 256 / 450);
      strip(builder, 0, Projection.x(Playfield.RIGHT), y, y + 1.5, colour, colour);
    }
    return builder.build();
  }

  private static void strip(
      MeshBuilder builder,
      double x,
      double halfWidth,
      double farY,
      double nearY,
      int farColour,
      int nearColour) {
    double level = -0.7;
    builder.quad(
        Corner.glowing(x - halfWidth, level, Projection.z(nearY), nearColour),
        Corner.glowing(x + halfWidth, level, Projection.z(nearY), nearColour),
        Corner.glowing(x + halfWidth, level, Projection.z(farY), farColour),
        Corner.glowing(x - halfWidth, level, Projection.z(farY), farColour));
  }
}
