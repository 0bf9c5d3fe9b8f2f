package tricade.blaster.view;

import tricade.blaster.Attack;
import tricade.blaster.Boss;
import tricade.core.Ids;
import tricade.gfx.Bitmap;
import tricade.gfx.Box;
import tricade.gfx.Frame;
import tricade.gfx.Palette;
import tricade.gfx.Sprite;

/** A boss in its stance, with the signs of the attack to come. */
final class BossPainter {
  private static final int FLINCH_TICKS = 6;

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
    if (boss.threatens(Attack.BEAM)) {
      drawBeam(frame, boss, x, Frame.art(boss.muzzleY()), signalling);
    }
    if (boss.threatens(Attack.LUNGE) && signalling) {
      frame.ring(Frame.art(boss.markX()), Frame.art(boss.markY()), 39, Palette.RED);
      frame.ring(
          Frame.art(boss.markX()),
          Frame.art(boss.markY()),
          39 * boss.clock() / Boss.WINDUP_TICKS,
          Palette.PINK);
    }
    int tremble = signalling ? boss.clock() / 2 % 2 : 0;
    Bitmap body = pose(boss);
    if (shadows) {
      FieldPainter.drawShadow(frame, body, x, y, boss.kind().onGround() ? 2 : 12);
    }
    frame.drawCentred(body, x + tremble, y);
    if (signalling && boss.isSetPiece()) {
      frame.ring(x, y, 4 + Boss.WINDUP_TICKS - boss.clock(), Palette.YELLOW);
    }
    for (Boss.Part part : boss.parts()) {
      Sprite sprite = BlasterArt.get(Ids.of(boss.kind()) + (part.whole() ? ".part" : ".stump"));
      FieldPainter.drawStruck(
          frame,
          sprite.looped(boss.age()),
          Frame.art(part.x()) + tremble,
          Frame.art(part.y()),
          part.sinceHit());
    }
  }

  private Bitmap pose(Boss boss) {
    String name = Ids.of(boss.kind());
    if (boss.isSetPiece()) {
      return BlasterArt.enemy(boss.kind(), 0, boss.age());
    }
    return switch (boss.stance()) {
      case WINDING_UP ->
          BlasterArt.get(name + ".windup").part((double) boss.clock() / Boss.WINDUP_TICKS);
      case ATTACKING -> BlasterArt.get(name + ".attack").looped(boss.clock());
      case ARRIVING, ROAMING, LEAVING ->
          sinceFlinch < FLINCH_TICKS
              ? BlasterArt.get(name + ".hurt").part((double) sinceFlinch / FLINCH_TICKS)
              : BlasterArt.enemy(boss.kind(), 0, boss.age());
    };
  }

  private static void drawBeam(Frame frame, Boss boss, int x, int top, boolean signalling) {
    Bitmap beam = BlasterArt.SHEET.get("beam").looped(boss.clock());
    if (signalling) {
      frame.fillTranslucent(
          new Box(x - beam.width / 2, top, beam.width, Frame.HEIGHT),
          Palette.RED,
          20 + boss.clock());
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
