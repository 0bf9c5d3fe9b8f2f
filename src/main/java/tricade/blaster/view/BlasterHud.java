package tricade.blaster.view;

import java.util.List;
import tricade.blaster.Battle;
import tricade.blaster.BlasterWorld;
import tricade.blaster.Boss;
import tricade.blaster.Ship;
import tricade.blaster.Spawner;
import tricade.blaster.StageRun;
import tricade.blaster.Tally;
import tricade.blaster.mode.Mission;
import tricade.blaster.stage.BossDesign;
import tricade.core.Ids;
import tricade.core.Ticks;
import tricade.gfx.Box;
import tricade.gfx.Frame;
import tricade.gfx.Palette;
import tricade.gfx.PixelFont;
import tricade.ui.Widgets;

/** The bar along the top: lives, progress, each ship's arms, the boss's health and the score. */
final class BlasterHud {
  private static final Box BAR = new Box(0, 0, Frame.WIDTH, 28);

  private BlasterHud() {}

  static void draw(Frame frame, BlasterWorld world, int best) {
    Battle battle = world.battle();
    List<Ship> ships = battle.ships();
    frame.fillTranslucent(BAR, Palette.NIGHT, 225);
    frame.fill(0, BAR.bottom(), Frame.WIDTH, 1, Palette.STEEL);
    frame.draw(BlasterArt.SHEET.still("ship.icon"), 10, 14);
    PixelFont.left(frame, "LIVES", 8, 0, Palette.RED);
    PixelFont.left(frame, "×" + battle.lives(), 22, 11, Palette.WHITE);
    Widgets.caption(
        frame,
        BlasterGame.levelLabel(world.mode()),
        Integer.toString(world.director().level()),
        76,
        0);
    if (battle.rules().arms().grow()) {
      Widgets.caption(frame, "CHAIN", Integer.toString(battle.chain()), 126, 0);
      ships.forEach(
          ship ->
              drawArms(
                  frame,
                  ship,
                  battle.rules().arms().armoury().topLevel(),
                  160 + 178 * ship.player(),
                  ships.size() > 1));
    } else if (world.director() instanceof Spawner spawner) {
      drawMission(frame, spawner, battle.tally());
    }
    if (ships.size() == 1) {
      drawTimers(frame, ships.get(0));
    }
    Widgets.caption(frame, "BEST", Integer.toString(Math.max(best, battle.score())), 548, 0);
    Widgets.caption(frame, "SCORE", Integer.toString(battle.score()), 608, 0);
    Box line = new Box(4, BAR.bottom() - 3, Frame.WIDTH - 8, 2);
    if (battle.boss().isPresent()) {
      drawBoss(
          frame, battle.boss().get(), new Box(line.x(), line.y() - 1, line.width(), 3), battle);
    } else if (world.director() instanceof StageRun run) {
      Widgets.gauge(frame, line, run.progress(), Palette.TEAL);
      run.checkpoints()
          .forEach(
              at ->
                  frame.fill(
                      line.x() + (int) (at * line.width()), line.y() - 1, 2, 4, Palette.GREEN));
    }
  }

  /** Across the middle of the bar, where it hides no play. */
  static void drawWarning(Frame frame, BossDesign boss, int age) {
    Box strip = new Box(152, 1, 366, 22);
    frame.fill(strip, Palette.BLACK);
    for (int y = strip.y() + 2; y < strip.bottom() - 2; y++) {
      for (int x = strip.x(); x < strip.right(); x++) {
        if ((x + y + age / 2) / 8 % 2 == 0) {
          frame.plot(x, y, Palette.YELLOW);
        }
      }
    }
    String text =
        PixelFont.fit("WARNING: " + Widgets.capitals(Ids.label(boss.id())), strip.width() - 48);
    frame.fill(
        Box.around(strip.centreX(), strip.centreY(), PixelFont.width(text) + 24, strip.height()),
        Palette.BLACK);
    PixelFont.centred(frame, text, strip.centreX(), strip.y() + 4, Palette.WHITE);
  }

  /**
   * Its health, with a mark for each phase; and, where there is room, its attack and what a kill
   * would pay.
   */
  private static void drawBoss(Frame frame, Boss boss, Box line, Battle battle) {
    Widgets.gauge(frame, line, boss.health(), boss.armoured() ? Palette.SILVER : Palette.RED);
    int phases =
        (int) boss.design().fight().phases().stream().filter(phase -> !phase.exposed()).count();
    for (int phase = 1; phase < phases; phase++) {
      frame.fill(line.x() + line.width() * phase / phases, line.y() - 1, 2, 5, Palette.YELLOW);
    }
    if (battle.rules().bosses().duels()
        && battle.ships().size() == 1
        && battle.ships().get(0).power().isEmpty()
        && battle.ships().get(0).stunTicks() == 0) {
      Widgets.caption(
          frame,
          "ATTACK",
          PixelFont.fit(boss.attackName().map(Ids::label).orElse("-"), 130),
          356,
          0);
      Widgets.caption(frame, "BONUS", Integer.toString(boss.quickBonus()), 468, 0);
    }
  }

  private static void drawMission(Frame frame, Spawner spawner, Tally tally) {
    Mission mission = spawner.mission();
    Widgets.caption(frame, "KILLS", tally.kills() + " / " + mission.killTarget(), 130, 0);
    Widgets.caption(frame, "TO COME", Integer.toString(spawner.toCome()), 190, 0);
    Widgets.caption(
        frame, "STUNS", Math.max(0, mission.stunLimit() - 1 - tally.stuns()) + " to spare", 262, 0);
  }

  private static void drawArms(Frame frame, Ship ship, int topLevel, int x, boolean team) {
    PixelFont.left(
        frame,
        ship.weapon().name(),
        x,
        0,
        team ? Widgets.playerColour(ship.player()) : Palette.RED);
    frame.drawCentred(BlasterArt.get("icon." + Ids.of(ship.weapon())).still(), x + 4, 17);
    for (int level = 1; level <= topLevel; level++) {
      Widgets.gauge(
          frame,
          new Box(x + 12 + 42 * (level - 1) / topLevel, 15, 42 / topLevel - 3, 5),
          level <= ship.weaponLevel() ? 1 : 0,
          Palette.GREEN);
    }
    PixelFont.left(
        frame, "BOMBS", x + 62, 0, team ? Widgets.playerColour(ship.player()) : Palette.RED);
    frame.drawCentred(BlasterArt.VOYAGE.still("icon.bomb"), x + 68, 17);
    PixelFont.left(frame, "×" + ship.bombs(), x + 76, 11, Palette.WHITE);
    if (team) {
      Widgets.playerScore(frame, ship.player(), ship.score(), x + 136, 0);
    }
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
    PixelFont.left(frame, name, x, 0, colour);
    PixelFont.right(
        frame, Integer.toString(Ticks.wholeSeconds(ticks)), x + width, 0, Palette.WHITE);
    Widgets.gauge(frame, new Box(x, 15, width, 4), (double) ticks / full, colour);
  }
}
