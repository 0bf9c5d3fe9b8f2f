package tricade.editor.bricks;

import java.util.List;
import tricade.bricks.level.Capsule;
import tricade.bricks.level.DuelRules;
import tricade.bricks.level.Level;
import tricade.language.Message;

/**
 * The capsules that have a use in a level. Duel knows only some, and they do other things there.
 */
enum CapsuleSet {
  ROUND,
  ARENA;

  static CapsuleSet of(Level level) {
    return level.rules().arena() ? ARENA : ROUND;
  }

  boolean has(Capsule capsule) {
    return this == ROUND || DuelRules.CAPSULES.containsKey(capsule);
  }

  List<Capsule> all() {
    return Capsule.ALL.stream().filter(this::has).toList();
  }

  /** Each as often as it comes in a random drop. */
  List<Capsule> randomDrops() {
    return this == ROUND ? Capsule.RANDOM_DROPS : all();
  }

  Message effectOf(Capsule capsule) {
    return this == ROUND
        ? capsule.description()
        : DuelRules.CAPSULES.getOrDefault(capsule, capsule.description());
  }
}
