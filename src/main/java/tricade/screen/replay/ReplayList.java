package tricade.screen.replay;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import tricade.core.Numbers;
import tricade.gfx.Box;
import tricade.gfx.Frame;
import tricade.gfx.Palette;
import tricade.gfx.PixelFont;
import tricade.play.Game;
import tricade.play.record.ReplayShelves;
import tricade.ui.Widgets;

/** The rows of one shelf of replays, of which one is chosen. */
final class ReplayList {
  static final Box BOX = new Box(12, 62, 286, 256);
  static final int ROWS = 7;

  private static final int ROW = 36;

  private final List<Game> games;
  private final Map<ReplayShelves.Item, ReplayCard> cards = new HashMap<>();
  private List<ReplayShelves.Item> items = List.of();
  private int chosen;
  private int top;

  ReplayList(List<Game> games) {
    this.games = games;
  }

  /** With that file chosen if it is there, and else the same row as before. */
  void show(List<ReplayShelves.Item> listed, @Nullable Path file) {
    items = listed;
    choose(
        IntStream.range(0, items.size())
            .filter(i -> items.get(i).file().equals(file))
            .findFirst()
            .orElse(chosen));
  }

  boolean shows(List<ReplayShelves.Item> listed) {
    return items.equals(listed);
  }

  Optional<ReplayCard> chosen() {
    return items.isEmpty() ? Optional.empty() : Optional.of(card(chosen));
  }

  /** Says whether there was a row to go to. */
  boolean move(int rows) {
    int before = chosen;
    choose(chosen + rows);
    return chosen != before;
  }

  /**
   * Chooses the row at that place, or as far down as the scroll bar is clicked, and says whether it
   * was chosen already.
   */
  boolean click(int x, int y) {
    if (items.size() > ROWS && x >= BOX.right() - 9) {
      choose((y - BOX.y()) * items.size() / BOX.height());
      return false;
    }
    int row = top + (y - BOX.y() - 2) / ROW;
    boolean again = row == chosen;
    if (row < Math.min(items.size(), top + ROWS)) {
      choose(row);
    }
    return again;
  }

  void draw(Frame frame, Frame scratch, boolean focused) {
    for (int i = top; i < Math.min(items.size(), top + ROWS); i++) {
      Box row = new Box(BOX.x() + 3, BOX.y() + 3 + (i - top) * ROW, BOX.width() - 11, ROW - 2);
      if (i == chosen) {
        frame.fill(row, Palette.NAVY);
        frame.border(row, focused ? Palette.YELLOW : Palette.STEEL);
      }
      drawRow(frame, scratch, card(i), row);
    }
    if (items.size() > ROWS) {
      int track = BOX.height() - 8;
      int thumb = Math.max(6, track * ROWS / items.size());
      frame.fill(BOX.right() - 6, BOX.y() + 4, 2, track, Palette.SLATE);
      frame.fill(
          BOX.right() - 6,
          BOX.y() + 4 + (track - thumb) * top / (items.size() - ROWS),
          2,
          thumb,
          Palette.SKY);
    }
  }

  private static void drawRow(Frame frame, Frame scratch, ReplayCard card, Box row) {
    Box picture =
        new Box(row.x() + 1, row.y() + 1, ReplayCard.THUMBNAIL_WIDTH, ReplayCard.THUMBNAIL_HEIGHT);
    frame.fill(picture, Palette.BLACK);
    card.thumbnail(scratch).ifPresent(image -> frame.draw(image, picture.x(), picture.y()));
    if (card.problem().isPresent()) {
      frame.drawCentred(Widgets.SPRITES.still("warning"), picture.centreX(), picture.centreY());
    }
    String points = card.loaded().map(run -> Widgets.number(run.finish().score())).orElse("");
    int x = picture.right() + 6;
    int room = row.right() - x - 4;
    PixelFont.left(
        frame,
        PixelFont.fit(card.title(), room - PixelFont.width(points) - 8),
        x,
        row.y() + 3,
        Palette.WHITE);
    PixelFont.right(frame, points, row.right() - 4, row.y() + 3, Palette.YELLOW);
    PixelFont.left(
        frame,
        PixelFont.fit(card.subject(), room),
        x,
        row.y() + 17,
        card.loaded().map(run -> run.game().colour()).orElse(Palette.GREY));
  }

  private void choose(int row) {
    chosen = Numbers.clamp(row, 0, Math.max(0, items.size() - 1));
    top =
        Numbers.clamp(
            Numbers.clamp(top, chosen - ROWS + 1, chosen), 0, Math.max(0, items.size() - ROWS));
    List<ReplayShelves.Item> inView = items.subList(top, Math.min(items.size(), top + ROWS));
    cards.values().stream().filter(card -> !inView.contains(card.item())).forEach(ReplayCard::drop);
    cards.keySet().retainAll(inView);
  }

  private ReplayCard card(int row) {
    return cards.computeIfAbsent(items.get(row), item -> new ReplayCard(item, games));
  }
}
