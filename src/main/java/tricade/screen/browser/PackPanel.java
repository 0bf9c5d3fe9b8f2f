package tricade.screen.browser;

import java.util.List;
import java.util.Optional;
import tricade.core.Ticks;
import tricade.gfx.Box;
import tricade.gfx.Frame;
import tricade.gfx.Palette;
import tricade.gfx.PixelFont;
import tricade.play.record.Ratings.Rating;
import tricade.ui.Grid;

/** The column of packs in the level list, and beneath it a word on where to get more. */
final class PackPanel<T> {
  private static final int ROW = 17;
  private static final int LINE = 10;

  /** Beside a name: the margins, and a figure of two digits. */
  private static final int BESIDE_NAME = 21;

  private final Box box;
  private final LevelList<T> list;
  private final PackRecords<T> records;
  private final List<String> advice;
  private final Box adviceBox;
  private final int nameLines;
  private final Grid whole;
  private final Grid aboveAdvice;

  /**
   * The advice, which may be empty, shows while no sets of other programs are installed. All rows
   * have two lines if one of the names that ship needs them.
   */
  PackPanel(
      Box box,
      LevelList<T> list,
      PackRecords<T> records,
      List<String> shippedNames,
      String advice) {
    this.box = box;
    this.list = list;
    this.records = records;
    this.advice = advice.isEmpty() ? List.of() : PixelFont.wrap(advice, box.width() - 8);
    int height = this.advice.size() * PixelFont.LINE + 9;
    adviceBox = new Box(box.x(), box.bottom() - height, box.width() + 3, height);
    nameLines = PixelFont.width(shippedNames) > box.width() - BESIDE_NAME ? 2 : 1;
    whole = rows(box.height());
    aboveAdvice = rows(box.height() - height);
  }

  /** Its grid, with the list's packs and choice. */
  Grid grid() {
    Grid grid = advises() ? aboveAdvice : whole;
    grid.resize(list.packs().size());
    grid.choose(list.packIndex());
    return grid;
  }

  void draw(Frame frame, boolean focused) {
    grid()
        .draw(
            frame,
            (index, cell, chosen) ->
                drawRow(frame, cell, list.packs().get(index), chosen, focused));
    if (advises()) {
      frame.fill(adviceBox, Palette.NAVY);
      PixelFont.left(frame, advice, adviceBox.x() + 5, adviceBox.y() + 3, Palette.CREAM);
    }
  }

  private boolean advises() {
    return !advice.isEmpty() && list.lacksInstalledSets();
  }

  private Grid rows(int height) {
    int row = ROW + (nameLines - 1) * LINE;
    return new Grid(new Box(box.x(), box.y(), box.width(), height / row * row), 1, height / row);
  }

  private void drawRow(Frame frame, Box cell, ListedPack<T> pack, boolean chosen, boolean focused) {
    if (chosen) {
      frame.fill(cell, focused ? Palette.MAROON : Palette.NAVY);
    }
    int all = pack.pack().parsedLevels().size();
    int cleared = records.cleared(pack.pack());
    int left = cell.x() + 4;
    int right = drawFigure(frame, cell, pack, cleared) - 6;
    if (list.isFavourite(pack.key())) {
      PixelFont.left(frame, "★", left, top(cell), Palette.YELLOW);
      left += PixelFont.width("★") + 3;
    }
    int colour =
        switch (pack.entry().origin()) {
          case SHIPPED -> Palette.YELLOW;
          case LOOSE, OWN -> Palette.SKY;
          case INSTALLED -> Palette.SILVER;
        };
    List<String> name = PixelFont.wrap(Titles.of(pack.entry()), right - left, nameLines);
    for (int i = 0; i < name.size(); i++) {
      PixelFont.left(
          frame,
          name.get(i),
          left,
          top(cell) + (2 * i + 1 - name.size()) * LINE / 2,
          chosen ? Palette.WHITE : colour);
    }
    if (cleared > 0) {
      int width = cell.width() - 8;
      frame.fill(cell.x() + 4, cell.bottom() - 3, width, 2, Palette.SLATE);
      frame.fill(
          cell.x() + 4,
          cell.bottom() - 3,
          Math.max(2, width * cleared / all),
          2,
          cleared == all ? Palette.GREEN : Palette.SKY);
    }
  }

  /** What the packs are sorted by, or else the number of levels. Returns its left edge. */
  private int drawFigure(Frame frame, Box cell, ListedPack<T> pack, int cleared) {
    int right = cell.right() - 4;
    Optional<Rating> rating =
        list.order() == Order.AS_LISTED ? Optional.empty() : list.rating(pack);
    if (rating.isPresent() && !list.order().isByLength()) {
      DifficultyMeter.draw(frame, rating.get(), right - DifficultyMeter.WIDTH, top(cell) + 3);
      return right - DifficultyMeter.WIDTH;
    }
    int all = pack.pack().parsedLevels().size();
    int shown = pack.parsedLevels().size();
    String figure =
        rating
            .map(known -> Ticks.clock(Ticks.of(known.seconds())))
            .orElse(cleared > 0 && shown == all ? cleared + "/" + all : Integer.toString(shown));
    PixelFont.right(
        frame,
        figure,
        right,
        top(cell),
        cleared > 0 && cleared == all ? Palette.GREEN : Palette.SKY);
    return right - PixelFont.width(figure);
  }

  /** Of a line in the middle of the row. */
  private static int top(Box cell) {
    return cell.centreY() - 7;
  }
}
