package tricade.invaders.view;

import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3fc;
import tricade.core.Ids;
import tricade.gfx.Palette;
import tricade.invaders.Playfield;
import tricade.invaders.onslaught.Alien;
import tricade.invaders.onslaught.Bolt;
import tricade.invaders.onslaught.Field;
import tricade.invaders.onslaught.Fighter;
import tricade.invaders.onslaught.OnslaughtWorld;
import tricade.invaders.onslaught.Prize;
import tricade.invaders.onslaught.Weapon;
import tricade.invaders.waves.ShotKind;
import tricade.raster.ModelFiles;

/** Draws Onslaught's shots, beams and prizes, and the light that they and the divers give. */
final class ShotPainter {
  /** Towards orange, because a pure red light is nearly dark to those without red cones. */
  private static final int HOSTILE = 0xFF7030;

  private final OnslaughtWorld world;
  private final Field field;
  private final Glows glows;
  private final Matrix4f placement = new Matrix4f();

  ShotPainter(OnslaughtWorld world, Glows glows) {
    this.world = world;
    this.glows = glows;
    field = world.field();
  }

  static int colourOf(Weapon weapon) {
    return switch (weapon) {
      case BOLT -> Palette.CYAN;
      case FORK -> Palette.GREEN;
      case LANCE -> Palette.SKY;
      case RAPID -> Palette.CREAM;
      case BURST -> Palette.MAGENTA;
    };
  }

  static String modelOf(ShotKind kind) {
    return kind == ShotKind.EMBER ? "ember" : "shot_" + Ids.of(kind);
  }

  /** Thin while it is signalled, and white hot once the charge is full. */
  static void drawBeam(Glows glows, double x, double fromY, float charge) {
    glows.streak(
        x,
        fromY,
        780,
        charge < 1 ? 0.15f + 0.4f * charge : 1.3f,
        charge < 1 ? Palette.scale(HOSTILE, (int) (120 + 130 * charge)) : HOSTILE);
    if (charge >= 1) {
      glows.streak(x, fromY, 780, 0.6f, 0xFFFFFF);
    }
  }

  /** Before the models, so that they can take their tint from it. */
  void drawLight(Matrix4fc view, int age) {
    glows.begin(view, age);
    if (!world.flying()) {
      glows.streak(Playfield.LEFT, 60, 760, 0.1f, 0x502870);
      glows.streak(Playfield.RIGHT, 60, 760, 0.1f, 0x502870);
      // The line that a ship's bolts will take, which keeps aiming fair from any angle.
      field.fighters().stream().filter(Fighter::present).forEach(this::drawAimLine);
    }
    field
        .shots()
        .forEach(
            shot ->
                glows.shine(shot.x(), shot.y(), 1.1f, Palette.scale(colourOf(shot.weapon()), 120)));
    field.enemyShots().forEach(shot -> glows.shine(shot.x(), shot.y(), 1.2f, HOSTILE));

    for (Alien alien : field.aliens()) {
      if (alien.state() == Alien.State.BEAMING) {
        drawBeam(glows, alien.x(), alien.y(), (float) alien.clock() / Alien.STARE_TICKS);
      } else if (alien.state() == Alien.State.DIVING) {
        // On the plane of play, so it also shows where a bolt will meet it.
        glows.shine(alien.x(), alien.y(), 2.3f, HOSTILE);
        glows.streak(alien.x(), alien.y() - 90, alien.y(), 0.35f, Palette.scale(HOSTILE, 150));
      }
    }
  }

  /** Last, and nearer the camera along its line of sight, so that nothing can hide a shot. */
  void drawShots(Vector3fc eye, float lean, int age) {
    // Large and without a halo, so that it takes no colour vision to tell it from a shot.
    for (Prize prize : field.prizes()) {
      Projection.RENDERER.draw(
          ModelFiles.load("prize"),
          at(prize.x(), prize.y()).rotateX(-lean).rotateY(age * 0.09f).scale(1.25f),
          age / 40f,
          0);
    }
    for (Bolt shot : field.shots()) {
      float girth = shot.weapon() == Weapon.BURST ? 1.9f : 0.85f;
      Projection.RENDERER.draw(
          ModelFiles.load("bolt"),
          at(shot.x(), shot.y())
              .rotateY((float) (shot.slant() + Math.PI))
              .scale(girth, girth, shot.weapon() == Weapon.LANCE ? 2 : 0.8f),
          0,
          shot.weapon() == Weapon.BOLT
              ? 0
              : Palette.scale(colourOf(shot.weapon()), 140) & 0xFFFFFF);
    }
    for (Bolt shot : field.enemyShots()) {
      glows.shade(shot.x(), shot.y(), 0.48f);
      Projection.RENDERER.draw(
          ModelFiles.load(modelOf(shot.kind())),
          at(shot.x(), shot.y())
              .rotateY((float) shot.slant())
              .rotateZ(age * 0.2f)
              .rotateX(shot.kind() == ShotKind.EMBER ? age * 0.13f : 0)
              .scale(shot.kind() == ShotKind.EMBER ? 0.42f : 0.5f)
              .scaleAroundLocal(0.6f, eye.x(), eye.y(), eye.z()),
          0,
          0);
    }
  }

  /** In a wind it is made of steps, which lean as a bolt will. */
  private void drawAimLine(Fighter fighter) {
    double wind = field.ground().wind();
    int steps = wind == 0 ? 1 : 24;
    double length = (Playfield.PLAYER_Y - 60.0) / steps;
    for (int step = 0; step < steps; step++) {
      double near = Playfield.PLAYER_Y - step * length;
      glows.streak(
          fighter.x() + wind * step * length / Bolt.SPEED, near - length, near, 0.12f, 0x306888);
    }
  }

  private Matrix4f at(double x, double y) {
    return placement.translation(Projection.x(x), 0, Projection.z(y));
  }
}
