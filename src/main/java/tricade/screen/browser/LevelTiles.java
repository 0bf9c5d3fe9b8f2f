package tricade.screen.browser;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tricade.content.FileNames;
import tricade.content.Pack;
import tricade.content.Parsed;
import tricade.core.Ticks;
import tricade.gfx.Box;
import tricade.gfx.Frame;
import tricade.gfx.Palette;
import tricade.gfx.PixelFont;
import tricade.play.GameLevels;
import tricade.play.record.LevelRecords;
import tricade.store.Disk;
import tricade.ui.Widgets;

/** How packs and levels look in the level list. */
final class LevelTiles {
  private LevelTiles() {}

  static void pack(
      Frame frame,
      Box cell,
      LevelSearch.Match<?> match,
      int cleared,
      boolean chosen,
      boolean focused) {
    if (chosen) {
      frame.fill(cell, focused ? Palette.MAROON : Palette.NAVY);
    }
    int colour =
        switch (match.entry().origin()) {
          case SHIPPED -> Palette.YELLOW;
          case LOOSE, OWN -> Palette.GREEN;
          case INSTALLED -> Palette.SILVER;
        };
    int all = match.entry().pack().parsedLevels().size();
    String count =
        cleared > 0 && match.parsedLevels().size() == all
            ? cleared + "/" + all
            : Integer.toString(match.parsedLevels().size());
    PixelFont.left(
        frame,
        PixelFont.fit(match.entry().pack().name(), cell.width() - 14 - PixelFont.width(count)),
        cell.x() + 4,
        cell.y() + 1,
        chosen ? Palette.WHITE : colour);
    PixelFont.right(
        frame,
        count,
        cell.right() - 4,
        cell.y() + 1,
        cleared > 0 && cleared == all ? Palette.GREEN : Palette.SKY);
  }

  static <T> void level(
      Frame frame,
      GameLevels<T> kind,
      Box cell,
      Parsed<T> parsed,
      boolean locked,
      Optional<LevelRecords.Best> best,
      boolean chosen) {
    Box picture =
        new Box(
            cell.centreX() - GameLevels.THUMBNAIL_WIDTH / 2,
            cell.y() + 4,
            GameLevels.THUMBNAIL_WIDTH,
            GameLevels.THUMBNAIL_HEIGHT);
    if (chosen) {
      frame.fill(cell.grown(-1), Palette.MAROON);
    }
    frame.border(picture.grown(1), chosen ? Palette.WHITE : Palette.STEEL);
    if (parsed.level() == null) {
      frame.fill(picture, Palette.BLACK);
      frame.drawCentred(Widgets.SPRITES.still("warning"), picture.centreX(), picture.centreY() - 8);
      PixelFont.centred(frame, "BROKEN", picture.centreX(), picture.centreY(), Palette.PINK);
    } else {
      kind.thumbnail(frame, parsed.level(), picture.x(), picture.y());
    }
    best.ifPresent(
        record ->
            frame.draw(Widgets.medal(record.medal()), picture.right() - 13, picture.bottom() - 16));
    if (locked) {
      frame.fillTranslucent(picture, Palette.NIGHT, 70);
      frame.draw(Widgets.SPRITES.still("lock"), picture.right() - 13, picture.bottom() - 15);
    }
    PixelFont.centred(
        frame,
        PixelFont.fit(parsed.title(), cell.width() - 6),
        cell.centreX(),
        picture.bottom() + 3,
        chosen ? Palette.WHITE : Palette.SILVER);
  }

  static <T> void details(
      Frame frame,
      GameLevels<T> kind,
      Box box,
      @Nullable Parsed<T> parsed,
      @Nullable Pack<T> pack,
      Optional<LevelRecords.Best> best) {
    Widgets.panel(frame, box, Palette.STEEL);
    if (parsed == null || pack == null) {
      return;
    }
    T level = parsed.level();
    if (level == null) {
      message(frame, box, fault(parsed));
      return;
    }
    String author = pack.type().author(level).isEmpty() ? pack.author() : pack.type().author(level);
    String file = FileNames.stem(parsed.file());
    String title =
        parsed.title()
            + (author.isEmpty() ? "" : " by " + author)
            + (parsed.editable() && !file.equalsIgnoreCase(parsed.title())
                ? " (" + file + ")"
                : "");
    String facts =
        (pack.parsedLevels().indexOf(parsed) + 1)
            + " of "
            + pack.parsedLevels().size()
            + "   •   "
            + kind.facts(level);
    String records =
        best.map(
                record ->
                    "BEST "
                        + (record.ticks() == 0 ? "" : Ticks.clock(record.ticks()) + "   ")
                        + record.score()
                        + " PTS")
            .orElse("");
    int recordsRight = box.right() - 24 - PixelFont.width(facts);
    PixelFont.left(
        frame,
        PixelFont.fit(title, recordsRight - PixelFont.width(records) - box.x() - 20),
        box.x() + 8,
        box.y() + 7,
        Palette.WHITE);
    PixelFont.right(frame, records, recordsRight, box.y() + 7, Palette.YELLOW);
    PixelFont.right(frame, facts, box.right() - 8, box.y() + 7, Palette.SKY);
  }

  static void message(Frame frame, Box box, String text) {
    List<String> lines =
        PixelFont.wrap(text, box.width() - 24).stream()
            .limit(box.height() / PixelFont.LINE)
            .toList();
    for (int i = 0; i < lines.size(); i++) {
      PixelFont.centred(
          frame,
          lines.get(i),
          box.centreX(),
          box.centreY() - 1 + (2 * i - lines.size()) * PixelFont.LINE / 2,
          Palette.CREAM);
    }
  }

  static String fault(Parsed<?> broken) {
    return broken.problems().get(0).describe(Disk.name(Disk.path(broken.file())));
  }
}
