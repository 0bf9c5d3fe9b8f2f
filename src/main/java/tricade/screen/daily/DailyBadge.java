package tricade.screen.daily;

import static tricade.language.Messages.tr;

import java.time.LocalDate;
import tricade.gfx.Box;
import tricade.gfx.Frame;
import tricade.gfx.Palette;
import tricade.gfx.PixelFont;
import tricade.play.Daily;
import tricade.play.record.DailyHistory;

/**
 * The line below a game's card on the menu: whether today's run is done, and the streak. It leads
 * to that run.
 */
public record DailyBadge(DailyHistory history) {
  public void draw(Frame frame, Box box, boolean focused) {
    int centreX = box.centreX();
    int y = box.y() - 1;
    LocalDate today = Daily.today();
    boolean done = history.playedOnTime(today);
    int streak = history.streak(today);
    String words =
        (done ? tr("Daily done") : tr("Daily open"))
            + (streak > 0 ? "  •  " + tr("streak %d", streak) : "");
    int width = PixelFont.width(words) + 13;
    Box plate = new Box(centreX - width / 2 - 4, box.y(), width + 8, box.height());
    frame.fillTranslucent(plate, focused ? Palette.MAROON : Palette.NIGHT, 220);
    if (focused) {
      frame.border(plate.grown(1), Palette.YELLOW);
    }
    frame.drawCentred(
        DailyScreen.SPRITES.still(done ? "done" : "open"), centreX - width / 2 + 4, y + 6);
    PixelFont.left(
        frame,
        words,
        centreX - width / 2 + 13,
        y,
        focused
            ? Palette.WHITE
            : done ? Palette.GREEN : streak > 0 ? Palette.YELLOW : Palette.GREY);
  }
}
