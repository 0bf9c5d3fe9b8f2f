package tricade.bricks.view;

import static java.util.Objects.requireNonNull;
import static tricade.language.Messages.tr;
import static tricade.language.Messages.trc;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tricade.bricks.level.Brick;
import tricade.core.LevelResult;
import tricade.core.Medal;
import tricade.core.Numbers;
import tricade.core.Ticks;
import tricade.gfx.Bitmap;
import tricade.gfx.Box;
import tricade.gfx.Frame;
import tricade.gfx.Palette;
import tricade.gfx.Particles;
import tricade.gfx.PixelFont;
import tricade.language.Message;
import tricade.ui.Widgets;

/**
 * What a cleared round earned: large in the open field, or in the side panel. The last brick bursts
 * there, and leaves the medal.
 */
final class TallyPanel {
  private static final int SHOWN_TICKS = Ticks.of(9);
  private static final int BURST_AT = 12;
  private static final int MEDAL_AT = 20;
  private static final int LARGE_TEXT_WIDTH = 188;

  private record Figure(String label, String value) {}

  boolean medalsShown = true;

  /** The window in which the brick bursts; it is shown at twice this size. */
  private final Bitmap window = new Bitmap(48, 23);

  private final Particles sparks = new Particles();
  private Bitmap lastBroken = BricksArt.brick(Brick.WHITE).still();
  private int colour = Palette.WHITE;
  private boolean record;
  private Message heading = Message.verbatim("");
  private @Nullable LevelResult result;
  private int age = SHOWN_TICKS;

  /** The brick or boss that has just gone. */
  void noteBroken(Bitmap picture, int itsColour) {
    if (age >= BURST_AT) {
      lastBroken = picture;
      colour = itsColour;
    }
  }

  void noteRecord() {
    record = true;
  }

  void show(LevelResult cleared, Message itsHeading) {
    heading = itsHeading;
    result = cleared;
    age = 0;
    record = false;
  }

  void tick() {
    sparks.tick();
    if (++age == BURST_AT) {
      sparks.play(BricksArt.SHEET.get("brick.blast"), window.width / 2.0, window.height / 2.0);
      sparks.burst(window.width / 2.0, window.height / 2.0, 60, colour, 1.1, 0.02);
    }
  }

  void draw(Frame frame, Box box) {
    if (result == null || age >= SHOWN_TICKS) {
      return;
    }
    Widgets.panel(frame, box, Palette.YELLOW);
    PixelFont.centred(frame, title(box.width() - 6), box.centreX(), box.y() + 3, Palette.YELLOW);
    drawWindow(frame, box.centreX(), box.y() + 41, false);

    List<Figure> figures = figures(result);
    for (int row = 0; row < figures.size(); row++) {
      line(frame, box, row, figures.get(row));
    }
  }

  /** It stays for as long as it is drawn, between the next round's banner and the paddle. */
  void drawLarge(Frame frame) {
    if (result == null) {
      return;
    }
    List<Figure> figures = figures(result);
    String earned =
        switch (medal()) {
          // Translators: par is the time within which a round earns gold.
          case GOLD -> tr("GOLD: no life lost, within par");
          case SILVER -> tr("SILVER: no life lost");
          case BRONZE -> tr("BRONZE");
          case NONE -> tr("This run earns no medal");
        };
    int pitch = Math.max(60, PixelFont.width(figures.stream().map(Figure::label).toList()) + 8);
    int room = Math.max(LARGE_TEXT_WIDTH, Math.max(3 * pitch, PixelFont.width(earned)));
    Box box = new Box(Widgets.CENTRE - 54 - room / 2, 240 + Math.max(0, 8 - age), 108 + room, 80);
    Widgets.panel(frame, box, Palette.YELLOW);
    drawWindow(frame, box.x() + 52, box.centreY(), true);
    int middle = box.x() + 102 + room / 2;
    PixelFont.heading(frame, title(room / 2), middle, box.y() + 2, Palette.YELLOW, room);
    for (int i = 0; i < figures.size(); i++) {
      Widgets.caption(
          frame,
          figures.get(i).label(),
          figures.get(i).value(),
          middle + pitch * (i - 1),
          box.y() + 31);
    }
    PixelFont.centred(frame, earned, middle, box.y() + 61, Palette.CREAM);
  }

  private Medal medal() {
    return medalsShown ? requireNonNull(result).medal() : Medal.NONE;
  }

  /** In a shorter form if it is wider than the room. */
  private String title(int room) {
    if (record && age >= MEDAL_AT && age / 60 % 2 == 1) {
      // Translators: a record has been beaten; in a narrow panel; at most 14 letters.
      String words = tr("NEW BEST");
      String starred = "★ " + words + " ★";
      return PixelFont.width(starred) <= room ? starred : words;
    }
    String whole = heading.shown();
    // Translators: in place of "ROUND 3 CLEAR", in a narrow panel; at most 14 letters.
    return PixelFont.width(whole) <= room ? whole : trc("a round is won", "CLEAR");
  }

  private List<Figure> figures(LevelResult cleared) {
    return List.of(
        new Figure(
            tr(
                // Translators: TIME, COMBO and BONUS each share a narrow line with a number; at
                // most 8 letters.
                "TIME"),
            time(cleared)),
        new Figure(tr("COMBO"), "×" + cleared.feat()),
        new Figure(tr("BONUS"), bonus(cleared)));
  }

  private static String time(LevelResult cleared) {
    return cleared.ticks() == 0 ? "-" : Ticks.clock(cleared.ticks());
  }

  private String bonus(LevelResult cleared) {
    return "+" + Numbers.clamp(6 * (age - MEDAL_AT), 0, cleared.bonus());
  }

  private void drawWindow(Frame frame, int x, int y, boolean largeMedal) {
    window.clear(largeMedal ? 0 : Palette.BLACK);
    if (age < BURST_AT) {
      window.drawCentred(lastBroken, window.width / 2 + age / 2 % 2, window.height / 2);
    }
    sparks.draw(window);
    frame.drawCentred(window.doubled(), x, y);
    if (age >= MEDAL_AT) {
      Bitmap medal = Widgets.largeMedal(medal(), age);
      frame.drawCentred(
          largeMedal ? medal.doubled() : medal, x, y - Math.max(0, MEDAL_AT + 4 - age));
    }
  }

  private void line(Frame frame, Box box, int row, Figure figure) {
    if (age >= MEDAL_AT + 10 * row) {
      PixelFont.left(
          frame, figure.label(), box.x() + 7, box.y() + 67 + row * PixelFont.LINE, Palette.RED);
      PixelFont.right(
          frame,
          figure.value(),
          box.right() - 7,
          box.y() + 67 + row * PixelFont.LINE,
          Palette.WHITE);
    }
  }
}
