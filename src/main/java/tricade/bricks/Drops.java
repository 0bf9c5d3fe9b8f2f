package tricade.bricks;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tricade.core.Numbers;
import tricade.core.Rng;
import tricade.core.Ticks;
import tricade.level.Capsule;
import tricade.level.Spot;

/** Capsules from the moment their brick falls until they are caught or gone. */
final class Drops {
  static final double FALL_STEP = 200 * Ticks.SECONDS;
  static final int HALF_WIDTH = 20;
  static final int HALF_HEIGHT = 9;

  /** Each capsule, as many times as its weight. */
  private static final List<Capsule> LOTTERY =
      Capsule.ALL.stream()
          .flatMap(capsule -> Collections.nCopies(capsule.dropWeight(), capsule).stream())
          .toList();

  final List<Drop> falling = new ArrayList<>();

  /** The cells that have had their turn, so that a returning brick drops only once. */
  final Set<Spot> emptied = new LinkedHashSet<>();

  private final Round round;

  Drops(Round round) {
    this.round = round;
  }

  void releaseFrom(Block block) {
    boolean first = emptied.add(block.home);
    Capsule capsule = first ? round.level.layout().at(block.home).capsule() : null;
    Rng rng = round.run.rng();
    if (capsule == null && round.effects.has(Capsule.SHOWER)) {
      capsule = Capsule.POINTS_10;
    } else if (capsule == null && first && rng.below(100) < round.level.rules().drops()) {
      capsule = rng.pick(LOTTERY);
    }
    if (capsule != null) {
      falling.add(new Drop(capsule, block.x(), block.y()));
    }
  }

  void tick() {
    for (Drop drop : falling) {
      drop.y += FALL_STEP;
      drop.x =
          isPulled(drop.capsule) ? Numbers.approach(drop.x, round.paddle.x, FALL_STEP) : drop.x;
    }
    falling.removeIf(drop -> drop.y - HALF_HEIGHT > Field.BOTTOM);
    for (Drop caught = onPaddle(); caught != null; caught = onPaddle()) {
      falling.remove(caught);
      Powers.grant(round, caught.capsule);
    }
  }

  private boolean isPulled(Capsule capsule) {
    return switch (capsule.mood()) {
      case GOOD -> round.effects.has(Capsule.MAGNET) && capsule != Capsule.EXTEND;
      case BAD -> round.effects.has(Capsule.JINX) && capsule != Capsule.RESET;
      case EITHER -> false;
    };
  }

  private @Nullable Drop onPaddle() {
    for (Drop drop : falling) {
      if (round.paddle.touches(drop.x, drop.y, HALF_WIDTH, HALF_HEIGHT)) {
        return drop;
      }
    }
    return null;
  }
}
