package tricade.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import tricade.blaster.BlasterInvariants;
import tricade.blaster.BlasterWorld;
import tricade.blaster.mode.BlasterMode;
import tricade.bricks.BricksInvariants;
import tricade.bricks.BricksWorld;
import tricade.bricks.level.Level;
import tricade.bricks.level.text.LevelType;
import tricade.core.Controls;
import tricade.core.Difficulty;
import tricade.core.Edition;
import tricade.core.Ids;
import tricade.core.Outcome;
import tricade.core.Rng;
import tricade.core.World;
import tricade.invaders.InvadersInvariants;
import tricade.invaders.InvadersWorld;
import tricade.invaders.Mode;
import tricade.invaders.onslaught.OnslaughtInvariants;
import tricade.invaders.onslaught.OnslaughtRules;
import tricade.invaders.onslaught.OnslaughtWorld;
import tricade.store.pack.ShippedPacks;
import tricade.testing.Invariant;
import tricade.testing.Levels;
import tricade.testing.Shooters;

/** Random input, run after run, with the invariants checked at every tick. */
class RandomPlayTest {
  private static final int TICKS = Integer.getInteger("ticks", 200_000);

  private static <W extends World> void play(Function<Rng, W> start, Consumer<W> invariants) {
    Rng rng = new Rng(12);
    W world = start.apply(rng);
    Controls controls = Controls.NONE;
    int runs = 0;
    for (int tick = 0; tick < TICKS; tick++) {
      if (rng.chance(0.1)) {
        controls =
            new Controls(
                rng.below(3) - 1,
                rng.between(-1, 1),
                rng.chance(0.8),
                rng.chance(0.4),
                rng.between(0, 1280),
                rng.chance(0.3) ? rng.between(-80, 80) : 0);
      }
      int score = world.status().score();
      world.tick(
          List.of(
              controls.withSpecial(rng.chance(0.002)),
              controls.withSteering(controls.y(), -controls.x())),
          event -> {});
      invariants.accept(world);
      Invariant.require(world.status().score() >= score, "the score never falls");
      if (world.outcome() != Outcome.PLAYING) {
        world = start.apply(rng);
        runs++;
      }
    }
    assertThat(runs).as("runs that came to an end").isGreaterThan(10);
  }

  private static Difficulty difficulty(Rng rng) {
    return rng.pick(List.of(Difficulty.values()));
  }

  @Test
  void bricks() {
    List<Level> shipped =
        ShippedPacks.all(LevelType.LEVELS).stream()
            .flatMap(pack -> pack.levels().stream())
            .toList();
    play(
        rng ->
            new BricksWorld(
                List.of(
                    rng.chance(0.5) ? rng.pick(shipped) : Levels.random(rng.state()),
                    rng.pick(shipped)),
                0,
                1 + rng.below(2),
                rng.state(),
                difficulty(rng),
                Edition.LATEST,
                null),
        BricksInvariants::check);
  }

  @Test
  void invaders() {
    play(
        rng -> new InvadersWorld(rng.pick(List.of(Mode.values())), 1, rng.state(), difficulty(rng)),
        InvadersInvariants::check);
  }

  @Test
  void onslaught() {
    play(
        rng ->
            new OnslaughtWorld(
                Shooters.content("invaders", rng.chance(0.3) ? "daily" : "onslaught", rng.state()),
                1 + rng.below(20),
                1 + rng.below(2),
                0,
                rng.state(),
                OnslaughtRules.of(difficulty(rng), Edition.LATEST)),
        OnslaughtInvariants::check);
  }

  @Test
  void blaster() {
    play(
        rng -> {
          BlasterMode mode = rng.pick(List.of(BlasterMode.values()));
          return new BlasterWorld(
              mode,
              Shooters.content("blaster", Ids.of(mode), rng.state()),
              1 + rng.below(3),
              rng.below(2),
              1 + rng.below(2),
              rng.state(),
              difficulty(rng),
              Edition.LATEST);
        },
        BlasterInvariants::check);
  }
}
