package tricade.screen.run;

import static tricade.language.Messages.tr;

import tricade.gfx.Box;
import tricade.gfx.Frame;
import tricade.gfx.Palette;
import tricade.gfx.PixelFont;
import tricade.play.replay.Race;
import tricade.ui.Widgets;

/** The lead in a race, in the bottom left corner, which no game plays in. */
final class RacePlate {
  private RacePlate() {}

  static void draw(Frame frame, Race race) {
    int lead = race.lead();
    String name = PixelFont.fit(nameOf(race), 76);
    String figure = (lead > 0 ? "▲ +" : lead < 0 ? "▼ " : "") + Widgets.number(lead);
    int width = Math.max(PixelFont.width(name), PixelFont.width(figure)) + 10;
    Box box = new Box(2, Frame.HEIGHT - 28, width, 26);
    frame.fillTranslucent(box, Palette.NIGHT, 190);
    frame.border(box, race.rivalFinished() ? Palette.WHITE : Palette.STEEL);
    PixelFont.centred(frame, name, box.centreX(), box.y(), Palette.SKY);
    PixelFont.centred(
        frame,
        figure,
        box.centreX(),
        box.y() + 11,
        lead > 0 ? Palette.GREEN : lead < 0 ? Palette.ORANGE : Palette.WHITE);
  }

  static String nameOf(Race race) {
    return race.rivalName().isEmpty() ? tr("RIVAL") : race.rivalName();
  }
}
