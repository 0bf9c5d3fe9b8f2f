package tricade.play;

import java.util.List;
import java.util.stream.IntStream;
import tricade.content.ContentType;
import tricade.content.Parsed;
import tricade.core.Skill;
import tricade.gfx.Bitmap;
import tricade.shipped.ShippedTitles;
import tricade.store.pack.Library;
import tricade.store.pack.ShippedPacks;

/** What the arcade needs to know of one game's level files, to list them and to try them. */
public interface GameLevels<T> {
  /** The size of a level's picture in a list, in art pixels. */
  int THUMBNAIL_WIDTH = 96;

  int THUMBNAIL_HEIGHT = 60;

  /**
   * How a bot fared on one level, with lives without limit.
   *
   * @param lost its balls or ships
   * @param helped whether the rules came to its aid
   * @param clearedByHelp whether that aid did over a third of the work
   * @param summary as in "cleared in 80 s, 2 balls lost", for the command line and so in English
   */
  record Trial(
      boolean cleared,
      int ticks,
      int lost,
      boolean helped,
      boolean clearedByHelp,
      String summary) {}

  /** Its packs: shipped, and in the home folder. */
  Library<T> library();

  default ContentType<T> type() {
    return library().type();
  }

  /** A level's title in the player's language, unless the level is somebody's own. */
  static String shownTitle(Parsed<?> level) {
    return level.file().startsWith(Parsed.SHIPPED)
        ? ShippedTitles.shown(level.title())
        : level.title();
  }

  /** Where one of those levels begins and ends in a run of them all; the index is from 0. */
  default ModeInfo.Stop stop(List<T> levels, int index) {
    return new ModeInfo.Stop(
        ShippedTitles.of(type().name(levels.get(index))), index + 1, index + 1);
  }

  /** Those of the game's own campaign. */
  default List<ModeInfo.Stop> stops() {
    List<T> levels = ShippedPacks.campaign(type()).levels();
    return IntStream.range(0, levels.size()).mapToObj(index -> stop(levels, index)).toList();
  }

  /** A small likeness, at that top left corner. */
  void thumbnail(Bitmap target, T level, int x, int y);

  /** A few words on its size, such as "78 bricks", in the player's language. */
  String facts(T level);

  /** Whether its thumbnail can be drawn yet. Asking has what it needs loaded in the background. */
  default boolean isPictured(T level) {
    return true;
  }

  /** For a player who has no other program's sets installed; empty if the game reads none. */
  default String whereToGetMore() {
    return "";
  }

  /** Safe on any thread. It ends early if the thread is interrupted. */
  Trial trial(T level, long seed, Skill skill);
}
