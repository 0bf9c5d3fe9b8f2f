package tricade.screen.browser;

import java.util.Optional;
import tricade.content.FileNames;
import tricade.content.Pack;
import tricade.content.Parsed;
import tricade.core.Numbers;
import tricade.core.Ticks;
import tricade.gfx.Box;
import tricade.gfx.Frame;
import tricade.gfx.Palette;
import tricade.gfx.PixelFont;
import tricade.play.GameLevels;
import tricade.play.record.LevelRecords;
import tricade.play.record.Ratings.Rating;
import tricade.ui.Widgets;

/** The two lines about the chosen level, at the foot of the level list. */
record LevelDetails<T>(Box box, GameLevels<T> kind, LevelList<T> list, PackRecords<T> records) {
  void draw(Frame frame) {
    Widgets.panel(frame, box, Palette.STEEL);
    list.level().ifPresent(parsed -> draw(frame, list.pack().orElseThrow().pack(), parsed));
  }

  private void draw(Frame frame, Pack<T> pack, Parsed<T> parsed) {
    T level = parsed.level();
    if (level == null) {
      LevelTiles.message(frame, box, LevelTiles.fault(parsed));
      return;
    }
    String facts =
        (pack.parsedLevels().indexOf(parsed) + 1)
            + " of "
            + pack.parsedLevels().size()
            + "   •   "
            + kind.facts(level);
    int left = box.x() + 8;
    int right = box.right() - 8;
    int top = box.y() + 2;
    PixelFont.left(
        frame,
        PixelFont.fit(title(pack, parsed, level), right - left - PixelFont.width(facts) - 16),
        left,
        top,
        Palette.WHITE);
    PixelFont.right(frame, facts, right, top, Palette.SKY);

    int below = top + PixelFont.LINE;
    Optional<Rating> rating = list.rating(parsed);
    rating.ifPresent(known -> DifficultyMeter.draw(frame, known, left, below + 3));
    PixelFont.left(
        frame,
        rating.map(LevelDetails::words).orElse("A bot is trying it") + ratingsToCome(),
        left + (rating.isPresent() ? DifficultyMeter.WIDTH + 6 : 0),
        below,
        Palette.GREY);
    records
        .of(pack, parsed)
        .ifPresent(best -> PixelFont.right(frame, words(best), right, below, Palette.YELLOW));
  }

  private String title(Pack<T> pack, Parsed<T> parsed, T level) {
    String author = pack.type().author(level).isEmpty() ? pack.author() : pack.type().author(level);
    String file = FileNames.stem(parsed.file());
    return parsed.title()
        + (author.isEmpty() ? "" : " by " + author)
        + (parsed.editable() && !file.equalsIgnoreCase(parsed.title()) ? " (" + file + ")" : "");
  }

  /** A sorted list moves until the bot has done, so the player is told why. */
  private String ratingsToCome() {
    return list.order() == Order.AS_LISTED || list.levelsToRate() == 0
        ? ""
        : "   •   " + Numbers.count(list.levelsToRate(), kind.type().noun()) + " still to rate";
  }

  private static String words(Rating rating) {
    return "A bot takes "
        + Ticks.clock(Ticks.of(rating.seconds()))
        + " and loses "
        + (rating.livesLost() == 0 ? "no life" : rating.livesLost() + " lives");
  }

  private static String words(LevelRecords.Best best) {
    return "BEST "
        + (best.ticks() == 0 ? "" : Ticks.clock(best.ticks()) + "   ")
        + best.score()
        + " PTS";
  }
}
