package tricade.ui;

import static tricade.language.Messages.tr;

import java.util.List;
import tricade.core.Medal;
import tricade.core.Numbers;
import tricade.gfx.Box;
import tricade.gfx.Frame;
import tricade.gfx.Palette;
import tricade.gfx.PixelFont;

/** The card that counts up a cleared stage, a row at a time, and then shows its medal. */
public record TallyCard(String title, List<Row> rows, Medal medal, String note) {
  private static final int TICKS_A_ROW = 22;
  private static final int LEAST_WIDTH = 340;
  private static final int MARGIN = 16;

  /** What was counted, how it came out, and what it pays; nothing is shown for zero. */
  public record Row(String label, String value, int bonus) {}

  /** As a run shows it: with a new best announced, or without the medal if the run earns none. */
  public TallyCard asEarned(boolean withMedal, boolean newBest) {
    if (!withMedal) {
      return new TallyCard(title, rows, Medal.NONE, tr("This run earns no medal"));
    }
    return newBest
        ? new TallyCard(title, rows, medal, "★ " + tr("NEW BEST") + " ★  " + note)
        : this;
  }

  public void draw(Frame frame, int age, int colour) {
    if (age < 0) {
      return;
    }
    String medalName = medal == Medal.NONE ? "" : Widgets.capitals(medal.label().shown());
    int medalRoom = Math.max(88, PixelFont.width(medalName) + 20);
    int bonusRoom = 58;
    int rowRoom =
        rows.stream()
            .mapToInt(row -> PixelFont.width(row.label()) + 12 + PixelFont.width(row.value()))
            .max()
            .orElse(0);
    int width =
        Numbers.clamp(
            Math.max(
                MARGIN + rowRoom + bonusRoom + 4 + medalRoom,
                2 * (PixelFont.width(title) + MARGIN)),
            LEAST_WIDTH,
            Frame.WIDTH - 4 * Widgets.CORNER);
    List<String> notes = PixelFont.wrapEvenly(note, width - MARGIN);
    int moreNotes = Math.max(0, notes.size() - 1) * PixelFont.LINE;
    Box panel = Box.around(Widgets.CENTRE, 150, width, 72 + 15 * rows.size() + moreNotes);
    int bonusRight = panel.right() - medalRoom - 4;
    Widgets.panel(frame, panel, colour);
    PixelFont.heading(frame, title, Widgets.CENTRE, panel.y() + 6, colour, width - MARGIN);
    for (int i = 0; i < Math.min(rows.size(), age / TICKS_A_ROW); i++) {
      Row row = rows.get(i);
      int y = panel.y() + 40 + 15 * i;
      PixelFont.left(frame, row.label(), panel.x() + MARGIN, y, Palette.RED);
      PixelFont.right(frame, row.value(), bonusRight - bonusRoom, y, Palette.WHITE);
      PixelFont.right(
          frame, row.bonus() > 0 ? "+" + row.bonus() : "", bonusRight, y, Palette.YELLOW);
    }
    if (age > TICKS_A_ROW * (rows.size() + 1)) {
      int medalX = panel.right() - medalRoom / 2;
      int medalY = panel.centreY() - moreNotes / 2;
      frame.drawCentred(Widgets.largeMedal(medal, age), medalX, medalY - 2);
      PixelFont.centred(frame, medalName, medalX, medalY + 16, Palette.CREAM);
      PixelFont.centred(frame, notes, Widgets.CENTRE, panel.bottom() - 21 - moreNotes, Palette.SKY);
    }
  }
}
