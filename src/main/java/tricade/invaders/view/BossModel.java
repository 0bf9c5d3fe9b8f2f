package tricade.invaders.view;

import java.util.List;
import java.util.stream.Stream;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3f;
import tricade.core.Ids;
import tricade.gfx.Palette;
import tricade.invaders.onslaught.Boss;
import tricade.invaders.onslaught.BossBody;
import tricade.invaders.onslaught.Shell;
import tricade.invaders.waves.BossLook;
import tricade.raster.ModelFiles;
import tricade.raster.Rgb;

/** A boss in the scene: its body, the pieces that it has left, and the signs of its next attack. */
final class BossModel {
  private static final int FLINCH_TICKS = 5;

  /** The charge of a beam that waits for its moment in an attack. */
  private static final float ALMOST = 0.99f;

  /** A boss is large, so it may flash only so often. */
  private static final int FLINCH_PAUSE = 24;

  private static final int VERTEBRAE = 5;
  private static final int WEAK_POINT = 0x806020;

  /**
   * For the body, and then each piece: when it was last seen to be hit, and where it was last
   * drawn.
   */
  private final int[] hitAt = new int[1 + BossLook.MOST_PIECES];

  private final List<Matrix4f> placements =
      Stream.generate(Matrix4f::new).limit(hitAt.length).toList();
  private final Matrix4f scratch = new Matrix4f();

  /**
   * The model of a part, of which 0 is the body. Some pieces have another while they can be hurt.
   */
  static String nameOf(BossLook look, int part, boolean open) {
    return Ids.of(look)
        + (part == 0
            ? ""
            : "_"
                + switch (look.plan) {
                  case ROW -> part;
                  case RING -> 1;
                  case SERPENT, HEADS -> open ? 2 : 1;
                  case MIRRORS -> 2;
                });
  }

  void hit(int part, int age) {
    hitAt[part] = age - hitAt[part] >= FLINCH_PAUSE ? age : hitAt[part];
  }

  Matrix4fc placement(int part) {
    return placements.get(part);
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
    BossBody.Target core = boss.body().core();
    if (boss.stance() == Boss.Stance.ARRIVING) {
      return;
    } else if (core.open()) {
      glows.shine(core.x(), core.y(), 7, WEAK_POINT);
    } else if (boss.look().plan != BossLook.Plan.ROW) {
      boss.body().pieces().stream()
          .filter(BossBody.Target::open)
          .forEach(piece -> glows.shine(piece.x(), piece.y(), 4.5f, WEAK_POINT));
    }
    if (signalling) {
      glows.shine(core.x(), core.y() + Boss.FRONT - Boss.Y, 1 + 4 * charge, 0xFF6020);
    }
    boss.shells()
        .forEach(
            shell ->
                glows.shine(
                    shell.x(),
                    shell.y(),
                    2.6f,
                    shell.returnedBy().isPresent() ? 0x40C0FF : 0xFF4030));
  }

  void draw(Boss boss, float lean, int age, int light) {
    BossLook.Plan plan = boss.look().plan;
    float away =
        boss.stance() == Boss.Stance.ARRIVING ? 1 - (float) boss.clock() / Boss.ARRIVAL_TICKS : 0;
    float charge =
        boss.stance() == Boss.Stance.SIGNALLING ? (float) boss.clock() / Boss.SIGNAL_TICKS : 0;
    int lit = Rgb.add(light, Palette.scale(0x601000, (int) (256 * charge)));
    BossBody.Target core = boss.body().core();
    float height =
        (plan == BossLook.Plan.SERPENT ? 0.6f : plan == BossLook.Plan.HEADS ? 3 : 1.5f)
            + 0.4f * (float) Math.sin(age * 0.04);
    Matrix4f body =
        place(0, core, height, away)
            .translateLocal(0.12f * charge * (float) Math.sin(age * 1.9), 0, 0)
            .rotateX(-lean - 0.22f * charge)
            .rotateY(
                plan == BossLook.Plan.SERPENT
                    ? 0.15f * (float) core.dx()
                    : 0.07f * (float) Math.sin(age * 0.021))
            .rotateZ(1.5f * away * away)
            .scale(Projection.units(bodySize(boss)));
    draw(boss, 0, core, age, lit);
    for (BossBody.Target piece : boss.body().pieces()) {
      int part = piece.piece().orElseThrow() + 1;
      if (plan == BossLook.Plan.ROW) {
        placements.get(part).set(body);
      } else {
        place(
                part,
                piece,
                plan == BossLook.Plan.SERPENT ? 0.5f * (float) Math.sin(age * 0.09 - part) : 0.4f,
                away)
            .rotateX(-lean)
            .rotateY(
                plan == BossLook.Plan.RING
                    ? (float) (piece.x() - core.x()) / 300
                    : 0.12f * (float) piece.dx())
            .scale(Projection.units(plan == BossLook.Plan.SERPENT ? 62 - 2 * part : 58));
      }
      if (plan == BossLook.Plan.HEADS) {
        drawNeck(body, part, lean, lit);
      }
      draw(boss, part, piece, age, Rgb.add(lit, (int) (130 * boss.wear(part - 1)) << 16));
    }
    for (Shell shell : boss.shells()) {
      Projection.RENDERER.draw(
          ModelFiles.load("architect_1"),
          scratch
              .translation(Projection.x(shell.x()), 0, Projection.z(shell.y()))
              .rotateX(-lean)
              .rotateZ(age * 0.05f)
              .scale(1.15f),
          age / 50f,
          shell.returnedBy().isPresent() ? 0x206090 : 0);
    }
  }

  /** In world units to one of its model's. */
  private static int bodySize(Boss boss) {
    return switch (boss.look().plan) {
      case ROW, HEADS, MIRRORS -> Boss.SCALE;
      case RING -> 150;
      // Its head swells as its tail is shot away.
      case SERPENT -> 156 - 8 * boss.body().pieces().size();
    };
  }

  /** An arriving boss is that far away, from 1 to 0. */
  private Matrix4f place(int part, BossBody.Target target, float height, float away) {
    return placements
        .get(part)
        .translation(
            Projection.x(target.x()),
            height + 30 * away * away,
            Projection.z(target.y()) - 150 * away * away);
  }

  private void draw(Boss boss, int part, BossBody.Target target, int age, int light) {
    Projection.RENDERER.draw(
        ModelFiles.load(nameOf(boss.look(), part, target.open())),
        placements.get(part),
        age / (boss.exposed() ? 50f : 90f),
        Rgb.add(light, age - hitAt[part] < FLINCH_TICKS ? 0x505050 : 0));
  }

  private void drawNeck(Matrix4fc body, int head, float lean, int light) {
    Vector3f collar = body.transformPosition(new Vector3f(0.23f * (head - 2), 0.14f, 0.17f));
    Vector3f end = placements.get(head).getTranslation(new Vector3f());
    for (int bone = 0; bone < VERTEBRAE; bone++) {
      float part = (bone + 0.5f) / (VERTEBRAE + 0.5f);
      Vector3f at =
          collar.lerp(end, part, new Vector3f()).add(0, 1.4f * (float) Math.sin(Math.PI * part), 0);
      Projection.RENDERER.draw(
          ModelFiles.load("hydra_3"),
          scratch.translation(at).rotateX(-lean).scale(1.25f - 0.25f * part),
          0,
          light);
    }
  }
}
