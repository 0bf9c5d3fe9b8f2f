package tricade.blaster.view;

import tricade.blaster.BlasterWorld;
import tricade.blaster.Ship;
import tricade.gfx.Frame;
import tricade.gfx.Palette;
import tricade.gfx.PixelFont;
import tricade.ui.Widgets;

/**
 * The flight home after the last stage: the stars rush by, a planet rises, and the story is told.
 */
final class Ending {

  private static final int TICKS_A_LINE = 80;
  private static final int FADE_TICKS = 40;

  private Ending() {}

  static void draw(Frame frame, BlasterWorld world, Starfield starfield, int age) {
    int time = world.endingAge();
    starfield.drawSky(frame, 1);
    int homecoming = Math.max(0, time - (BlasterWorld.ENDING_TICKS - 200));
    frame.drawCentred(
        BlasterArt.SHEET.still("planet.1"), Widgets.CENTRE, Math.min(70, time / 5 - 60));
    for (Ship ship : world.battle().ships()) {
      double sway = Math.sin(time * 0.02 + 2 * ship.player()) * (200 - homecoming) / 200;
      int x = Widgets.CENTRE + (int) (46 * sway);
      int y = Math.max(300, 390 - time) - homecoming * homecoming / 175;
      frame.drawCentred(BlasterArt.SHEET.get("ship.flame").looped(age), x, y + 15);
      frame.drawCentred(
          BlasterArt.ship(ship.player(), Ship.Tint.NONE)
              .part(0.5 + 0.35 * Math.cos(time * 0.02 + 2 * ship.player())),
          x,
          y);
    }
    if (homecoming < 90) {
      int y = 140;
      for (String line :
          world.story().subList(0, Math.min(world.story().size(), time / TICKS_A_LINE))) {
        y =
            2
                + PixelFont.centred(
                    frame,
                    PixelFont.wrap(line, Frame.WIDTH - 16),
                    Widgets.CENTRE,
                    y,
                    Palette.CREAM);
      }
    }
    if (time < FADE_TICKS) {
      frame.fillTranslucent(Frame.ALL, Palette.BLACK, 256 - 256 * time / FADE_TICKS);
    }
  }
}
