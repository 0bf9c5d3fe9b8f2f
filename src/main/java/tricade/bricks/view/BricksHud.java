package tricade.bricks.view;

import static tricade.language.Messages.tr;

import java.util.List;
import java.util.Optional;
import tricade.bricks.Boss;
import tricade.bricks.Effects;
import tricade.bricks.Round;
import tricade.bricks.Tally;
import tricade.bricks.level.Capsule;
import tricade.core.Medal;
import tricade.core.Ticks;
import tricade.gfx.Box;
import tricade.gfx.Frame;
import tricade.gfx.Palette;
import tricade.gfx.PixelFont;
import tricade.store.Scores;
import tricade.ui.Widgets;

/** The side panels: lives and round on the left, score and running effects on the right. */
final class BricksHud {
  static final int WIDTH = 104;
  static final int TEXT_WIDTH = WIDTH - 6;
  private static final int MOST_ICONS = 5;
  private static final int MOST_EFFECTS = 9;
  private static final int COMBO_TICKS = Ticks.of(1.2);

  final TallyPanel tally = new TallyPanel();
  private int combo;
  private int comboAge = COMBO_TICKS;

  void tick() {
    comboAge++;
    tally.tick();
  }

  void endCombo() {
    comboAge = COMBO_TICKS;
  }

  void scored(int points) {
    if (points > 1) {
      combo = points;
      comboAge = 0;
    }
  }

  /** The x of its middle. */
  static int leftPanel(Box field) {
    return (field.x() - FieldPainter.WALL) / 2;
  }

  void draw(Frame frame, Round round, Box field, int best) {
    int left = leftPanel(field);
    drawLives(frame, round.totals().lives(), left);
    if (round.paddles().size() > 1) {
      plate(frame, left, 321, 26);
      for (int player = 0; player < 2; player++) {
        Widgets.playerScore(
            frame, player, round.totals().shareOf(player), left - 25 + 50 * player, 322);
      }
    }
    int right = Frame.WIDTH - left;
    plate(frame, right, 8, 66);
    Widgets.counter(frame, tr("SCORE"), round.totals().score(), right, 12);
    Widgets.caption(
        frame, tr("BEST"), Integer.toString(Math.max(best, round.totals().score())), right, 46);
    if (comboAge < COMBO_TICKS) {
      PixelFont.centred(frame, tr("COMBO"), right, 80, Palette.RED);
      PixelFont.heading(
          frame,
          "×" + combo,
          right,
          88 - Math.max(0, 3 - comboAge),
          combo < 5 ? Palette.YELLOW : Palette.MAGENTA);
    }

    if (round.live()) {
      drawEffects(frame, round.effects(), right);
    }
  }

  static void drawRival(Frame frame, Box field, Scores.Ranked rival) {
    int x = leftPanel(field);
    plate(frame, x, 167, 38);
    // Translators: the next score on the board to overtake, and its rank.
    String heading = tr("TO BEAT: NO. %d", rival.rank());
    String name = rival.score().name();
    if (PixelFont.width(heading) > TEXT_WIDTH) {
      // Translators: above the next score to overtake, in a narrow panel; at most 14 letters.
      heading = tr("TO BEAT");
      name = rival.rank() + ". " + name;
    }
    PixelFont.centred(frame, heading, x, 168, Palette.RED);
    PixelFont.centred(frame, PixelFont.fit(name, WIDTH - 10), x, 179, Palette.SKY);
    PixelFont.centred(frame, Integer.toString(rival.score().points()), x, 190, Palette.WHITE);
  }

  private static void drawLives(Frame frame, int lives, int x) {
    plate(frame, x, 8, 48);
    Widgets.counter(frame, tr("LIVES"), lives, x, 12);
    int icons = Math.min(lives, MOST_ICONS);
    for (int i = 0; i < icons; i++) {
      frame.drawCentred(BricksArt.SHEET.still("life.icon"), x + 18 * i - 9 * (icons - 1), 47);
    }
  }

  void drawRound(Frame frame, Round round, String label, String number, String title, int x) {
    List<String> name = PixelFont.wrap(title, WIDTH - 10);
    name =
        name.size() <= 2
            ? name
            : List.of(name.get(0), PixelFont.fit(name.get(1) + " " + name.get(2), WIDTH - 10));
    int nameBottom = 94 + PixelFont.LINE * name.size();
    plate(frame, x, 64, nameBottom - 64 + 46);
    Widgets.caption(frame, label, number, x, 68);
    for (int i = 0; i < name.size(); i++) {
      PixelFont.centred(frame, name.get(i), x, 92 + PixelFont.LINE * i, Palette.SKY);
    }
    Optional<Boss> boss = round.boss();
    Widgets.caption(
        frame,

        // Translators: the hits that a boss still takes, and the bricks left, in a narrow panel; at
        // most 14 letters.
        boss.isPresent() ? tr("HITS TO GO") : tr("BRICKS"),
        Integer.toString(boss.map(Boss::hitsLeft).orElse(round.wall().remaining())),
        x,
        nameBottom + 3);
    Tally time = round.tally();
    double charge = round.seekers().charge();
    if (charge > 0) {
      Widgets.gauge(frame, new Box(x + 12, nameBottom + 19, 32, 3), charge, Palette.GREEN);
      frame.drawCentred(BricksArt.SHEET.still("missile"), x - 18, nameBottom + 20);
    }
    PixelFont.left(
        frame, Ticks.clock(time.ticks()), x - WIDTH / 2 + 7, nameBottom + 29, Palette.WHITE);
    boolean goldInReach = tally.medalsShown && time.inReachOfGold();
    frame.draw(Widgets.medal(goldInReach ? Medal.GOLD : Medal.NONE), x + 3, nameBottom + 28);
    PixelFont.right(
        frame,
        Ticks.clock(time.par()),
        x + WIDTH / 2 - 7,
        nameBottom + 29,
        goldInReach ? Palette.YELLOW : Palette.GREY);
  }

  private static void drawEffects(Frame frame, Effects effects, int x) {
    int y = 120;
    for (Capsule capsule : effects.running().stream().limit(MOST_EFFECTS).toList()) {
      int ticks = effects.ticksLeft(capsule);
      int colour = capsule.mood() == Capsule.Mood.BAD ? Palette.RED : Palette.CYAN;
      int left = x - WIDTH / 2;
      plate(frame, x, y, 23);
      drawName(frame, capsule, Ticks.wholeSeconds(ticks), left, y, colour);
      Widgets.gauge(
          frame,
          new Box(left + 5, y + 17, WIDTH - 10, 2),
          (double) ticks / Ticks.of(capsule.seconds()),
          colour);
      y += 25;
    }
  }

  /**
   * A long name takes the place of the seconds, which the gauge shows too, and then of the icon.
   */
  private static void drawName(
      Frame frame, Capsule capsule, int seconds, int left, int y, int colour) {
    String name = capsule.label().shown();
    int width = PixelFont.width(name);
    boolean withIcon = width <= WIDTH - 30;
    if (withIcon) {
      frame.draw(BricksArt.capsule(capsule).still(), left + 4, y + 4);
    }
    PixelFont.left(frame, name, left + (withIcon ? 27 : 4), y + 2, Palette.WHITE);
    if (width <= 58) {
      PixelFont.right(frame, Integer.toString(seconds), left + WIDTH - 4, y + 2, colour);
    }
  }

  static void plate(Frame frame, int x, int y, int height) {
    Widgets.panel(frame, new Box(x - WIDTH / 2, y, WIDTH, height), Palette.STEEL);
  }
}
