package tricade.blaster.view;

import java.util.Arrays;
import tricade.blaster.Boss;
import tricade.blaster.stage.BossLook;
import tricade.core.Numbers;
import tricade.gfx.Bitmap;
import tricade.gfx.Box;
import tricade.gfx.Frame;
import tricade.gfx.Palette;
import tricade.gfx.Sprite;
import tricade.ui.Widgets;

/** A boss in its stance, with the signs of the attack to come. */
final class BossPainter {
  private static final int FLINCH_TICKS = 6;
  private static final int WALL_SECTION = 44;

  /** A boss is large, so it may flash only so often. */
  private static final int FLINCH_PAUSE = 30;

  private int sinceFlinch = FLINCH_PAUSE;

  void tick() {
    sinceFlinch++;
  }

  void flinch() {
    sinceFlinch = sinceFlinch >= FLINCH_PAUSE ? 0 : sinceFlinch;
  }

  void draw(Frame frame, Boss boss, boolean shadows) {
    int x = Frame.art(boss.x());
    int y = Frame.art(boss.y());
    boolean signalling = boss.stance() == Boss.Stance.WINDING_UP;
    for (Boss.Beam beam : boss.beams()) {
      drawBeam(frame, boss, Frame.art(beam.x()), Frame.art(boss.muzzleY()), !beam.burning());
    }
    if (boss.lunges() && signalling) {
      frame.ring(Frame.art(boss.markX()), Frame.art(boss.markY()), 39, Palette.RED);
      frame.ring(
          Frame.art(boss.markX()),
          Frame.art(boss.markY()),
          39 * boss.clock() / Boss.WINDUP_TICKS,
          Palette.PINK);
    }
    int tremble = signalling ? boss.clock() / 2 % 2 : 0;
    Bitmap body = pose(boss);
    drawAnchorage(frame, boss, body, x, y);
    if (shadows) {
      FieldPainter.drawShadow(frame, body, x, y, boss.kind().onGround() ? 2 : 12);
    }
    frame.drawCentred(body, x + tremble, y);
    if (signalling && !hasPoses(boss)) {
      frame.ring(x, y, 4 + Boss.WINDUP_TICKS - boss.clock(), Palette.YELLOW);
    }
    for (Boss.Part part : boss.parts()) {
      Sprite sprite = BlasterArt.get(boss.kind().sprite() + (part.whole() ? ".part" : ".stump"));
      FieldPainter.drawStruck(
          frame,
          sprite.looped(boss.age()),
          Frame.art(part.x()) + tremble,
          Frame.art(part.y()),
          part.sinceHit());
    }
  }

  /** What ties a set piece to its place: the gate's wall, and the worm's body. */
  private static void drawAnchorage(Frame frame, Boss boss, Bitmap body, int x, int y) {
    if (boss.design().body().look() == BossLook.GATE) {
      Bitmap wall = new Bitmap(WALL_SECTION, body.height);
      wall.draw(body, -4, 0);
      for (int out = body.width / 2 - 4; out < Frame.WIDTH; out += WALL_SECTION) {
        for (int left : new int[] {x + out, x - out - WALL_SECTION}) {
          frame.draw(wall, left, y - body.height / 2);
          frame.stamp(wall, left, y - body.height / 2, Palette.NIGHT, 110);
        }
      }
    } else if (boss.design().body().look() == BossLook.WORM) {
      Bitmap ring = new Bitmap(body.width, body.height);
      Arrays.setAll(
          ring.pixels,
          i ->
              Numbers.length(
                          i % body.width - body.width / 2.0,
                          Math.floorDiv(i, body.width) - body.height / 2.0)
                      < 34
                  ? body.pixels[i]
                  : 0);
      for (int segment = 9; segment > 0; segment--) {
        int left =
            x
                + (Widgets.CENTRE - x) * segment / 12
                + (int) (segment * 1.6 * Math.sin(boss.age() * 0.05 - segment * 0.7))
                - ring.width / 2;
        int top = y - 13 * segment - ring.height / 2;
        frame.draw(ring, left, top);
        frame.stamp(ring, left, top, Palette.NIGHT, 60 + 12 * segment);
      }
    }
  }

  private static boolean hasPoses(Boss boss) {
    return BlasterArt.find(boss.kind().sprite() + ".windup").isPresent();
  }

  private Bitmap pose(Boss boss) {
    String name = boss.kind().sprite();
    Bitmap idle = BlasterArt.get(name + ".idle").looped(boss.age());
    if (!hasPoses(boss)) {
      return idle;
    }
    return switch (boss.stance()) {
      case WINDING_UP ->
          BlasterArt.get(name + ".windup").part((double) boss.clock() / Boss.WINDUP_TICKS);
      case ATTACKING -> BlasterArt.get(name + ".attack").looped(boss.clock());
      case ARRIVING, ROAMING, LEAVING ->
          sinceFlinch < FLINCH_TICKS
              ? BlasterArt.get(name + ".hurt").part((double) sinceFlinch / FLINCH_TICKS)
              : idle;
    };
  }

  private static void drawBeam(Frame frame, Boss boss, int x, int top, boolean signalling) {
    Bitmap beam = BlasterArt.SHEET.get("beam").looped(boss.clock());
    if (signalling) {
      frame.fillTranslucent(
          new Box(x - beam.width / 2, top, beam.width, Frame.HEIGHT),
          Palette.RED,
          20 + Math.min(boss.clock(), Boss.WINDUP_TICKS));
    }
    for (int y = top; y < Frame.HEIGHT; y += beam.height) {
      if (signalling) {
        frame.fill(x, y + boss.clock() % 8, 1, 8, Palette.PINK);
      } else {
        frame.draw(beam, x - beam.width / 2, y);
      }
    }
  }
}
