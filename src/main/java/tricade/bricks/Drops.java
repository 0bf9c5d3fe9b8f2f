package tricade.bricks;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import tricade.bricks.level.BossKind;
import tricade.bricks.level.Capsule;
import tricade.bricks.level.Level;
import tricade.content.Spot;
import tricade.core.Difficulty;
import tricade.core.Numbers;
import tricade.core.Rng;
import tricade.core.Snapshot;
import tricade.core.Ticks;

/** Capsules from the moment their brick falls until they are caught or gone. */
final class Drops {

  private static final double PULL_STEP = 200 * Ticks.SECONDS;
  private static final double HELP_STEP = 3 * PULL_STEP;

  final double fallStep;
  final List<Drop> falling = new ArrayList<>();

  /** The cells that have had their turn, so that a returning brick drops only once. */
  private final Set<Spot> emptied = new LinkedHashSet<>();

  private final Level level;
  private final List<Capsule> randomDrops;
  private final Paddles paddles;
  private final Effects effects;
  private final Rng rng;

  Drops(Level level, Run run, Paddles paddles, Effects effects) {
    this.level = level;
    boolean finale = level.rules().boss() == BossKind.IDOL && !run.hasPlainBosses();
    randomDrops =
        Capsule.RANDOM_DROPS.stream()
            .filter(
                capsule ->
                    !(run.difficulty() == Difficulty.HARD
                        && capsule.has(Capsule.Trait.NO_RANDOM_DROP_ON_HARD)))
            .filter(capsule -> !(finale && capsule.has(Capsule.Trait.NO_RANDOM_DROP_IN_THE_FINALE)))
            .toList();
    fallStep = level.rules().capsuleSpeed() * Ticks.SECONDS;
    this.paddles = paddles;
    this.effects = effects;
    rng = run.rng();
  }

  void releaseFrom(Block block) {
    boolean first = emptied.add(block.home);
    Capsule capsule = first ? level.layout().at(block.home).capsule() : null;
    capsule = capsule == null ? effects.modifiers().everyBrickDrops : capsule;
    if (capsule == null && first && rng.below(100) < level.rules().drops()) {
      capsule = rng.pick(randomDrops);
    }
    if (capsule != null) {
      falling.add(new Drop(capsule, block.x(), block.y()));
    }
  }

  void tick(Consumer<Capsule> grant) {
    for (Drop drop : falling) {
      // Help comes at its own speed, and finds the paddle even if the player is busy with the ball.
      boolean help = drop.capsule.has(Capsule.Trait.PASSES_WALLS);
      drop.y += help ? Math.max(fallStep, PULL_STEP) : fallStep;
      drop.x =
          help || isPulled(drop.capsule)
              ? Numbers.approach(drop.x, paddles.nearest(drop.x).x, help ? HELP_STEP : PULL_STEP)
              : drop.x;
    }
    falling.removeIf(drop -> drop.y - Drop.HALF_HEIGHT > Field.BOTTOM);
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
      Paddle catcher = paddles.touching(drop.x, drop.y, Drop.HALF_WIDTH, Drop.HALF_HEIGHT);
      if (catcher != null) {
        paddles.touchedBy(catcher);
        return drop;
      }
    }
    return null;
  }
}
