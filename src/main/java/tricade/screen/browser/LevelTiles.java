package tricade.screen.browser;

import static tricade.language.Messages.tr;

import java.util.List;
import java.util.Optional;
import tricade.content.Parsed;
import tricade.core.Ticks;
import tricade.gfx.Box;
import tricade.gfx.Frame;
import tricade.gfx.Palette;
import tricade.gfx.PixelFont;
import tricade.play.GameLevels;
import tricade.play.record.LevelRecords;
import tricade.play.record.Ratings.Rating;
import tricade.shipped.ShippedTitles;
import tricade.store.Disk;
import tricade.ui.Widgets;

/** How levels look in the level list. */
final class LevelTiles {
  private LevelTiles() {}

  static <T> void level(
      Frame frame,
      GameLevels<T> kind,
      Box cell,
      Parsed<T> parsed,
      boolean locked,
      Optional<LevelRecords.Best> best,
      boolean chosen) {
    Box picture = picture(cell);
    if (chosen) {
      frame.fill(cell.grown(-1), Palette.MAROON);
    }
    frame.border(picture.grown(1), chosen ? Palette.WHITE : Palette.STEEL);
    if (parsed.level() == null) {
      frame.fill(picture, Palette.BLACK);
      frame.drawCentred(Widgets.SPRITES.still("warning"), picture.centreX(), picture.centreY() - 8);
      // Translators: a level's file cannot be read.
      PixelFont.centred(frame, tr("BROKEN"), picture.centreX(), picture.centreY(), Palette.PINK);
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
        PixelFont.fit(ShippedTitles.shown(parsed.title()), cell.width() - 6),
        cell.centreX(),
        picture.bottom() + 3,
        chosen ? Palette.WHITE : Palette.SILVER);
  }

  /** A star in the corner of a level's picture. */
  static void star(Frame frame, Box cell) {
    Box picture = picture(cell);
    Box corner = new Box(picture.right() - 13, picture.y(), 13, 13);
    frame.fillTranslucent(corner, Palette.BLACK, 200);
    PixelFont.centred(frame, "★", corner.centreX(), corner.y(), Palette.YELLOW);
  }

  /** A level's length or its difficulty, at the foot of its picture. */
  static void rating(Frame frame, Box cell, Rating rating, boolean asLength) {
    Box picture = picture(cell);
    String length = Ticks.clock(Ticks.of(rating.seconds()));
    int width = (asLength ? PixelFont.width(length) : DifficultyMeter.WIDTH) + 5;
    Box corner = new Box(picture.x(), picture.bottom() - 11, width, 11);
    frame.fillTranslucent(corner, Palette.BLACK, 220);
    if (asLength) {
      PixelFont.left(frame, length, corner.x() + 2, corner.y() - 1, Palette.SKY);
    } else {
      DifficultyMeter.draw(frame, rating, corner.x() + 2, corner.y() + 2);
    }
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
    return broken.problems().get(0).in(Disk.name(Disk.path(broken.file()))).shown();
  }

  private static Box picture(Box cell) {
    return new Box(
        cell.centreX() - GameLevels.THUMBNAIL_WIDTH / 2,
        cell.y() + 4,
        GameLevels.THUMBNAIL_WIDTH,
        GameLevels.THUMBNAIL_HEIGHT);
  }
}
