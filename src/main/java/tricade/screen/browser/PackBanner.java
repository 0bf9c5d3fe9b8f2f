package tricade.screen.browser;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tricade.content.Pack;
import tricade.gfx.Box;
import tricade.gfx.Frame;
import tricade.gfx.Palette;
import tricade.gfx.PixelFont;
import tricade.play.GameLevels;
import tricade.shipped.ShippedTitles;
import tricade.store.pack.Library;

/** A pack's cover and description, above its levels. */
final class PackBanner<T> {
  private static final int MOST_LINES = 5;
  private static final int MARGIN = 7;

  /** More than those lines can hold. A description may be a megabyte long. */
  private static final int MOST_CHARS = 2000;

  private final GameLevels<T> kind;
  private final Box box;
  private @Nullable Pack<T> pack;
  private String title = "";
  private @Nullable T cover;
  private List<String> lines = List.of();

  PackBanner(GameLevels<T> kind, Box box) {
    this.kind = kind;
    this.box = box;
  }

  /** Turns to that pack, or to none. */
  @SuppressWarnings("ReferenceEquality") // Comparing thousands of levels at every tick is too slow.
  void show(Library.@Nullable Entry<T> entry) {
    Pack<T> chosen = entry == null ? null : entry.pack();
    if (chosen != pack) {
      pack = chosen;
      title = entry == null ? "" : Titles.by(Titles.of(entry), entry.pack().author());
      cover = chosen == null ? null : chosen.cover().orElse(null);
      lines =
          chosen == null ? List.of() : wrapped(ShippedTitles.shown(chosen.about().description()));
    }
  }

  boolean isEmpty() {
    return cover == null && lines.isEmpty();
  }

  void draw(Frame frame) {
    if (pack == null || isEmpty()) {
      return;
    }
    int top = box.centreY() - GameLevels.THUMBNAIL_HEIGHT / 2;
    frame.fill(box, Palette.NAVY);
    if (cover != null) {
      Box picture =
          new Box(box.x() + MARGIN, top, GameLevels.THUMBNAIL_WIDTH, GameLevels.THUMBNAIL_HEIGHT);
      frame.border(picture.grown(1), Palette.YELLOW);
      kind.thumbnail(frame, cover, picture.x(), picture.y());
    }

    int y = box.centreY() - 1 - (lines.size() + 1) * PixelFont.LINE / 2;
    PixelFont.left(frame, PixelFont.fit(title, textWidth()), textLeft(), y - 2, Palette.YELLOW);
    for (String line : lines) {
      y += PixelFont.LINE;
      PixelFont.left(frame, line, textLeft(), y + 1, Palette.CREAM);
    }
  }

  private List<String> wrapped(String description) {
    return PixelFont.wrap(
        description.substring(0, Math.min(description.length(), MOST_CHARS)),
        textWidth(),
        MOST_LINES);
  }

  private int textLeft() {
    return box.x() + MARGIN + (cover == null ? 0 : GameLevels.THUMBNAIL_WIDTH + MARGIN + 2);
  }

  private int textWidth() {
    return box.right() - MARGIN - textLeft();
  }
}
