package tricade.bricks.level;

import static tricade.language.Messages.msg;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import tricade.language.Message;

/** What a level means when it is played as an arena of Duel. */
public final class DuelRules {
  /** So many columns fit the height of the picture. */
  public static final int COLUMNS = 14;

  /**
   * The capsules that have a meaning there, and what each does. The harmful ones are attacks on the
   * other player.
   */
  public static final Map<Capsule, Message> CAPSULES = capsules();

  private DuelRules() {}

  /** Without the outer columns of one that is too wide. */
  public static Level fitted(Level level) {
    int cut = (level.layout().columns() - COLUMNS + 1) / 2;
    return cut <= 0
        ? level
        : level.withLayout(
            Layout.of(
                level.layout().columns() - 2 * cut, spot -> level.layout().at(spot.plus(cut, 0))));
  }

  private static Map<Capsule, Message> capsules() {
    Map<Capsule, Message> all = new LinkedHashMap<>();
    all.put(Capsule.ENLARGE, msg("Your paddle is longer"));
    all.put(Capsule.HASTE, msg("Your paddle is faster"));
    all.put(Capsule.SLOW, msg("Balls come at you more slowly"));
    all.put(Capsule.MEGA, msg("Your returns pierce the bricks"));
    all.put(Capsule.LASER, msg("Fire shoots at bricks and guards"));
    all.put(Capsule.EXTRA_BALL, msg("You serve another ball"));
    all.put(Capsule.FLOOR, msg("Your whole edge is closed"));
    all.put(Capsule.LIFE, msg("Your guards are mended"));
    all.put(Capsule.REDUCE, msg("Attack: their paddle is shorter"));
    all.put(Capsule.DRAG, msg("Attack: their paddle is slower"));
    all.put(Capsule.FAST, msg("Attack: balls come at them faster"));
    all.put(Capsule.FREEZE, msg("Attack: their paddle cannot move"));
    return Collections.unmodifiableMap(all);
  }
}
