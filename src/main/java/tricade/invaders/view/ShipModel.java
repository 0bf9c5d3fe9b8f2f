package tricade.invaders.view;

import org.joml.Matrix4f;
import tricade.invaders.Playfield;
import tricade.raster.Model;
import tricade.raster.ModelFiles;

/** One player's ship in the scene: it banks as it moves, recoils as it fires, and has flames. */
final class ShipModel {
  private static final int GHOST_LIGHT = 0x0A3440;

  private Model hull;
  private final Model flame = ModelFiles.load("flame");
  private final Matrix4f placement = new Matrix4f();
  private float bank;
  private float recoil;
  private double x;

  ShipModel(int player, double x) {
    hull = ModelFiles.load(player == 0 ? "ship" : "wingman");
    this.x = x;
  }

  void wear(ShipSkin skin) {
    hull = skin.model();
  }

  void tick(double newX) {
    bank += ((float) (x - newX) * 0.1f - bank) * 0.2f;
    recoil *= 0.8f;
    x = newX;
  }

  /** Recoils, if that shot was its own. */
  void fired(double shotX) {
    recoil = shotX == x ? 0.35f : recoil;
  }

  /** A rival's ship at that place, as light alone, which hides nothing. */
  static void drawGhost(double x) {
    Matrix4f placement =
        new Matrix4f()
            .translation(Projection.x(x), 0, Projection.z(Playfield.PLAYER_Y))
            .scale(1.15f);
    ModelFiles.load("ship")
        .parts()
        .forEach(part -> Projection.RENDERER.drawLight(part.mesh(), placement, GHOST_LIGHT));
  }

  void draw(int age, float thrust, int glow) {
    placement
        .translation(Projection.x(x), 0, Projection.z(Playfield.PLAYER_Y) + recoil)
        .rotateZ(bank)
        .scale(1.15f);
    Projection.RENDERER.draw(hull, placement, age / 90f, glow);
    float length = thrust * (0.75f + 0.2f * (float) Math.sin(age * 1.3));
    placement.scale(1, 1, length).translate(-0.27f, 0, 0).translateLocal(0, 0, 1.05f);
    Projection.RENDERER.draw(flame, placement, 0, 0);
    Projection.RENDERER.draw(flame, placement.translate(0.54f, 0, 0), 0, 0);
  }
}
