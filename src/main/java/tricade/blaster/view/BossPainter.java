package tricade.blaster.view;

import tricade.blaster.Boss;
import tricade.core.Ids;
import tricade.gfx.Bitmap;
import tricade.gfx.Box;
import tricade.gfx.Frame;
import tricade.gfx.Palette;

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

  void draw(Frame frame, Boss boss) {
    int x = Frame.art(boss.x());
    int y = Frame.art(boss.y());
    boolean signalling = boss.stance() == Boss.Stance.WINDING_UP;
    if (boss.threatens(Boss.Attack.BEAM)) {
      drawBeam(frame, boss, x, y + 34, signalling);
    }
    if (boss.threatens(Boss.Attack.LUNGE) && signalling) {
      frame.ring(Frame.art(boss.markX()), Frame.art(boss.markY()), 39, Palette.RED);
      frame.ring(
          Frame.art(boss.markX()),
          Frame.art(boss.markY()),
          39 * boss.clock() / Boss.WINDUP_TICKS,
          Palette.PINK);
    }
    frame.drawCentred(pose(boss), x + (signalling ? boss.clock() / 2 % 2 : 0), y);
  }

  private Bitmap pose(Boss boss) {
    String name = Ids.of(boss.kind());
    return switch (boss.stance()) {
      case WINDING_UP ->
          BlasterArt.SHEET.get(name + ".windup").part((double) boss.clock() / Boss.WINDUP_TICKS);
      case ATTACKING -> BlasterArt.SHEET.get(name + ".attack").looped(boss.clock());
      case ARRIVING, ROAMING ->
          sinceFlinch < FLINCH_TICKS
              ? BlasterArt.SHEET.get(name + ".hurt").part((double) sinceFlinch / FLINCH_TICKS)
              : BlasterArt.enemy(boss.kind(), 0).looped(boss.age());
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
