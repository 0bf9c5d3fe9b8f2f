package tricade.screen.achievements;

import static tricade.language.Messages.tr;

import java.util.ArrayList;
import java.util.List;
import tricade.gfx.Bitmap;
import tricade.gfx.Box;
import tricade.gfx.Frame;
import tricade.gfx.Palette;
import tricade.gfx.PixelFont;
import tricade.play.Dates;
import tricade.play.achievement.Achievement;
import tricade.play.achievement.Catalogue;
import tricade.play.achievement.Ledger;
import tricade.play.achievement.Skin;
import tricade.ui.Button;
import tricade.ui.Widgets;

/**
 * Every achievement as an icon, in a row for each game, and below them all about the one with the
 * focus.
 */
final class IconsPage implements Page {
  private static final int ROW_PITCH = 49;
  private static final int TILE = 36;
  private static final int LOGO_ROOM = 124;

  private record Row(Box box, Bitmap logo, int colour, List<Achievement> achievements) {}

  private record Tile(Achievement achievement, Box box, int colour, Bitmap icon) {}

  private final Ledger ledger;
  private final List<Row> rows = new ArrayList<>();
  private final List<Tile> tiles = new ArrayList<>();
  private final Box details;

  /** The tile that had the focus last. */
  private int shown;

  IconsPage(Catalogue catalogue, Ledger ledger) {
    this.ledger = ledger;
    catalogue
        .games()
        .forEach(own -> addRow(Tiles.logo(own.game()), own.game().colour(), own.achievements()));
    addRow(Widgets.SPRITES.still("logo").halved().halved(), Palette.SKY, catalogue.shared());
    int top = ROOM.y() + rows.size() * ROW_PITCH;
    details = new Box(ROOM.x(), top, ROOM.width(), ROOM.bottom() - top);
  }

  static String share(int part, int whole) {
    return tr("%1$d of %2$d", part, whole);
  }

  @Override
  public List<Button> buttons() {
    return tiles.stream()
        .map(
            tile ->
                new Button(
                    "",
                    tile.box(),
                    (frame, box, focused, age) -> draw(frame, tile, focused, age),
                    () -> {},
                    null))
        .toList();
  }

  @Override
  public void draw(Frame frame, int focus, int age) {
    shown = focus < 0 ? shown : focus;
    for (Row row : rows) {
      Widgets.panel(frame, row.box(), Palette.STEEL);
      int middle = row.box().x() + LOGO_ROOM / 2 + 2;
      frame.drawCentred(row.logo(), middle, row.box().y() + 17);
      PixelFont.centred(
          frame,
          share(ledger.earnedOf(row.achievements()), row.achievements().size()),
          middle,
          row.box().bottom() - 17,
          Palette.SILVER);
    }
    drawDetails(frame, tiles.get(shown), age);
  }

  @Override
  public String hint(int focus) {
    return tr("ARROWS choose   •   {back} back");
  }

  private void addRow(Bitmap logo, int colour, List<Achievement> achievements) {
    Box box = new Box(ROOM.x(), ROOM.y() + rows.size() * ROW_PITCH, ROOM.width(), ROW_PITCH - 3);
    rows.add(new Row(box, logo, colour, achievements));
    int pitch = (box.width() - LOGO_ROOM - 4) / achievements.size();
    for (int i = 0; i < achievements.size(); i++) {
      Achievement each = achievements.get(i);
      tiles.add(
          new Tile(
              each,
              new Box(box.x() + LOGO_ROOM + 6 + i * pitch, box.centreY() - TILE / 2, TILE, TILE),
              colour,
              ledger.has(each) ? each.icon() : Tiles.dulled(each.icon())));
    }
  }

  private void draw(Frame frame, Tile tile, boolean focused, int age) {
    Box box = tile.box();
    boolean earned = ledger.has(tile.achievement());
    Tiles.draw(frame, box, tile.colour(), earned);
    frame.drawCentred(tile.icon(), box.centreX(), box.centreY());
    if (!earned && ledger.progress(tile.achievement()) > 0) {
      Widgets.gauge(
          frame,
          new Box(box.x() + 3, box.bottom() - 5, box.width() - 6, 2),
          fraction(tile.achievement()),
          tile.colour());
    }
    if (focused) {
      Tiles.drawFocus(frame, box, age);
    }
  }

  private void drawDetails(Frame frame, Tile tile, int age) {
    Achievement achievement = tile.achievement();
    boolean earned = ledger.has(achievement);
    Widgets.panel(frame, details, tile.colour());
    Box plate = Box.around(details.x() + details.height() / 2, details.centreY(), 74, 74);
    Tiles.draw(frame, plate, tile.colour(), earned);
    frame.drawCentred(achievement.icon().doubled(), plate.centreX(), plate.centreY());
    int left = plate.right() + 10;
    int right =
        details.right()
            - 10
            - achievement.reward().map(skin -> drawReward(frame, skin, earned, age)).orElse(0);
    String name = achievement.label().shown();
    int scale = 2 * PixelFont.width(name) <= right - left ? 2 : 1;
    PixelFont.heading(
        frame,
        name,
        left + scale * PixelFont.width(name) / 2,
        details.y() + 3,
        earned ? Palette.YELLOW : Palette.SILVER,
        right - left);
    PixelFont.left(
        frame,
        PixelFont.wrap(achievement.line().shown(), right - left),
        left,
        details.y() + 29,
        Palette.WHITE);
    drawState(frame, tile, left, right, details.bottom() - 19);
  }

  private void drawState(Frame frame, Tile tile, int left, int right, int y) {
    Achievement achievement = tile.achievement();
    int target = achievement.goal().target();
    if (ledger.has(achievement)) {
      PixelFont.left(
          frame,
          "✓ "
              + ledger
                  .dayOf(achievement)
                  .map(day -> tr("Earned on %s", Dates.day(day)))
                  .orElseGet(() -> tr("Earned")),
          left,
          y,
          Palette.GREEN);
      return;
    }
    if (target > 1) {
      Widgets.gauge(frame, new Box(left + 1, y + 4, 80, 5), fraction(achievement), tile.colour());
      PixelFont.left(
          frame, share(ledger.progress(achievement), target), left + 88, y, Palette.SILVER);
    } else {
      PixelFont.left(frame, tr("Not earned yet"), left, y, Palette.GREY);
    }
    if (!achievement.allowsRewind()) {
      // Translators: a condition of an achievement.
      PixelFont.right(frame, tr("Without rewind"), right, y, Palette.ORANGE);
    }
  }

  /** Returns the width that it takes. */
  private int drawReward(Frame frame, Skin skin, boolean earned, int age) {
    // Translators: above the picture of a look for paddle, ball or ship.
    String title = earned ? tr("UNLOCKED") : tr("UNLOCKS");
    int width = Math.max(88, PixelFont.width(List.of(title, skin.label().shown())) + 4);
    Box stand = new Box(details.right() - 8 - width, details.y() + 19, width, 50);
    PixelFont.centred(frame, title, stand.centreX(), details.y() + 5, Palette.RED);
    Tiles.draw(frame, stand, Palette.COBALT, true);
    skin.drawPreview(frame, stand.grown(-1), age);
    PixelFont.centred(
        frame, skin.label().shown(), stand.centreX(), stand.bottom() + 1, Palette.WHITE);
    return width + 6;
  }

  private double fraction(Achievement achievement) {
    return (double) ledger.progress(achievement) / achievement.goal().target();
  }
}
