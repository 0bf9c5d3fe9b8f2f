package tricade.invaders.view;

import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3f;
import tricade.core.World;
import tricade.gfx.Frame;
import tricade.gfx.Palette;
import tricade.raster.Lights;
import tricade.raster.Renderer;

/**
 * The 3D space that the flat rules are shown in. The battle lies in the plane y = 0, with the top
 * of the frame far away, and the camera looks down on it from behind the ship.
 */
final class Projection {
  /** One renderer serves all scenes, since only the loop's thread draws. */
  static final Renderer RENDERER = new Renderer();

  static final float FIELD_OF_VIEW = 34;
  static final float PITCH = (float) Math.toRadians(50);
  static final int[] PLAIN_SKY = {0x0B0B1A, 0x0B0B1A};
  static final int[] SKY = {0x020208, 0x07061A, 0x140A30, 0x1C1048};

  private static final float PIXELS_A_UNIT = 28;

  /** Foreshortening would crowd the rows, so they are spread out to match. */
  private static final float DEPTH_STRETCH = 1.28f;

  private static final float DISTANCE = 44;
  private static final float LOOK_AT_Z = 2.7f;

  private Projection() {}

  static float x(double frameX) {
    return (float) (frameX - World.WIDTH / 2.0) / PIXELS_A_UNIT;
  }

  static float z(double frameY) {
    return (float) (frameY - World.HEIGHT / 2.0) / PIXELS_A_UNIT * DEPTH_STRETCH;
  }

  static float units(double pixels) {
    return (float) pixels / PIXELS_A_UNIT;
  }

  /** The camera sways a little with the ship, which sets near and far things moving apart. */
  static Matrix4f camera(Matrix4f view, float sway) {
    return view.translation(0, 0, -DISTANCE)
        .rotateX(PITCH)
        .rotateY(-sway * 0.0018f)
        .translate(0, 0, -LOOK_AT_Z);
  }

  /** Warm key light from the upper left, and a cool rim from behind, for a camera pitched so. */
  static Lights lights(float pitch) {
    return new Lights(
        0.36f,
        new Vector3f(-0.45f, 0.6f, 0.66f).normalize().rotateX(-pitch),
        0.8f,
        new Vector3f(0.8f, 0.45f, -0.3f).normalize().rotateX(-pitch),
        0x3070B0);
  }

  /** Where a point of the battle shows, in art pixels. */
  static Vector3f onScreen(double frameX, double frameY, float sway) {
    return onScreen(camera(new Matrix4f(), sway), FIELD_OF_VIEW, frameX, frameY);
  }

  static Vector3f onScreen(Matrix4fc view, float fieldOfView, double frameX, double frameY) {
    Vector3f point =
        new Matrix4f()
            .perspective(
                (float) Math.toRadians(fieldOfView), (float) Frame.WIDTH / Frame.HEIGHT, 1, 100)
            .mul(view)
            .transformProject(new Vector3f(x(frameX), 0, z(frameY)));
    return point.set((1 + point.x) * Frame.WIDTH / 2, (1 - point.y) * Frame.HEIGHT / 2, 0);
  }

  /** Rings a shot at that place of the picture. */
  static void outline(Frame frame, Vector3f at) {
    frame.ring((int) at.x, (int) at.y, 7, Palette.WHITE);
  }
}
