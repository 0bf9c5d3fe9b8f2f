package tricade.blaster.view;

import tricade.blaster.BlasterWorld;
import tricade.blaster.Ship;
import tricade.core.Rng;
import tricade.gfx.Bitmap;
import tricade.gfx.Frame;
import tricade.gfx.Palette;
import tricade.gfx.PixelFont;
import tricade.gfx.Sprite;
import tricade.gfx.SpriteSheet;
import tricade.shipped.ShippedTitles;
import tricade.ui.Widgets;

/**
 * The flight home after the last stage: the stars rush by, a planet rises, and the story is told.
 */
final class Ending {

  private static final int TICKS_A_LINE = 80;
  private static final int FADE_TICKS = 40;

  private static final int BURNS_AT = 50;
  private static final int BREAKS_AT = 170;
  private static final int GONE_AT = 440;

  private Ending() {}

  static void draw(Frame frame, BlasterWorld world, Starfield starfield, int age) {
    int time = world.endingAge();
    starfield.drawSky(frame, 1);
    int homecoming = Math.max(0, time - (BlasterWorld.ENDING_TICKS - 200));
    boolean fromFortress =
        world.stages().get(world.stages().size() - 1).heading().place().equals("fortress");
    frame.drawCentred(
        BlasterArt.SHEET.still("planet.1"),
        Widgets.CENTRE,
        Math.min(70, fromFortress ? time / 2 - 240 : time / 5 - 60));
    if (fromFortress) {
      drawFortressFalling(frame, time);
    }
    for (Ship ship : world.battle().ships()) {
      double sway = Math.sin(time * 0.02 + 2 * ship.player()) * (200 - homecoming) / 200;
      int x = Widgets.CENTRE + (int) (46 * sway);
      int y = Math.max(310, 390 - time) - homecoming * homecoming / 175;
      frame.drawCentred(BlasterArt.SHEET.get("ship.flame").looped(age), x, y + 15);
      frame.drawCentred(
          BlasterArt.ship(ship.player(), ShipSkin.ALL.in(frame), Ship.Tint.NONE)
              .part(0.5 + 0.35 * Math.cos(time * 0.02 + 2 * ship.player())),
          x,
          y);
      new ShipPainter(frame, world.battle(), age, false).drawFittings(ship, x, y);
    }
    if (homecoming < 90) {
      int y = 190;
      for (String line :
          world.story().subList(0, Math.min(world.story().size(), time / TICKS_A_LINE))) {
        y =
            2
                + PixelFont.centred(
                    frame,
                    PixelFont.wrap(ShippedTitles.shown(line), Frame.WIDTH - 16),
                    Widgets.CENTRE,
                    y,
                    Palette.CREAM);
      }
    }
    if (time < FADE_TICKS) {
      frame.fillTranslucent(Frame.ALL, Palette.BLACK, 256 - 256 * time / FADE_TICKS);
    }
  }

  /** It catches fire, blows up, and its four pieces drift apart into the dark. */
  private static void drawFortressFalling(Frame frame, int time) {
    SpriteSheet art = SpriteSheet.named("ending");
    int y = 100;
    int apart = time - BREAKS_AT;
    if (apart < 0) {
      frame.drawCentred(
          art.get(time < BURNS_AT ? "fortress.whole" : "fortress.burning").looped(time),
          Widgets.CENTRE + (time < BURNS_AT ? 0 : time / 2 % 3 - 1),
          y);
    }
    for (int piece = 0; piece < 4 && apart >= 0 && time < GONE_AT; piece++) {
      Bitmap image = art.still("fortress.piece." + (piece + 1));
      int left =
          Widgets.CENTRE
              - image.width / 2
              + (int) ((piece % 2 * 2 - 1) * (6 * Math.sqrt(apart) + apart * apart / 240.0));
      int top = y - image.height / 2 + (int) ((piece < 2 ? -2.5 : 2.5) * Math.sqrt(apart));
      frame.draw(image, left, top);
      frame.stamp(image, left, top, Palette.BLACK, 220 * apart / (GONE_AT - BREAKS_AT));
    }
    Sprite blast = BlasterArt.get("blast.big");
    Rng places = new Rng(3);
    for (int begins = 10; begins < BREAKS_AT + 60; begins += begins < BREAKS_AT - 20 ? 12 : 3) {
      int blastX = Widgets.CENTRE + places.below(190) - 95;
      int blastY = y + places.below(110) - 55;
      if (time >= begins && time < begins + blast.duration()) {
        frame.drawCentred(blast.looped(time - begins), blastX, blastY);
      }
    }
    if (apart >= 0 && apart < 40) {
      frame.fillTranslucent(Frame.ALL, Palette.CREAM, 120 - 3 * apart);
      frame.ring(Widgets.CENTRE, y, 12 * apart, Palette.WHITE);
    }
  }
}
