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
import tricade.store.Disk;
import tricade.ui.Widgets;

/** How levels look in the level list. */
final class LevelTiles {
  /** More than a title's lines can hold. */
  private static final int MOST_CHARS = 200;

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
    List<String> title = title(parsed, cell);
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
    int foot = foot(parsed, cell);
    best.ifPresent(
        record -> frame.draw(Widgets.medal(record.medal()), picture.right() - 13, foot - 16));
    if (locked) {
      frame.fillTranslucent(picture, Palette.NIGHT, 70);
      frame.draw(Widgets.SPRITES.still("lock"), picture.right() - 13, foot - 15);
    }
    if (title.size() > 1) {
      frame.fill(
          cell.x() + 1,
          foot,
          cell.width() - 2,
          cell.bottom() - 1 - foot,
          chosen ? Palette.MAROON : Palette.NIGHT);
    }
    PixelFont.centred(
        frame,
        title,
        cell.centreX(),
        title.size() > 1 ? foot - 1 : foot + 3,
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
  static void rating(Frame frame, Box cell, Parsed<?> parsed, Rating rating, boolean asLength) {
    Box picture = picture(cell);
    String length = Ticks.clock(Ticks.of(rating.seconds()));
    int width = (asLength ? PixelFont.width(length) : DifficultyMeter.WIDTH) + 5;
    Box corner = new Box(picture.x(), foot(parsed, cell) - 11, width, 11);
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

  /** A translated one may take a third line, since it is never to be cut. */
  private static List<String> title(Parsed<?> parsed, Box cell) {
    String title = GameLevels.shownTitle(parsed);
    return PixelFont.wrap(
        title.substring(0, Math.min(title.length(), MOST_CHARS)),
        cell.width() - 4,
        title.equals(parsed.title()) ? 2 : 3);
  }

  /** Where the picture ends. A title of several lines takes its lowest rows. */
  private static int foot(Parsed<?> parsed, Box cell) {
    int lines = title(parsed, cell).size();
    return lines > 1 ? cell.bottom() - lines * PixelFont.LINE - 1 : picture(cell).bottom();
  }

  private static Box picture(Box cell) {
    return new Box(
        cell.centreX() - GameLevels.THUMBNAIL_WIDTH / 2,
        cell.y() + 4,
        GameLevels.THUMBNAIL_WIDTH,
        GameLevels.THUMBNAIL_HEIGHT);
  }
}
