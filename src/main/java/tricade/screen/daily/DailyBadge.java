package tricade.screen.daily;

import static tricade.language.Messages.tr;

import java.time.LocalDate;
import tricade.gfx.Box;
import tricade.gfx.Frame;
import tricade.gfx.Palette;
import tricade.gfx.PixelFont;
import tricade.play.Daily;
import tricade.play.record.DailyHistory;

/** The line below a game's card on the menu: whether today's run is done, and the streak. */
public record DailyBadge(DailyHistory history) {
  public void draw(Frame frame, int centreX, int y) {
    LocalDate today = Daily.today();
    boolean done = history.playedOnTime(today);
    int streak = history.streak(today);
    String words =
        (done ? tr("Daily done") : tr("Daily open"))
            + (streak > 0 ? "  •  " + tr("streak %d", streak) : "");
    int width = PixelFont.width(words) + 13;
    frame.fillTranslucent(
        new Box(centreX - width / 2 - 4, y + 1, width + 8, 11), Palette.NIGHT, 220);
    frame.drawCentred(
        DailyScreen.SPRITES.still(done ? "done" : "open"), centreX - width / 2 + 4, y + 6);
    PixelFont.left(
        frame,
        words,
        centreX - width / 2 + 13,
        y,
        done ? Palette.GREEN : streak > 0 ? Palette.YELLOW : Palette.GREY);
  }
}
