package tricade.blaster.view;

import tricade.blaster.BlasterWorld;
import tricade.blaster.Mission;
import tricade.blaster.MissionRun;
import tricade.blaster.Ship;
import tricade.core.Ticks;
import tricade.gfx.Box;
import tricade.gfx.Frame;
import tricade.gfx.Palette;
import tricade.gfx.PixelFont;
import tricade.ui.Widgets;

/** The bar along the top: lives, progress, what is acting on the ship, and the score. */
final class BlasterHud {
  private static final Box BAR = new Box(0, 0, Frame.WIDTH, 27);

  private BlasterHud() {}

  static void draw(Frame frame, BlasterWorld world, int best) {
    MissionRun run = world.run();
    Mission mission = run.mission();
    frame.fillTranslucent(BAR, Palette.NIGHT, 215);
    frame.fill(0, BAR.bottom(), Frame.WIDTH, 1, Palette.STEEL);
    frame.draw(BlasterArt.SHEET.still("ship.icon"), 10, 15);
    PixelFont.left(frame, "LIVES", 8, 1, Palette.RED);
    PixelFont.left(frame, "×" + run.ship().lives(), 22, 12, Palette.WHITE);
    Widgets.caption(
        frame,
        mission.stunLimit() == 0 ? "WAVE" : "LEVEL",
        Integer.toString(mission.number()),
        80,
        1);
    Widgets.caption(frame, "KILLS", outOf(run.kills(), mission.killTarget()), 140, 1);
    Widgets.caption(frame, "TO COME", Integer.toString(run.spawner().toCome()), 206, 1);
    Widgets.caption(frame, "STUNS", outOf(run.stuns(), mission.stunLimit()), 272, 1);
    drawTimers(frame, run.ship());
    Widgets.caption(frame, "BEST", Integer.toString(Math.max(best, world.score())), 552, 1);
    Widgets.caption(frame, "SCORE", Integer.toString(world.score()), 610, 1);
    run.boss()
        .ifPresent(
            boss -> {
              PixelFont.right(frame, boss.kind().name(), 232, 29, Palette.PINK);
              Widgets.gauge(frame, new Box(240, 33, 200, 5), boss.health(), Palette.RED);
            });
  }

  private static void drawTimers(Frame frame, Ship ship) {
    ship.power()
        .ifPresent(
            power ->
                timer(
                    frame,
                    312,
                    110,
                    power.name(),
                    ship.powerTicks(),
                    Ship.POWER_TICKS,
                    BlasterArt.colour(power)));
    if (ship.stunTicks() > 0) {
      timer(frame, 434, 78, "STUNNED", ship.stunTicks(), Ship.STUN_TICKS, Palette.PINK);
    }
  }

  private static void timer(
      Frame frame, int x, int width, String name, int ticks, int full, int colour) {
    PixelFont.left(frame, name, x, 1, colour);
    PixelFont.right(
        frame, Integer.toString(Ticks.wholeSeconds(ticks)), x + width, 1, Palette.WHITE);
    Widgets.gauge(frame, new Box(x, 17, width, 4), (double) ticks / full, colour);
  }

  private static String outOf(int count, int limit) {
    return limit == 0 ? Integer.toString(count) : count + " / " + limit;
  }
}
