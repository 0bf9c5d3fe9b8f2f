package tricade.screen.run;

import static tricade.language.Messages.tr;
import static tricade.language.Messages.trc;

import java.util.List;
import java.util.OptionalInt;
import tricade.gfx.Box;
import tricade.gfx.Frame;
import tricade.gfx.Palette;
import tricade.gfx.PixelFont;
import tricade.play.replay.Race;
import tricade.ui.Widgets;

/**
 * Whether the player is ahead in a race and by how much, and the score on which the rival finishes.
 */
final class RacePlate {
  private RacePlate() {}

  static void draw(Frame frame, Race race, Box box) {
    int lead = race.lead();
    String standing =
        // Translators: how the player stands in a race; the points follow.

        lead > 0 ? trc("race", "AHEAD") : lead < 0 ? trc("race", "BEHIND") : trc("race", "EVEN");
    String figure = (lead > 0 ? "▲ " : lead < 0 ? "▼ " : "") + Widgets.number(Math.abs(lead));
    int colour = lead > 0 ? Palette.GREEN : lead < 0 ? Palette.ORANGE : Palette.WHITE;
    String target = " " + scoreOf(race.finish());
    boolean oneLine = box.height() < 3 * PixelFont.LINE;
    String rival =
        PixelFont.fit(
                nameOf(race),
                (oneLine ? box.width() / 2 : box.width()) - 6 - PixelFont.width(target))
            + target;
    frame.fillTranslucent(box, Palette.NIGHT, 190);
    frame.border(box, race.rivalFinished() ? Palette.WHITE : Palette.STEEL);
    if (oneLine) {
      PixelFont.left(frame, standing + " " + figure, box.x() + 4, box.y() - 1, colour);
      PixelFont.right(frame, rival, box.right() - 4, box.y() - 1, Palette.SKY);
    } else {
      PixelFont.centred(frame, List.of(standing, figure), box.centreX(), box.y(), colour);
      PixelFont.centred(frame, rival, box.centreX(), box.y() + 23, Palette.SKY);
    }
  }

  static String scoreOf(Race.Points points) {
    OptionalInt conceded = points.conceded();
    return Widgets.number(points.own()) + (conceded.isPresent() ? "–" + conceded.getAsInt() : "");
  }

  static String nameOf(Race race) {
    return race.rivalName().isEmpty() ? tr("RIVAL") : race.rivalName();
  }
}
