package tricade.invaders.view;

import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import tricade.core.Ids;
import tricade.gfx.Palette;
import tricade.invaders.onslaught.Boss;
import tricade.raster.ModelFiles;
import tricade.raster.Rgb;

/** A boss in the scene: its body, the pieces that it has left, and the signs of its next attack. */
final class BossModel {
  private static final float SIZE = Projection.units(Boss.SCALE);
  private static final int FLINCH_TICKS = 5;

  /** The charge of a beam that waits for its moment in an attack. */
  private static final float ALMOST = 0.99f;

  /** A boss is large, so it may flash only so often. */
  private static final int FLINCH_PAUSE = 24;

  private final Matrix4f placement = new Matrix4f();

  /** When the body, and then each piece, was last seen to be hit. */
  private final int[] hitAt = new int[1 + Boss.PIECES.size()];

  /** Part 0 is the body. */
  static String nameOf(String look, int part) {
    return look + (part == 0 ? "" : "_" + part);
  }

  void hit(int part, int age) {
    hitAt[part] = age - hitAt[part] >= FLINCH_PAUSE ? age : hitAt[part];
  }

  /** Where it stood when it was last drawn. */
  Matrix4fc placement() {
    return placement;
  }

  void drawSigns(Boss boss, Glows glows) {
    boolean signalling = boss.stance() == Boss.Stance.SIGNALLING;
    float charge = (float) boss.clock() / Boss.SIGNAL_TICKS;
    for (Boss.Beam beam : boss.beams()) {
      ShotPainter.drawBeam(
          glows,
          beam.x(),
          Boss.FRONT - 40,
          beam.burning() ? 1 : signalling ? Math.min(charge, ALMOST) : ALMOST);
      glows.shine(beam.x(), Boss.FRONT - 40, 2, 0xFF6040);
    }
    if (boss.exposed()) {
      glows.shine(boss.x(), Boss.Y, 7, 0x806020);
    }
    if (signalling) {
      glows.shine(boss.x(), Boss.FRONT, 1 + 4 * charge, 0xFF6020);
    }
  }

  void draw(Boss boss, float lean, int age, int light) {
    float away =
        boss.stance() == Boss.Stance.ARRIVING ? 1 - (float) boss.clock() / Boss.ARRIVAL_TICKS : 0;
    float charge =
        boss.stance() == Boss.Stance.SIGNALLING ? (float) boss.clock() / Boss.SIGNAL_TICKS : 0;
    placement
        .translation(
            Projection.x(boss.x()) + 0.12f * charge * (float) Math.sin(age * 1.9),
            1.5f + 0.4f * (float) Math.sin(age * 0.04) + 30 * away * away,
            Projection.z(Boss.Y) - 150 * away * away)
        .rotateX(-lean - 0.22f * charge)
        .rotateY(0.07f * (float) Math.sin(age * 0.021))
        .rotateZ(1.5f * away * away)
        .scale(SIZE);
    for (int part = 0; part < hitAt.length; part++) {
      if (part == 0 || boss.has(part - 1)) {
        int flinch = age - hitAt[part] < FLINCH_TICKS ? 0x505050 : 0;
        Projection.RENDERER.draw(
            ModelFiles.load(nameOf(Ids.of(boss.look()), part)),
            placement,
            age / (boss.exposed() ? 50f : 90f),
            Rgb.add(
                Rgb.add(light, flinch + (part == 0 ? 0 : (int) (130 * boss.wear(part - 1)) << 16)),
                Palette.scale(0x601000, (int) (256 * charge))));
      }
    }
  }
}
