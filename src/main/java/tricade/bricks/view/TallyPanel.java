package tricade.bricks.view;

import org.jspecify.annotations.Nullable;
import tricade.bricks.level.Brick;
import tricade.core.LevelResult;
import tricade.core.Numbers;
import tricade.core.Ticks;
import tricade.gfx.Bitmap;
import tricade.gfx.Box;
import tricade.gfx.Frame;
import tricade.gfx.Palette;
import tricade.gfx.Particles;
import tricade.gfx.PixelFont;
import tricade.ui.Widgets;

/**
 * What a cleared round earned, in the side panel, since the next round is already in the field. The
 * last brick bursts there, large, and leaves the medal.
 */
final class TallyPanel {
  private static final int SHOWN_TICKS = Ticks.of(9);
  private static final int BURST_AT = 22;
  private static final int MEDAL_AT = 40;

  /** The window in which the brick bursts; it is shown at twice this size. */
  private final Bitmap window = new Bitmap(48, 23);

  private final Particles sparks = new Particles();
  private Bitmap lastBroken = BricksArt.brick(Brick.WHITE).still();
  private int colour = Palette.WHITE;
  private boolean record;
  private @Nullable LevelResult result;
  private int age = SHOWN_TICKS;

  /** The brick or boss that has just gone. */
  void noteBroken(Bitmap picture, int itsColour) {
    if (age >= BURST_AT) {
      lastBroken = picture;
      colour = itsColour;
    }
  }

  void noteRecord() {
    record = true;
  }

  void show(LevelResult cleared) {
    result = cleared;
    age = 0;
    record = false;
  }

  void tick() {
    sparks.tick();
    if (++age == BURST_AT) {
      sparks.play(BricksArt.SHEET.get("brick.blast"), window.width / 2.0, window.height / 2.0);
      sparks.burst(window.width / 2.0, window.height / 2.0, 60, colour, 1.1, 0.02);
    }
  }

  void draw(Frame frame, Box box) {
    if (result == null || age >= SHOWN_TICKS) {
      return;
    }
    Widgets.panel(frame, box, Palette.YELLOW);
    PixelFont.centred(
        frame,
        record && age >= MEDAL_AT && age / 60 % 2 == 1
            ? "★ NEW BEST ★"
            : "ROUND " + result.level() + " CLEAR",
        box.centreX(),
        box.y() + 3,
        Palette.YELLOW);
    window.clear(Palette.BLACK);
    if (age < BURST_AT) {
      window.drawCentred(lastBroken, window.width / 2 + age / 2 % 2, window.height / 2);
    }
    sparks.draw(window);
    for (int i = 0; i < window.pixels.length; i++) {
      frame.fill(
          box.centreX() - window.width + 2 * (i % window.width),
          box.y() + 18 + 2 * (i / window.width),
          2,
          2,
          window.pixels[i]);
    }
    if (age >= MEDAL_AT) {
      frame.drawCentred(
          Widgets.largeMedal(result.medal(), age),
          box.centreX(),
          box.y() + 41 - Math.max(0, MEDAL_AT + 4 - age));
    }
    line(frame, box, 0, "TIME", result.ticks() == 0 ? "-" : Ticks.clock(result.ticks()));
    line(frame, box, 1, "COMBO", "×" + result.feat());
    line(frame, box, 2, "BONUS", "+" + Numbers.clamp(6 * (age - MEDAL_AT - 20), 0, result.bonus()));
  }

  private void line(Frame frame, Box box, int row, String label, String value) {
    if (age >= MEDAL_AT + 10 * row) {
      PixelFont.left(frame, label, box.x() + 7, box.y() + 67 + row * PixelFont.LINE, Palette.RED);
      PixelFont.right(
          frame, value, box.right() - 7, box.y() + 67 + row * PixelFont.LINE, Palette.WHITE);
    }
  }
}
