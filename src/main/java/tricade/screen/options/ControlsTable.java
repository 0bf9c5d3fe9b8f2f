package tricade.screen.options;

import static tricade.language.Messages.tr;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import tricade.gfx.Box;
import tricade.gfx.Frame;
import tricade.gfx.Palette;
import tricade.gfx.PixelFont;
import tricade.play.Game;
import tricade.screen.controls.KeySlot;
import tricade.ui.Button;
import tricade.ui.RowLayout;

/** The headings, labels and cells of the table of controls, sized by what they say. */
final class ControlsTable {
  /** The first player has three keys and a pad button, and the friend one of each. */
  static final int KEYS = 3;

  static final int PAD = KEYS;
  static final int FRIENDS_KEY = PAD + 1;
  static final int FRIENDS_PAD = PAD + 2;
  static final int COLUMNS = FRIENDS_PAD + 1;
  static final Box PANEL = new Box(8, 52, 624, 244);

  private static final int ROW = 19;
  private static final int HEADING_LINE = 10;
  private static final int LEAST_LABEL = 60;
  private static final int BEFORE_FRIEND = 10;

  private final Game game;
  private final List<Box> columns;
  private final Map<Integer, List<String>> headings = new TreeMap<>();
  private final int headingLines;

  /** The function gives the width of the widest label in a column. */
  ControlsTable(Game game, IntUnaryOperator widest) {
    this.game = game;
    Map<Integer, String> titles =
        Map.of(
            KEYS / 2,
            tr("YOUR KEYS"),
            PAD,
            tr("YOUR PAD"),
            FRIENDS_KEY,
            tr("FRIEND'S KEY"),
            FRIENDS_PAD,
            tr("FRIEND'S PAD"));
    int labels = PixelFont.width(KeySlot.all(game).stream().map(slot -> slot.label(game)).toList());
    int left = PANEL.x() + 16 + Math.max(LEAST_LABEL, labels);
    columns =
        RowLayout.boxes(
            new Box(left, 0, PANEL.right() - 8 - BEFORE_FRIEND - left, Button.HEIGHT - 1),
            IntStream.range(0, COLUMNS).map(widest).toArray(),
            IntStream.range(0, COLUMNS).map(column -> 1).toArray());
    titles.forEach(
        (column, title) ->
            headings.put(
                column,
                PixelFont.wrap(title, (column < KEYS ? KEYS : 1) * columns.get(column).width())));
    headingLines = headings.values().stream().mapToInt(List::size).max().orElse(1);
  }

  Box cell(int row, int column) {
    Box place = columns.get(column);
    return new Box(
        place.x() + (column >= FRIENDS_KEY ? BEFORE_FRIEND : 0),
        PANEL.y() + 8 + headingLines * HEADING_LINE + row * ROW,
        place.width(),
        place.height());
  }

  /** All but the cells. */
  void draw(Frame frame) {
    headings.forEach(
        (column, lines) -> {
          for (int i = 0; i < lines.size(); i++) {
            PixelFont.centred(
                frame,
                lines.get(i),
                cell(0, column).centreX(),
                cell(0, column).y() - 5 - (lines.size() - i) * HEADING_LINE,
                column < FRIENDS_KEY ? Palette.SKY : Palette.ORANGE);
          }
        });
    List<KeySlot> slots = KeySlot.all(game);
    for (int row = 0; row < slots.size(); row++) {
      Box friends = cell(row, FRIENDS_KEY).union(cell(row, FRIENDS_PAD));
      PixelFont.left(
          frame, slots.get(row).label(game), PANEL.x() + 10, friends.y() + 1, Palette.RED);
      if (slots.get(row).isShared()) {
        PixelFont.centred(
            frame,
            // Translators: both players use this key.
            tr("the same for both"),
            friends.centreX(),
            friends.y() + 1,
            Palette.GREY);
      }
    }
  }
}
