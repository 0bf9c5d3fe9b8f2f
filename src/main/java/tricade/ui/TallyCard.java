package tricade.ui;

import java.util.List;
import tricade.core.Medal;
import tricade.gfx.Box;
import tricade.gfx.Frame;
import tricade.gfx.Palette;
import tricade.gfx.PixelFont;

/** The card that counts up a cleared stage, a row at a time, and then shows its medal. */
public record TallyCard(String title, List<Row> rows, Medal medal, String note) {
  private static final int TICKS_A_ROW = 22;

  /** What was counted, how it came out, and what it pays; nothing is shown for zero. */
  public record Row(String label, String value, int bonus) {}

  public void draw(Frame frame, int age, int colour) {
    if (age < 0) {
      return;
    }
    Box panel = Box.around(Widgets.CENTRE, 150, 340, 72 + 15 * rows.size());
    Widgets.panel(frame, panel, colour);
    PixelFont.heading(frame, title, Widgets.CENTRE, panel.y() + 6, colour);
    for (int i = 0; i < Math.min(rows.size(), age / TICKS_A_ROW); i++) {
      Row row = rows.get(i);
      int y = panel.y() + 40 + 15 * i;
      PixelFont.left(frame, row.label(), panel.x() + 16, y, Palette.RED);
      PixelFont.right(frame, row.value(), panel.x() + 190, y, Palette.WHITE);
      PixelFont.right(
          frame, row.bonus() > 0 ? "+" + row.bonus() : "", panel.x() + 248, y, Palette.YELLOW);
    }
    if (age > TICKS_A_ROW * (rows.size() + 1)) {
      frame.drawCentred(Widgets.largeMedal(medal, age), panel.right() - 44, panel.centreY() - 2);
      PixelFont.centred(
          frame, medal.name(), panel.right() - 44, panel.centreY() + 16, Palette.CREAM);
      PixelFont.centred(frame, note, Widgets.CENTRE, panel.bottom() - 21, Palette.SKY);
    }
  }
}
