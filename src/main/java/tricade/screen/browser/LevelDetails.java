package tricade.screen.browser;

import static tricade.language.Messages.tr;
import static tricade.language.Messages.trn;

import java.util.Optional;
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

        // Translators: a level's place in its pack.
        tr("%1$,d of %2$,d", pack.parsedLevels().indexOf(parsed) + 1, pack.parsedLevels().size())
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
    String best = records.of(pack, parsed).map(LevelDetails::words).orElse("");
    int from = left + (rating.isPresent() ? DifficultyMeter.WIDTH + 6 : 0);
    PixelFont.left(
        frame,
        botsWords(rating, right - from - PixelFont.width(best) - 8),
        from,
        below,
        Palette.GREY);
    PixelFont.right(frame, best, right, below, Palette.YELLOW);
  }

  private String title(Pack<T> pack, Parsed<T> parsed, T level) {
    String author = pack.type().author(level).isEmpty() ? pack.author() : pack.type().author(level);
    String file = FileNames.stem(parsed.file());
    return Titles.by(GameLevels.shownTitle(parsed), author)
        + (parsed.editable() && !file.equalsIgnoreCase(parsed.title()) ? " (" + file + ")" : "");
  }

  /** A sorted list moves until the bot has done, so the player is told why, before all else. */
  private String botsWords(Optional<Rating> rating, int room) {
    String level = rating.map(LevelDetails::words).orElseGet(() -> tr("A bot is trying it"));
    if (list.order() == Order.AS_LISTED || list.levelsToRate() == 0) {
      return level;
    }
    String toCome = trn("%,d level still to rate", "%,d levels still to rate", list.levelsToRate());
    String both = level + "   •   " + toCome;
    return PixelFont.width(both) <= room ? both : toCome;
  }

  private static String words(Rating rating) {
    String time = Ticks.clock(Ticks.of(rating.seconds()));
    return rating.livesLost() == 0
        // Translators: the value is a time, such as 1:20.
        ? tr("A bot takes %s and loses no life", time)
        // Translators: a time such as 1:20, and a mean that always has a decimal, such as 1.5.
        : tr("A bot takes %1$s and loses %2$.1f lives", time, rating.livesLost());
  }

  private static String words(LevelRecords.Best best) {
    return best.ticks() == 0
        // Translators: the player's record for a level. PTS are points.
        ? tr("BEST %,d PTS", best.score())
        // Translators: the player's records for a level: a time, and points.
        : tr("BEST %1$s   %2$,d PTS", Ticks.clock(best.ticks()), best.score());
  }
}
