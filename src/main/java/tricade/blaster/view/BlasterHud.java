package tricade.blaster.view;

import static tricade.language.Messages.tr;
import static tricade.language.Messages.trc;
import static tricade.language.Messages.trn;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import tricade.blaster.Battle;
import tricade.blaster.BlasterWorld;
import tricade.blaster.Boss;
import tricade.blaster.Ship;
import tricade.blaster.Spawner;
import tricade.blaster.StageRun;
import tricade.blaster.Tally;
import tricade.blaster.mode.Mission;
import tricade.blaster.mode.Weapon;
import tricade.blaster.stage.BossDesign;
import tricade.blaster.stage.Power;
import tricade.core.Ids;
import tricade.core.Ticks;
import tricade.gfx.Box;
import tricade.gfx.Frame;
import tricade.gfx.Palette;
import tricade.gfx.PixelFont;
import tricade.language.Labelled;
import tricade.shipped.ShippedNames;
import tricade.ui.Widgets;

/** The bar along the top: lives, progress, each ship's arms, the boss's health and the score. */
final class BlasterHud {
  static final Box BAR = new Box(0, 0, Frame.WIDTH, 28);

  private static final int SCORE_ROOM = PixelFont.width("0000000");
  private static final int FRACTION_ROOM = PixelFont.width("00 / 00");
  private static final int SECONDS_ROOM = 16;
  private static final int ATTACK_ROOM = 116;

  /** How much the bar says. A language with long words gets the first of these that fits. */
  private enum Detail {
    ALL,
    /** No label over an icon, no seconds over a gauge, and the stuns as a fraction. */
    TERSE,
    /** Likewise, and without the best score. */
    LEAST
  }

  private BlasterHud() {}

  static void draw(Frame frame, BlasterWorld world, int best) {
    Battle battle = world.battle();
    frame.fillTranslucent(BAR, Palette.NIGHT, 225);
    frame.fill(0, BAR.bottom(), Frame.WIDTH, 1, Palette.STEEL);
    List<BarCell> cells = cellsThatFit(frame, world, best);
    List<Box> places = BarCell.places(cells, BAR);
    for (int i = 0; i < cells.size(); i++) {
      cells.get(i).painter().accept(places.get(i));
    }
    Box line = new Box(4, BAR.bottom() - 3, Frame.WIDTH - 8, 2);
    if (battle.boss().isPresent()) {
      drawBoss(frame, battle.boss().get(), new Box(line.x(), line.y() - 1, line.width(), 3));
    } else if (world.director() instanceof StageRun run) {
      Widgets.gauge(frame, line, run.progress(), Palette.TEAL);
      run.checkpoints()
          .forEach(
              at ->
                  frame.fill(
                      line.x() + (int) (at * line.width()), line.y() - 1, 2, 4, Palette.GREEN));
    }
  }

  /** Over all but the first three and last two cells of the bar, where it hides no play. */
  static void drawWarning(Frame frame, BlasterWorld world, BossDesign boss, int age) {
    List<Box> places = BarCell.places(cellsThatFit(frame, world, 0), BAR);
    int left = places.get(3).x();
    Box strip = new Box(left, 1, places.get(places.size() - 2).x() - left, 22);
    frame.fill(strip, Palette.BLACK);
    for (int y = strip.y() + 2; y < strip.bottom() - 2; y++) {
      for (int x = strip.x(); x < strip.right(); x++) {
        if ((x + y + age / 2) / 8 % 2 == 0) {
          frame.plot(x, y, Palette.YELLOW);
        }
      }
    }
    String text =
        PixelFont.fit(
            tr("WARNING: %s", Widgets.capitals(ShippedNames.BOSSES.shown(boss.id()))),
            strip.width() - 48);
    frame.fill(
        Box.around(strip.centreX(), strip.centreY(), PixelFont.width(text) + 24, strip.height()),
        Palette.BLACK);
    PixelFont.centred(frame, text, strip.centreX(), strip.y() + 4, Palette.WHITE);
  }

  /** Its health, with a mark for each phase. */
  private static void drawBoss(Frame frame, Boss boss, Box line) {
    Widgets.gauge(frame, line, boss.health(), boss.armoured() ? Palette.SILVER : Palette.RED);
    int phases =
        (int) boss.design().fight().phases().stream().filter(phase -> !phase.exposed()).count();
    for (int phase = 1; phase < phases; phase++) {
      frame.fill(line.x() + line.width() * phase / phases, line.y() - 1, 2, 5, Palette.YELLOW);
    }
  }

  private static List<BarCell> cellsThatFit(Frame frame, BlasterWorld world, int best) {
    return Stream.of(Detail.ALL, Detail.TERSE)
        .map(detail -> cells(frame, world, best, detail))
        .filter(cells -> BarCell.allFit(cells, BAR))
        .findFirst()
        .orElseGet(() -> cells(frame, world, best, Detail.LEAST));
  }

  /** They depend on the mode and the language alone, so nothing moves during play. */
  private static List<BarCell> cells(Frame frame, BlasterWorld world, int best, Detail detail) {
    boolean terse = detail != Detail.ALL;
    Battle battle = world.battle();
    List<Ship> ships = battle.ships();
    List<BarCell> cells = new ArrayList<>();
    cells.add(lives(frame, battle.lives(), terse));
    cells.add(
        BarCell.caption(
            frame,
            48,
            BlasterGame.levelNoun(world.mode()).label().shown(),
            Integer.toString(world.director().level()),
            0));
    if (battle.rules().arms().grow()) {
      // Translators: whole formations shot down in a row. The bar is crowded: at most 8 letters.
      cells.add(BarCell.caption(frame, 52, tr("CHAIN"), Integer.toString(battle.chain()), 0));
      cells.add(BarCell.empty(8));
      for (Ship ship : ships) {
        int colour = ships.size() > 1 ? Widgets.playerColour(ship.player()) : Palette.RED;
        cells.add(weapon(frame, ship, battle.rules().arms().armoury().topLevel(), colour));
        cells.add(bombs(frame, ship, colour, terse));
        cells.add(
            ships.size() == 1
                ? BarCell.empty(36)
                : new BarCell(
                    52,
                    SCORE_ROOM + BarCell.GAP,
                    box ->
                        Widgets.playerScore(frame, ship.player(), ship.score(), box.centreX(), 0)));
        if (ships.size() > 1) {
          cells.add(BarCell.empty(17));
        }
      }
    } else if (world.director() instanceof Spawner spawner) {
      cells.addAll(mission(frame, spawner, battle.tally(), terse));
    }
    if (ships.size() == 1) {
      cells.addAll(passing(frame, battle, terse));
    }
    if (detail != Detail.LEAST) {
      cells.add(
          BarCell.caption(
              frame, 60, tr("BEST"), Integer.toString(Math.max(best, battle.score())), SCORE_ROOM));
    }
    cells.add(
        BarCell.caption(frame, 60, tr("SCORE"), Integer.toString(battle.score()), SCORE_ROOM));
    return cells;
  }

  private static BarCell lives(Frame frame, int lives, boolean terse) {
    String label = terse ? "" : tr("LIVES");
    return new BarCell(
        52,
        8 + Math.max(36, PixelFont.width(label)) + BarCell.GAP / 2,
        box -> {
          frame.draw(BlasterArt.SHEET.still("ship.icon"), box.x() + 10, 14);
          PixelFont.left(frame, label, box.x() + 8, 0, Palette.RED);
          PixelFont.left(frame, "×" + lives, box.x() + 22, 11, Palette.WHITE);
        });
  }

  private static List<BarCell> mission(Frame frame, Spawner spawner, Tally tally, boolean terse) {
    Mission mission = spawner.mission();
    int bearable = Math.max(0, mission.stunLimit() - 1);
    return List.of(
        BarCell.caption(
            frame, 60, tr("KILLS"), tally.kills() + " / " + mission.killTarget(), FRACTION_ROOM),
        // Translators: how many enemies have yet to appear.
        BarCell.caption(frame, 60, tr("TO COME"), Integer.toString(spawner.toCome()), 0),
        BarCell.caption(
            frame,
            86,
            tr("STUNS"),
            terse
                ? tally.stuns() + " / " + bearable
                : toSpare(Math.max(0, bearable - tally.stuns())),
            terse ? FRACTION_ROOM : PixelFont.width(toSpare(10))));
  }

  private static String toSpare(int stuns) {
    // Translators: how many more stuns the ship can take.
    return trn("%d to spare", "%d to spare", stuns);
  }

  private static BarCell weapon(Frame frame, Ship ship, int topLevel, int colour) {
    return new BarCell(
        62,
        Math.max(52, widest(Arrays.stream(Weapon.values()))) + BarCell.GAP,
        box -> {
          PixelFont.left(frame, name(ship.weapon()), box.x(), 0, colour);
          frame.drawCentred(
              BlasterArt.get("icon." + Ids.of(ship.weapon())).still(), box.x() + 4, 17);
          for (int level = 1; level <= topLevel; level++) {
            Widgets.gauge(
                frame,
                new Box(box.x() + 12 + 42 * (level - 1) / topLevel, 15, 42 / topLevel - 3, 5),
                level <= ship.weaponLevel() ? 1 : 0,
                Palette.GREEN);
          }
        });
  }

  private static BarCell bombs(Frame frame, Ship ship, int colour, boolean terse) {
    String label = terse ? "" : tr("BOMBS");
    return new BarCell(
        48,
        Math.max(28, PixelFont.width(label)) + BarCell.GAP,
        box -> {
          PixelFont.left(frame, label, box.x(), 0, colour);
          frame.drawCentred(BlasterArt.VOYAGE.still("icon.bomb"), box.x() + 6, 17);
          PixelFont.left(frame, "×" + ship.bombs(), box.x() + 14, 11, Palette.WHITE);
        });
  }

  /** A lone ship's timers; while it has none, a boss's attack and what a kill would pay. */
  private static List<BarCell> passing(Frame frame, Battle battle, boolean terse) {
    Ship ship = battle.ships().get(0);
    Optional<Boss> boss =
        battle
            .boss()
            .filter(
                fought ->
                    battle.rules().bosses().duels()
                        && ship.power().isEmpty()
                        && ship.stunTicks() == 0);
    String stunned = tr("STUNNED");
    String bonus = tr("BONUS");
    int secondsRoom = terse ? 0 : SECONDS_ROOM;
    int powerRoom =
        widest(battle.rules().arms().powers().stream().filter(Power::timed)) + secondsRoom;
    int stunRoom = Math.max(PixelFont.width(stunned) + secondsRoom, PixelFont.width(bonus));
    return List.of(
        new BarCell(
            122,
            Math.max(powerRoom, battle.rules().bosses().duels() ? ATTACK_ROOM : 0) + BarCell.GAP,
            box -> {
              ship.power()
                  .ifPresent(
                      power ->
                          timer(
                              frame,
                              box,
                              name(power),
                              ship.powerTicks(),
                              Ship.POWER_TICKS,
                              BlasterArt.colour(power)));
              boss.ifPresent(
                  fought ->
                      Widgets.caption(
                          frame,
                          trc("what a boss is doing", "ATTACK"),
                          PixelFont.fit(
                              fought.attackName().map(ShippedNames.ATTACKS::shown).orElse("-"),
                              box.width() - BarCell.GAP),
                          box.centreX(),
                          0));
            }),
        new BarCell(
            90,
            stunRoom + BarCell.GAP,
            box -> {
              if (ship.stunTicks() > 0) {
                timer(frame, box, stunned, ship.stunTicks(), Ship.STUN_TICKS, Palette.PINK);
              }
              boss.ifPresent(
                  fought ->
                      Widgets.caption(
                          frame, bonus, Integer.toString(fought.quickBonus()), box.centreX(), 0));
            }));
  }

  private static void timer(Frame frame, Box cell, String name, int ticks, int full, int colour) {
    Box gauge = new Box(cell.x() + BarCell.GAP / 2, 15, cell.width() - BarCell.GAP, 4);
    PixelFont.left(frame, name, gauge.x(), 0, colour);
    if (PixelFont.width(name) + SECONDS_ROOM <= gauge.width()) {
      PixelFont.right(
          frame, Integer.toString(Ticks.wholeSeconds(ticks)), gauge.right(), 0, Palette.WHITE);
    }
    Widgets.gauge(frame, gauge, (double) ticks / full, colour);
  }

  private static int widest(Stream<? extends Labelled> kinds) {
    return PixelFont.width(kinds.map(BlasterHud::name).toList());
  }

  private static String name(Labelled kind) {
    return Widgets.capitals(kind.label().shown());
  }
}
