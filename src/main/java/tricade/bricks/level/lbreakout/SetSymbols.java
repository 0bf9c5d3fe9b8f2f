package tricade.bricks.level.lbreakout;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tricade.bricks.level.Brick;
import tricade.bricks.level.Capsule;
import tricade.core.Ids;

/**
 * How LBreakout's bricks and bonuses map to ours, one to one, and the nearest for those it lacks.
 */
final class SetSymbols {
  static final int COLUMNS = 14;
  static final int ROWS = 18;

  /** A bonus takes 9.6 seconds to fall a screen there, and levels are built around that. */
  static final int CAPSULE_SPEED = 75;

  static final Map<Character, Brick> BRICKS =
      table(
          List.of(Brick.values()),
          "E wall  # steel  @ chaos  a armour_1  b armour_2  c armour_3  v invisible  x healing_1  y healing_2  z healing_3"
              + "  d red  e orange  f green  g blue  h yellow  i magenta  j white  k slate  * explosive  ! growing");

  static final Map<Character, Capsule> BONUSES =
      table(
          List.of(Capsule.values()),
          "0 points_2  1 points_5  2 points_10  3 points_20  4 points_50  5 points_100  g shower  + widen  - narrow  l life"
              + "  s sticky  m mega  b extra_ball  w floor  f freeze  p gun  ? random  > rush  < calm  j joker  d darkness"
              + "  c chaos  ~ ghost  ! reset  & extend  * bomb  } magnet  { jinx  W weak");

  static final Map<Brick, Brick> NEAREST_BRICK =
      Map.of(
          Brick.GOLD,
          Brick.STEEL,
          Brick.CYAN,
          Brick.BLUE,
          Brick.REGENERATING,
          Brick.HEALING_1,
          Brick.MOVING,
          Brick.WHITE);

  static final Map<Capsule, Capsule> NEAREST_BONUS =
      Map.of(
          Capsule.SLOW,
          Capsule.CALM,
          Capsule.FAST,
          Capsule.RUSH,
          Capsule.ENLARGE,
          Capsule.WIDEN,
          Capsule.REDUCE,
          Capsule.NARROW,
          Capsule.CATCH,
          Capsule.STICKY,
          Capsule.MULTIBALL,
          Capsule.EXTRA_BALL,
          Capsule.LASER,
          Capsule.GUN,
          Capsule.TWIN,
          Capsule.WIDEN,
          Capsule.DRAG,
          Capsule.FREEZE,
          Capsule.SEEKER,
          Capsule.MEGA);

  private SetSymbols() {}

  /** F to K are LBreakout's marks for bricks that have grown in play, and the same as f to k. */
  static @Nullable Brick brick(char symbol) {
    return BRICKS.get(symbol >= 'F' && symbol <= 'K' ? Character.toLowerCase(symbol) : symbol);
  }

  private static <E extends Enum<E>> Map<Character, E> table(List<E> kinds, String pairs) {
    Map<Character, E> table = new LinkedHashMap<>();
    for (String pair : pairs.split("  ", -1)) {
      table.put(pair.charAt(0), Ids.parse(pair.substring(2), "kind", kinds));
    }
    return Collections.unmodifiableMap(table);
  }
}
