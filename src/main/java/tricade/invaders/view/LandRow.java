package tricade.invaders.view;

import java.util.List;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import tricade.raster.Mesh;
import tricade.raster.ModelFiles;

/** One row of a landscape's drum, from side to side. Its parts are painted in this order. */
record LandRow(List<Patch> land, List<Prop> props, List<Patch> roof) {
  static final float RADIUS = 130;

  /** What one row takes of the drum, in radians and in units of the scene. */
  static final double ANGLE = Math.PI / Landform.ROWS;

  static final double DEPTH = RADIUS * ANGLE;

  /** A few faces, in a box that is measured as if their row were on top of the drum. */
  record Patch(Mesh mesh, Vector3fc low, Vector3fc high) {}

  /** A place on the land as if it were flat: across, above the ground, and along in rows. */
  record Spot(double x, double height, double row) {
    Spot raised(double by) {
      return new Spot(x, height + by, row);
    }

    Spot towards(Spot goal, double part) {
      return new Spot(
          x + (goal.x - x) * part,
          height + (goal.height - height) * part,
          row + (goal.row - row) * part);
    }

    /** Lower towards the sides, which rounds the horizon. */
    Spot rounded() {
      return raised(-x * x / 700);
    }

    /** For a model that stands here. */
    Matrix4f placement() {
      return new Matrix4f().translation(onDrum()).rotateX((float) (row * ANGLE));
    }

    Vector3f onDrum() {
      return new Vector3f((float) x, (float) (RADIUS + height), 0).rotateX((float) (row * ANGLE));
    }

    Vector3f from(Spot origin) {
      return new Vector3f(
          (float) (x - origin.x),
          (float) (height - origin.height),
          (float) ((row - origin.row) * DEPTH));
    }
  }

  /** A model of one part, which spins about its z by so many radians for each unit rolled. */
  record Prop(Mesh mesh, Matrix4fc placement, double spin) {
    Prop(String model, Matrix4fc placement, double spin) {
      this(ModelFiles.load(model).parts().get(0).mesh(), placement, spin);
    }
  }
}
