package tricade.screen.run;

import static tricade.language.Messages.tr;

import tricade.gfx.Box;
import tricade.gfx.Frame;
import tricade.gfx.Palette;
import tricade.gfx.PixelFont;
import tricade.play.replay.Race;
import tricade.ui.Widgets;

/** The rival's name and the lead in a race. Its edge turns white once the rival has finished. */
final class RacePlate {
  private RacePlate() {}

  static void draw(Frame frame, Race race, Box box) {
    int lead = race.lead();
    String name = PixelFont.fit(nameOf(race), 76);
    String figure = (lead > 0 ? "▲ +" : lead < 0 ? "▼ " : "") + Widgets.number(lead);
    int colour = lead > 0 ? Palette.GREEN : lead < 0 ? Palette.ORANGE : Palette.WHITE;
    frame.fillTranslucent(box, Palette.NIGHT, 190);
    frame.border(box, race.rivalFinished() ? Palette.WHITE : Palette.STEEL);
    if (box.height() < 2 * PixelFont.LINE) {
      PixelFont.left(frame, name, box.x() + 4, box.y() - 1, Palette.SKY);
      PixelFont.right(frame, figure, box.right() - 4, box.y() - 1, colour);
    } else {
      PixelFont.centred(frame, name, box.centreX(), box.y(), Palette.SKY);
      PixelFont.centred(frame, figure, box.centreX(), box.y() + 11, colour);
    }
  }

  static String nameOf(Race race) {
    return race.rivalName().isEmpty() ? tr("RIVAL") : race.rivalName();
  }
}
