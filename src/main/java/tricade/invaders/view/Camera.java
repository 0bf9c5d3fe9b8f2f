package tricade.invaders.view;

import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3f;
import tricade.invaders.Playfield;
import tricade.invaders.waves.Wave;

/** Onslaught's camera, which glides from one angle to the next. */
final class Camera {
  static final float FIELD_OF_VIEW = 40;

  /**
   * Angles are in degrees. The ship's row is so far ahead of the camera and so far below its axis.
   *
   * @param follow how much of the ship's sideways movement it shares
   * @param horizon where the sky is brightest, as a part of the picture's height
   */
  private record Pose(
      float pitch, float yaw, float ahead, float below, float follow, float horizon) {
    static Pose of(Wave.Angle angle) {
      return switch (angle) {
        case ABOVE -> new Pose(40, 0, 30.5f, 8.3f, 0.04f, 0.25f);
        case CHASE -> new Pose(24, 0, 16, 4, 0.8f, 0.45f);
        case OBLIQUE -> new Pose(35, 17, 32, 5.6f, 0.3f, 0.3f);
        case OVERHEAD -> new Pose(72, 0, 45, 13.6f, 0, 0.05f);
        case TRENCH -> new Pose(22, 0, 15, 3.8f, 0.8f, 0.5f);
      };
    }

    Pose towards(Pose goal, float part) {
      return new Pose(
          pitch + (goal.pitch - pitch) * part,
          yaw + (goal.yaw - yaw) * part,
          ahead + (goal.ahead - ahead) * part,
          below + (goal.below - below) * part,
          follow + (goal.follow - follow) * part,
          horizon + (goal.horizon - horizon) * part);
    }
  }

  private final Matrix4f view = new Matrix4f();
  private Pose pose;
  private float focus;
  private float roll;

  Camera(Wave.Angle angle, double shipX) {
    pose = Pose.of(angle);
    focus = Projection.x(shipX);
    aim();
  }

  /** The spread is how far apart the ships are; it backs away to keep both in view. */
  void tick(Wave.Angle angle, double shipX, double spread, float extraRoll) {
    Pose goal = Pose.of(angle);
    pose =
        pose.towards(
            goal.ahead() < 20
                ? goal.towards(Pose.of(Wave.Angle.ABOVE), (float) Math.min(1, spread / 900))
                : goal,
            0.045f);
    float moved = (Projection.x(shipX) - focus) * 0.2f;
    focus += moved;
    roll += (moved * pose.follow() * 0.3f + extraRoll - roll) * 0.08f;
    aim();
  }

  Matrix4fc view() {
    return view;
  }

  float pitch() {
    return (float) Math.toRadians(pose.pitch());
  }

  float horizon() {
    return pose.horizon();
  }

  float focus() {
    return focus;
  }

  /** Where a point of the plane of play shows, in art pixels. */
  Vector3f onScreen(double x, double y) {
    return Projection.onScreen(view, FIELD_OF_VIEW, x, y);
  }

  private void aim() {
    view.rotationZ(roll)
        .translate(0, -pose.below(), -pose.ahead())
        .rotateX(pitch())
        .rotateY((float) Math.toRadians(pose.yaw()))
        .translate(-focus * pose.follow(), 0, -Projection.z(Playfield.PLAYER_Y));
  }
}
