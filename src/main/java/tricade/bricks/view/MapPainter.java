package tricade.bricks.view;

import static tricade.language.Messages.tr;

import java.util.List;
import tricade.bricks.Totals;
import tricade.bricks.ascent.AscentMap;
import tricade.bricks.ascent.AscentWorld;
import tricade.bricks.ascent.Stop;
import tricade.bricks.level.BossKind;
import tricade.core.Choice;
import tricade.core.Controls;
import tricade.core.Ids;
import tricade.core.Numbers;
import tricade.gfx.Bitmap;
import tricade.gfx.Box;
import tricade.gfx.Frame;
import tricade.gfx.Palette;
import tricade.gfx.PixelFont;
import tricade.gfx.Sprite;
import tricade.gfx.SpriteSheet;
import tricade.ui.Widgets;

/** The map of an act of Ascent, from its foot up to its boss, and a card for each way on. */
final class MapPainter {
  private static final SpriteSheet SHEET = SpriteSheet.named("ascent");
  private static final int LANE_PITCH = 96;
  private static final int ROW_PITCH = 35;
  private static final int LOWEST_ROW = 247;
  private static final int BOSS_Y = 62;

  private static final int SIDE_PANEL = 66;

  private final AscentWorld world;
  private final BuildPanel build;

  MapPainter(AscentWorld world, BuildPanel build) {
    this.world = world;
    this.build = build;
  }

  static Bitmap icon(Stop stop) {
    return SHEET.still("stop." + Ids.of(stop));
  }

  void draw(Frame frame, int age) {
    Choice<Stop>.Hand hand = world.routeChoice().orElseThrow().hands().get(0);
    List<AscentMap.Place> ways = world.waysOn();
    int act = (world.step() + 1) / AscentMap.STEPS_AN_ACT;
    int first = act * AscentMap.STEPS_AN_ACT;
    drawSkyline(frame, act);
    for (int step = first; step < first + AscentMap.STEPS_AN_ACT - 1; step++) {
      drawLinks(frame, step, ways.get(hand.cursor()), age);
    }
    for (int step = first; step < first + AscentMap.STEPS_AN_ACT; step++) {
      for (AscentMap.Place place : world.map().rows().get(step)) {
        drawPlace(
            frame,
            step,
            place,
            step == world.step() + 1 && place.lane() == ways.get(hand.cursor()).lane(),
            age);
      }
    }
    PixelFont.heading(
        frame, tr("ACT %d", act + 1), SIDE_PANEL, 6, Palette.ORANGE, 2 * SIDE_PANEL - 8);
    drawStanding(frame);
    for (int i = 0; i < ways.size(); i++) {
      WayCard.draw(frame, ways.get(i), i == hand.cursor(), age);
    }
    String hint =
        hand.ready()
            ? tr("Steer to choose the way on, and fire or Enter takes it.")
            : tr("Let go of fire for a moment, and then choose.");
    // A long one keeps clear of the run's tags in the right corner.
    PixelFont.centred(
        frame,
        hint,
        Math.min(
            Widgets.CENTRE, Math.max(4 + PixelFont.width(hint), 456) - PixelFont.width(hint) / 2),
        Frame.HEIGHT - 15,
        hand.ready() ? Palette.SILVER : Palette.YELLOW);
  }

  /** A rest below the peak, at which the paddle is made anew. */
  void drawRepair(Frame frame, int age) {
    drawSkyline(frame, world.step() / AscentMap.STEPS_AN_ACT);
    drawStanding(frame);
    frame.drawCentred(icon(Stop.REPAIR).doubled(), Widgets.CENTRE, 166 + age / 8 % 2);
    Sprite appearing = BricksArt.SHEET.get("paddle.appear");
    frame.drawCentred(
        PaddleSkin.ALL
            .in(frame)
            .dress(
                age < 2 * appearing.duration()
                    ? appearing.looped(age / 2)
                    : BricksArt.SHEET.get("paddle").looped(age))
            .doubled(),
        Widgets.CENTRE,
        226);
  }

  /** The steering that moves the cursor to the lane under a pointer, whose x is in world units. */
  Controls steeringTo(Choice<Stop> choice, double x) {
    int lane = Numbers.clamp(Frame.art(x) * AscentMap.LANES / Frame.WIDTH, 0, AscentMap.LANES - 1);
    return Controls.steer(
        Integer.signum(lane - world.waysOn().get(choice.hands().get(0).cursor()).lane()), 0, false);
  }

  private static void drawSkyline(Frame frame, int act) {
    frame.clear(Palette.NIGHT);
    frame.draw(SHEET.still("summit." + (act + 1)), 0, 0);
  }

  private void drawStanding(Frame frame) {
    Totals totals = world.round().totals();
    BricksHud.plate(frame, SIDE_PANEL, 128, 104);
    Widgets.counter(frame, tr("LIVES"), totals.lives(), SIDE_PANEL, 132);
    Widgets.caption(frame, tr("SCORE"), Integer.toString(totals.score()), SIDE_PANEL, 170);
    Widgets.caption(frame, tr("TIER"), Integer.toString(world.tier().number()), SIDE_PANEL, 200);
    // Translators: the upgrades that the player has taken.
    List<String> heading = PixelFont.wrapEvenly(tr("YOUR BUILD"), 2 * SIDE_PANEL - 8);
    PixelFont.centred(
        frame,
        heading,
        Frame.WIDTH - SIDE_PANEL,
        138 - heading.size() * PixelFont.LINE,
        Palette.RED);
    build.drawNamed(frame, Frame.WIDTH - SIDE_PANEL, 142, BuildPanel.ACROSS_A_PANEL);
  }

  /** Dotted, and brighter where the player has been or can still go. */
  private void drawLinks(Frame frame, int step, AscentMap.Place chosen, int age) {
    for (AscentMap.Place from : world.map().rows().get(step)) {
      for (AscentMap.Place to : world.map().waysOn(step, from.lane())) {
        boolean next = step == world.step() && wasAt(step, from) && to.lane() == chosen.lane();
        boolean walked = wasAt(step, from) && wasAt(step + 1, to);
        int colour =
            next || walked
                ? Palette.YELLOW
                : isOpen(step, from) && isOpen(step + 1, to) ? Palette.GREY : Palette.DUSK;
        double across = x(to) - x(from);
        double down = y(step + 1) - y(step);
        double length = Numbers.length(across, down);
        for (double along = next ? age / 4 % 5 : 0; along < length; along += walked ? 1 : 5) {
          frame.fill(
              (int) (x(from) + across * along / length) - 1,
              (int) (y(step) + down * along / length) - 1,
              2,
              2,
              colour);
        }
      }
    }
  }

  private void drawPlace(Frame frame, int step, AscentMap.Place place, boolean chosen, int age) {
    if (place.stop() == Stop.BOSS) {
      BossKind boss = place.level().rules().boss();
      frame.drawCentred(
          boss == BossKind.EEL
              ? BricksArt.boss(boss, "head").looped(age)
              : BricksArt.portrait(boss).looped(age).halved(),
          x(place),
          y(step));
      PixelFont.centred(frame, Widgets.capitals(place.title().shown()), x(place), 4, Palette.CREAM);
      return;
    }
    Box plate = Box.around(x(place), y(step), 36, 29);
    frame.fill(plate, Palette.DUSK);
    frame.drawCentred(icon(place.stop()), plate.centreX(), plate.centreY());
    frame.border(
        plate,
        chosen
            ? (age / 20 % 2 == 0 ? Palette.YELLOW : Palette.WHITE)
            : wasAt(step, place) ? Palette.ORANGE : Palette.STEEL);
    if (!isOpen(step, place)) {
      frame.fillTranslucent(plate, Palette.NIGHT, wasAt(step, place) ? 90 : 190);
    }
    if (step == world.step() && wasAt(step, place)) {
      frame.drawCentred(BricksArt.SHEET.still("life.icon"), plate.centreX(), plate.bottom());
    }
  }

  private boolean wasAt(int step, AscentMap.Place place) {
    return step <= world.step() && world.path().get(step) == place.lane();
  }

  /** Whether the player is there, or can still get there. */
  private boolean isOpen(int step, AscentMap.Place place) {
    return step >= world.step()
        && Math.abs(place.lane() - world.place().lane()) <= step - world.step();
  }

  private static int x(AscentMap.Place place) {
    return Widgets.CENTRE + (place.lane() - 1) * LANE_PITCH;
  }

  private static int y(int step) {
    int row = step % AscentMap.STEPS_AN_ACT;
    return row == AscentMap.STEPS_AN_ACT - 1 ? BOSS_Y : LOWEST_ROW - row * ROW_PITCH;
  }
}
