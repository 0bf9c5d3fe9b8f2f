package tricade.invaders.view;

import org.joml.Matrix4f;
import org.joml.Vector3f;
import tricade.core.Rng;
import tricade.gfx.Box;
import tricade.gfx.Frame;
import tricade.gfx.Palette;
import tricade.invaders.Playfield;
import tricade.invaders.onslaught.Ground;
import tricade.raster.ModelFiles;

/** Draws what a world's hazard is doing. */
record HazardPainter(Ground ground, Glows glows) {
  private static final int GUSTS = 26;
  private static final int CHEVRON_GAP = 90;

  /** Before the models, so that they take their tint from it. */
  void drawLight() {
    ground
        .geyser()
        .ifPresent(
            geyser -> {
              glows.shade(geyser.x(), Playfield.PLAYER_Y, Projection.units(Ground.GEYSER_RADIUS));
              glows.shine(
                  geyser.x(),
                  Playfield.PLAYER_Y,
                  geyser.erupts() ? 6 : 1 + 2 * (float) geyser.charge(),
                  0xFFC040);
            });
  }

  void drawModels(int age) {
    Matrix4f placement = new Matrix4f();
    float radius = Projection.units(Ground.PILLAR_RADIUS);
    for (Ground.Pillar pillar : ground.pillars()) {
      Projection.RENDERER.draw(
          ModelFiles.load("pillar"),
          placement
              .translation(
                  Projection.x(pillar.x()),
                  3 * ((float) pillar.height() - 1),
                  Projection.z(pillar.y()))
              .rotateY((float) pillar.x())
              .scale(radius * (float) pillar.height()),
          0,
          glows.at(pillar.x(), pillar.y()));
    }
    ground
        .geyser()
        .ifPresent(
            geyser -> {
              float width = Projection.units(Ground.GEYSER_RADIUS);
              Projection.RENDERER.draw(
                  ModelFiles.load("geyser"),
                  placement
                      .translation(Projection.x(geyser.x()), -1, Projection.z(Playfield.PLAYER_Y))
                      .rotateY(age * 0.1f)
                      .scale(
                          width,
                          geyser.erupts() ? 1.5f : 0.02f + 0.14f * (float) geyser.charge(),
                          width),
                  age / 20f,
                  0);
            });
  }

  /** Over the scene: blown sand, and arrows along a belt. */
  static void drawMarks(Frame frame, Ground ground, Camera camera) {
    Rng air = new Rng(4);
    for (int gust = 0; gust < GUSTS && Math.abs(ground.wind()) > 0.3; gust++) {
      int x =
          Math.floorMod(
              air.below(Frame.WIDTH)
                  + (int) (Math.signum(ground.wind()) * ground.clock() * (6 + gust % 4)),
              Frame.WIDTH);
      frame.fillTranslucent(
          new Box(x, 50 + air.below(290), (int) (11 * Math.abs(ground.wind())), 1),
          Palette.CREAM,
          130);
    }
    int way = Math.abs(ground.belt()) < 0.3 ? 0 : (int) Math.signum(ground.belt());
    for (int x = Playfield.LEFT + Math.floorMod(way * 2 * ground.clock(), CHEVRON_GAP);
        way != 0 && x < Playfield.RIGHT;
        x += CHEVRON_GAP) {
      Vector3f at = camera.onScreen(x, Playfield.PLAYER_Y + 34);
      for (int thickness = 0; thickness < 3; thickness++) {
        int tip = (int) at.x + thickness;
        frame.line(tip - 4 * way, (int) at.y - 4, tip, (int) at.y, Palette.YELLOW);
        frame.line(tip - 4 * way, (int) at.y + 4, tip, (int) at.y, Palette.YELLOW);
      }
    }
  }
}
