package tricade.invaders.view;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import tricade.gfx.Palette;
import tricade.raster.Mesh;
import tricade.raster.MeshBuilder;
import tricade.raster.MeshBuilder.Corner;
import tricade.raster.Rgb;

/**
 * The light of shots and explosions: a halo around each, and a tint on the models that are near.
 */
final class Glows {
  private static final int MOST = 96;
  private static final int MOST_FLASHES = 8;
  private static final Mesh HALO = disc(0xFFFFFF, 0);
  private static final Mesh DARK_DISC = disc(0x010101, 0x010101);
  private static final Mesh STRIP = strip();

  private record Flash(double x, double y, float radius, int colour, int born, int life) {}

  private final List<Flash> flashes = new ArrayList<>();

  /** This frame's lights: x, z and reach for each, and its colour. */
  private final float[] places = new float[3 * MOST];

  private final int[] colours = new int[MOST];
  private final Matrix4f facing = new Matrix4f();
  private final Matrix4f placement = new Matrix4f();
  private int count;

  /** An explosion's light, which fades. The radius is in units of the scene. */
  void flash(double x, double y, float radius, int colour, int age, int life) {
    flashes.removeIf(flash -> age - flash.born() >= flash.life());
    if (flashes.size() < MOST_FLASHES) {
      flashes.add(new Flash(x, y, radius, colour, age, life));
    }
  }

  /** Begins a frame, with the explosions that still glow. */
  void begin(Matrix4fc view, int age) {
    count = 0;
    view.invertAffine(facing).setTranslation(0, 0, 0);
    for (Flash flash : flashes) {
      int left = flash.life() - (age - flash.born());
      if (left > 0) {
        shine(
            flash.x(),
            flash.y(),
            flash.radius(),
            Palette.scale(flash.colour(), 256 * left / flash.life()));
      }
    }
  }

  /** Draws a halo, and lights whatever is drawn near it afterwards. */
  void shine(double x, double y, float radius, int colour) {
    Projection.RENDERER.drawLight(HALO, facingAt(x, y, radius), colour);
    if (count < MOST) {
      places[3 * count] = Projection.x(x);
      places[3 * count + 1] = Projection.z(y);
      places[3 * count + 2] = 2 * radius + 1;
      colours[count++] = colour & 0xFFFFFF;
    }
  }

  /** A dark spot, on which a shot stands out from any ground. */
  void shade(double x, double y, float radius) {
    Projection.RENDERER.drawBackdrop(DARK_DISC, facingAt(x, y, radius));
  }

  /** A line of light along the field, between two rows. */
  void streak(double x, double farY, double nearY, float halfWidth, int colour) {
    Projection.RENDERER.drawLight(
        STRIP,
        placement
            .translation(Projection.x(x), 0, Projection.z(farY))
            .scale(halfWidth, 1, Projection.z(nearY) - Projection.z(farY)),
        colour);
  }

  /** The light that falls on a point of the field. */
  int at(double x, double y) {
    int sum = 0;
    for (int i = 0; i < count; i++) {
      float across = places[3 * i] - Projection.x(x);
      float along = places[3 * i + 1] - Projection.z(y);
      float reach = places[3 * i + 2];
      float strength = 1 - (across * across + along * along) / (reach * reach);
      sum =
          strength > 0
              ? Rgb.add(sum, Palette.scale(colours[i], (int) (110 * strength * strength)))
              : sum;
    }
    return sum;
  }

  private Matrix4f facingAt(double x, double y, float radius) {
    return placement.set(facing).setTranslation(Projection.x(x), 0, Projection.z(y)).scale(radius);
  }

  private static Mesh disc(int middle, int edge) {
    MeshBuilder builder = new MeshBuilder();
    int sides = 10;
    IntFunction<Corner> rim =
        side ->
            Corner.glowing(
                Math.cos(2 * Math.PI * (side % sides) / sides),
                Math.sin(2 * Math.PI * (side % sides) / sides),
                0,
                edge);
    IntStream.range(0, sides)
        .forEach(
            side ->
                builder.triangle(
                    Corner.glowing(0, 0, 0, middle), rim.apply(side), rim.apply(side + 1)));
    return builder.build();
  }

  private static Mesh strip() {
    MeshBuilder builder = new MeshBuilder();
    for (int left = -1; left <= 0; left++) {
      int leftGlow = left == 0 ? 0xFFFFFF : 0;
      int rightGlow = 0xFFFFFF - leftGlow;
      builder.quad(
          Corner.glowing(left, 0, 1, leftGlow),
          Corner.glowing(left + 1, 0, 1, rightGlow),
          Corner.glowing(left + 1, 0, 0, rightGlow),
          Corner.glowing(left, 0, 0, leftGlow));
    }
    return builder.build();
  }
}
