package tricade.screen.replay;

import static tricade.language.Messages.tr;

import java.util.List;
import tricade.core.Text;
import tricade.gfx.Box;
import tricade.gfx.Frame;
import tricade.gfx.Palette;
import tricade.gfx.PixelFont;
import tricade.screen.controls.Bindings;
import tricade.ui.Button;
import tricade.ui.Widgets;

/** The panel over a replay that tells how far its GIF is, and then what came of it. */
final class GifPanel {
  private static final int TEXT_WIDTH = 500;
  private static final int MOST_LINES = 6;

  private GifPanel() {}

  static void drawProgress(Frame frame, double progress, Bindings bindings) {
    Box panel = Box.around(Widgets.CENTRE, Frame.HEIGHT / 2, 260, 66);
    Widgets.panel(frame, panel, Palette.YELLOW);
    PixelFont.centred(frame, tr("WRITING THE GIF"), Widgets.CENTRE, panel.y() + 8, Palette.WHITE);
    Widgets.gauge(frame, new Box(panel.x() + 20, panel.y() + 29, 220, 6), progress, Palette.YELLOW);
    PixelFont.centred(
        frame, bindings.prompt(tr("{back} cancels")), Widgets.CENTRE, panel.y() + 44, Palette.GREY);
  }

  static void drawReport(Frame frame, List<String> report) {
    List<String> lines =
        report.stream()
            .flatMap(text -> PixelFont.wrap(Text.oneLine(text), TEXT_WIDTH, MOST_LINES).stream())
            .toList();
    Box panel =
        Box.around(
            Widgets.CENTRE,
            Frame.HEIGHT / 2,
            Math.max(260, PixelFont.width(lines) + 32),
            50 + lines.size() * PixelFont.LINE);
    Widgets.panel(frame, panel, Palette.YELLOW);
    PixelFont.centred(frame, lines, Widgets.CENTRE, panel.y() + 10, Palette.CREAM);
    Widgets.button(
        frame,
        Box.around(Widgets.CENTRE, panel.bottom() - 19, 90, Button.HEIGHT),
        tr("OK"),
        true,
        true);
  }
}
