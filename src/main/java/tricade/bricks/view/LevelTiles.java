package tricade.bricks.view;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tricade.core.Numbers;
import tricade.gfx.Box;
import tricade.gfx.Frame;
import tricade.gfx.Lettering;
import tricade.gfx.Palette;
import tricade.level.Level;
import tricade.level.Pack;
import tricade.level.Reading;
import tricade.screen.Chrome;
import tricade.store.Disk;

/** How packs and levels look in the level list. */
final class LevelTiles {
  private LevelTiles() {}

  static void pack(Frame frame, Box cell, Catalogue.Match match, boolean chosen, boolean focused) {
    if (chosen) {
      frame.fill(cell, focused ? Palette.MAROON : Palette.NAVY);
    }
    int colour =
        switch (match.shelf().origin()) {
          case SHIPPED -> Palette.YELLOW;
          case LOOSE, OWN -> Palette.GREEN;
          case INSTALLED -> Palette.SILVER;
        };
    Lettering.left(
        frame,
        Lettering.fit(match.shelf().pack().name(), cell.width() - 36),
        cell.x() + 4,
        cell.y() + 1,
        chosen ? Palette.WHITE : colour);
    Lettering.right(
        frame,
        Integer.toString(match.readings().size()),
        cell.right() - 4,
        cell.y() + 1,
        Palette.SKY);
  }

  static void level(Frame frame, Box cell, Reading reading, boolean locked, boolean chosen) {
    Box picture =
        new Box(
            cell.centreX() - LevelPicture.THUMBNAIL_WIDTH / 2,
            cell.y() + 4,
            LevelPicture.THUMBNAIL_WIDTH,
            LevelPicture.THUMBNAIL_HEIGHT);
    if (chosen) {
      frame.fill(cell.grown(-1), Palette.MAROON);
    }
    frame.border(picture.grown(1), chosen ? Palette.WHITE : Palette.STEEL);
    if (reading.level() == null) {
      frame.fill(picture, Palette.BLACK);
      frame.drawCentred(Chrome.SPRITES.still("warning"), picture.centreX(), picture.centreY() - 8);
      Lettering.centred(frame, "BROKEN", picture.centreX(), picture.centreY(), Palette.PINK);
    } else {
      LevelPicture.thumbnail(frame, reading.level(), picture.x(), picture.y());
    }
    if (locked) {
      frame.veil(picture, Palette.NIGHT, 70);
      frame.draw(Chrome.SPRITES.still("lock"), picture.right() - 13, picture.bottom() - 15);
    }
    Lettering.centred(
        frame,
        Lettering.fit(reading.title(), cell.width() - 6),
        cell.centreX(),
        picture.bottom() + 3,
        chosen ? Palette.WHITE : Palette.SILVER);
  }

  static void details(Frame frame, Box box, @Nullable Reading reading, @Nullable Pack pack) {
    Chrome.panel(frame, box, Palette.STEEL);
    if (reading == null || pack == null) {
      return;
    }
    Level level = reading.level();
    if (level == null) {
      message(frame, box, fault(reading));
      return;
    }
    String author = level.author().isEmpty() ? pack.author() : level.author();
    String title = reading.title() + (author.isEmpty() ? "" : " by " + author);
    String facts =
        (pack.readings().indexOf(reading) + 1)
            + " of "
            + pack.readings().size()
            + "   •   "
            + Numbers.count(level.layout().brickCount(), "brick");
    Lettering.left(
        frame, Lettering.fit(title, box.width() - 200), box.x() + 8, box.y() + 7, Palette.WHITE);
    Lettering.right(frame, facts, box.right() - 8, box.y() + 7, Palette.SKY);
  }

  static void message(Frame frame, Box box, String text) {
    List<String> lines =
        Lettering.wrap(text, box.width() - 24).stream()
            .limit(box.height() / Lettering.LINE)
            .toList();
    for (int i = 0; i < lines.size(); i++) {
      Lettering.centred(
          frame,
          lines.get(i),
          box.centreX(),
          box.centreY() - 1 + (2 * i - lines.size()) * Lettering.LINE / 2,
          Palette.CREAM);
    }
  }

  static String fault(Reading broken) {
    return broken.problems().get(0).describe(Disk.name(Disk.path(broken.file())));
  }
}
