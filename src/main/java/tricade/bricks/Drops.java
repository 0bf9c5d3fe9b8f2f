package tricade.bricks;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import tricade.core.Numbers;
import tricade.core.Rng;
import tricade.core.Snapshot;
import tricade.core.Ticks;
import tricade.level.Capsule;
import tricade.level.Level;
import tricade.level.Spot;

/** Capsules from the moment their brick falls until they are caught or gone. */
final class Drops {
  static final double FALL_STEP = 200 * Ticks.SECONDS;
  static final int HALF_WIDTH = 20;
  static final int HALF_HEIGHT = 9;

  final List<Drop> falling = new ArrayList<>();

  /** The cells that have had their turn, so that a returning brick drops only once. */
  private final Set<Spot> emptied = new LinkedHashSet<>();

  private final Level level;
  private final Paddle paddle;
  private final Effects effects;
  private final Rng rng;

  Drops(Level level, Paddle paddle, Effects effects, Rng rng) {
    this.level = level;
    this.paddle = paddle;
    this.effects = effects;
    this.rng = rng;
  }

  void releaseFrom(Block block) {
    boolean first = emptied.add(block.home);
    Capsule capsule = first ? level.layout().at(block.home).capsule() : null;
    capsule = capsule == null ? effects.modifiers().everyBrickDrops : capsule;
    if (capsule == null && first && rng.below(100) < level.rules().drops()) {
      capsule = rng.pick(Capsule.RANDOM_DROPS);
    }
    if (capsule != null) {
      falling.add(new Drop(capsule, block.x(), block.y()));
    }
  }

  void tick(Consumer<Capsule> grant) {
    for (Drop drop : falling) {
      drop.y += FALL_STEP;
      drop.x = isPulled(drop.capsule) ? Numbers.approach(drop.x, paddle.x, FALL_STEP) : drop.x;
    }
    falling.removeIf(drop -> drop.y - HALF_HEIGHT > Field.BOTTOM);
    for (Drop caught = onPaddle(); caught != null; caught = onPaddle()) {
      falling.remove(caught);
      grant.accept(caught.capsule);
    }
  }

  Snapshot snapshot() {
    return Snapshot.builder()
        .putAll("falling", falling, Drop::snapshot)
        .putAll("emptied", emptied, Spot::snapshot)
        .build();
  }

  void restore(Snapshot saved) {
    falling.addAll(saved.list("falling", Drop::restore));
    emptied.addAll(saved.list("emptied", Spot::restore));
  }

  private boolean isPulled(Capsule capsule) {
    return capsule.mood() == effects.modifiers().pulled && !capsule.has(Capsule.Trait.NEVER_PULLED);
  }

  private @Nullable Drop onPaddle() {
    for (Drop drop : falling) {
      if (paddle.touches(drop.x, drop.y, HALF_WIDTH, HALF_HEIGHT)) {
        return drop;
      }
    }
    return null;
  }
}
