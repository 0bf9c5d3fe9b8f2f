package tricade.bricks.view;

import static java.util.Objects.requireNonNull;

import java.util.List;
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
 * What a cleared round earned: large in the open field, or in the side panel. The last brick bursts
 * there, and leaves the medal.
 */
final class TallyPanel {
  private static final int SHOWN_TICKS = Ticks.of(9);
  private static final int BURST_AT = 12;
  private static final int MEDAL_AT = 20;

  /** The window in which the brick bursts; it is shown at twice this size. */
  private final Bitmap window = new Bitmap(48, 23);

  private final Particles sparks = new Particles();
  private Bitmap lastBroken = BricksArt.brick(Brick.WHITE).still();
  private int colour = Palette.WHITE;
  private boolean record;
  private String label = "";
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

  /** The label says what a round is called. */
  void show(LevelResult cleared, String itsLabel) {
    label = itsLabel;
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
    PixelFont.centred(frame, title(), box.centreX(), box.y() + 3, Palette.YELLOW);
    drawWindow(frame, box.centreX(), box.y() + 41, false);

    line(frame, box, 0, "TIME", time(result));
    line(frame, box, 1, "COMBO", "×" + result.feat());
    line(frame, box, 2, "BONUS", bonus(result));
  }

  /** It stays for as long as it is drawn, between the next round's banner and the paddle. */
  void drawLarge(Frame frame) {
    if (result == null) {
      return;
    }
    Box box = new Box(Widgets.CENTRE - 148, 240 + Math.max(0, 8 - age), 296, 80);
    Widgets.panel(frame, box, Palette.YELLOW);
    drawWindow(frame, box.x() + 52, box.centreY(), true);
    int middle = box.x() + 196;
    PixelFont.heading(
        frame,
        PixelFont.width(title()) > 94 ? "CLEAR" : title(),
        middle,
        box.y() + 2,
        Palette.YELLOW);
    List<List<String>> figures =
        List.of(
            List.of("TIME", time(result)),
            List.of("COMBO", "×" + result.feat()),
            List.of("BONUS", bonus(result)));
    for (int i = 0; i < figures.size(); i++) {
      Widgets.caption(
          frame, figures.get(i).get(0), figures.get(i).get(1), middle + 60 * (i - 1), box.y() + 31);
    }
    PixelFont.centred(
        frame,
        switch (result.medal()) {
          case GOLD -> "GOLD: no life lost, within par";
          case SILVER -> "SILVER: no life lost";
          case BRONZE, NONE -> "BRONZE";
        },
        middle,
        box.y() + 61,
        Palette.CREAM);
  }

  private String title() {
    return record && age >= MEDAL_AT && age / 60 % 2 == 1
        ? "★ NEW BEST ★"
        : label + " " + requireNonNull(result).level() + " CLEAR";
  }

  private static String time(LevelResult cleared) {
    return cleared.ticks() == 0 ? "-" : Ticks.clock(cleared.ticks());
  }

  private String bonus(LevelResult cleared) {
    return "+" + Numbers.clamp(6 * (age - MEDAL_AT), 0, cleared.bonus());
  }

  private void drawWindow(Frame frame, int x, int y, boolean largeMedal) {
    window.clear(largeMedal ? 0 : Palette.BLACK);
    if (age < BURST_AT) {
      window.drawCentred(lastBroken, window.width / 2 + age / 2 % 2, window.height / 2);
    }
    sparks.draw(window);
    frame.drawCentred(window.doubled(), x, y);
    if (age >= MEDAL_AT) {
      Bitmap medal = Widgets.largeMedal(requireNonNull(result).medal(), age);
      frame.drawCentred(
          largeMedal ? medal.doubled() : medal, x, y - Math.max(0, MEDAL_AT + 4 - age));
    }
  }

  private void line(Frame frame, Box box, int row, String label, String value) {
    if (age >= MEDAL_AT + 10 * row) {
      PixelFont.left(frame, label, box.x() + 7, box.y() + 67 + row * PixelFont.LINE, Palette.RED);
      PixelFont.right(
          frame, value, box.right() - 7, box.y() + 67 + row * PixelFont.LINE, Palette.WHITE);
    }
  }
}
