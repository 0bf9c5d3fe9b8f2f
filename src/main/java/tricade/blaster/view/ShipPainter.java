package tricade.blaster.view;

import tricade.blaster.Battle;
import tricade.blaster.Fittings;
import tricade.blaster.Ship;
import tricade.blaster.mode.Fitting;
import tricade.core.Ids;
import tricade.core.Ticks;
import tricade.gfx.Bitmap;
import tricade.gfx.Frame;
import tricade.gfx.Palette;
import tricade.ui.ReturnMark;
import tricade.ui.Widgets;

/** Draws a ship with all that is fitted to it, and all that is acting on it. */
record ShipPainter(Frame frame, Battle battle, int age, boolean shadows) {
  void draw(Ship ship, Bitmap image, int lift) {
    int x = Frame.art(ship.x());
    int y = Frame.art(ship.y()) - lift;
    if (shadows) {
      FieldPainter.drawShadow(frame, image, x, y, 12);
    }
    frame.drawCentred(BlasterArt.SHEET.get("ship.flame").looped(age), x, y + 15);
    frame.drawCentred(image, x, y);
    drawFittings(ship, x, y);
    if (ship.justFired() && ship.weaponLevel() >= BlasterArt.LEVEL_OF_BIG_SHOTS) {
      frame.drawCentred(BlasterArt.get("muzzle").looped(age), x, y - 18);
    }
    ship.sinceReturn()
        .ifPresent(
            since ->
                ReturnMark.draw(frame, x, y + 2, 18, since, Widgets.playerColour(ship.player())));
    if (ship.focused()) {
      frame.stamp(image, x - image.width / 2, y - image.height / 2, Palette.NIGHT, 140);
      frame.ring(x, y, 4, Palette.WHITE);
      drawCircling(x, y, 13, 13, 6, age * 0.05, Palette.CYAN);
    }
    if (battle.rules().arms().grow()) {
      frame.drawCentred(BlasterArt.core().looped(age), x, y);
    }
    // The shield stutters as it runs out.
    if (ship.invincible() && (ship.powerTicks() > Ticks.of(2) || age / 8 % 2 == 0)) {
      frame.drawCentred(BlasterArt.SHEET.get("shield").looped(age), x, y);
    }
    if (ship.stunTicks() > 0) {
      drawCircling(x, y - 10, 15, 5, 3, age * 0.12, Palette.GREEN);
    }
  }

  void drawFittings(Ship ship, int x, int y) {
    ship.fittings().all().forEach(fitting -> draw(fitting, ship, x, y));
  }

  private void draw(Fitting fitting, Ship ship, int x, int y) {
    Fittings fittings = ship.fittings();
    switch (fitting) {
      case WINGMEN -> {
        for (int side = -1; side <= 1; side += 2) {
          frame.drawCentred(
              BlasterArt.get("wingman").looped(age),
              x + side * Frame.art(Fittings.wingmanX(ship)),
              y + Frame.art(Fittings.WINGMAN_Y));
        }
      }
      case ORBITER ->
          frame.drawCentred(
              BlasterArt.get("orbiter").looped(age),
              x + Frame.art(fittings.orbiterX()),
              y + Frame.art(fittings.orbiterY()));
      default -> frame.drawCentred(BlasterArt.get("fitting." + Ids.of(fitting)).looped(age), x, y);
    }
    if (fitting == Fitting.SHIELD && fittings.shielded()) {
      frame.drawCentred(BlasterArt.get("shield.ready").looped(age), x, y);
    } else if (fitting == Fitting.OVERDRIVE && fittings.inOverdrive()) {
      drawCircling(x, y, 17, 17, 4, age * 0.3, Palette.YELLOW);
    }
  }

  private void drawCircling(
      int x, int y, int across, int down, int motes, double turned, int colour) {
    for (int mote = 0; mote < motes; mote++) {
      double angle = turned + mote * 2 * Math.PI / motes;
      frame.ring(
          x + (int) Math.round(across * Math.cos(angle)),
          y + (int) Math.round(down * Math.sin(angle)),
          1,
          colour);
    }
  }
}
