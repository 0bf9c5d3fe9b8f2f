package tricade.bricks.ascent;

import tricade.bricks.bot.BricksBot;
import tricade.core.Bot;
import tricade.core.Controls;
import tricade.core.Senses;
import tricade.core.Snapshot;

/**
 * Plays Ascent's rounds as the bot of Bricks does, and takes whatever is under the cursor, which is
 * a choice at random.
 */
public final class AscentBot implements Bot {
  /** It swings this long before it expects the ball, and is off by about as much again. */
  private static final double SWING_LEAD = 6;

  private final AscentWorld world;
  private final int player;
  private final BricksBot rounds;

  public AscentBot(AscentWorld world, int player, long seed) {
    this.world = world;
    this.player = player;
    rounds = new BricksBot(world, player, seed);
  }

  @Override
  public Controls nextControls(Senses senses) {
    if (world.stage() != AscentWorld.Stage.ROUND) {
      return world
          .choice()
          .filter(choice -> player == 0)
          .map(choice -> choice.botControls(0))
          .orElse(Controls.NONE);
    }
    Controls usual = rounds.nextControls(senses);
    if (world.place().stop() == Stop.DOWNPOUR && !world.round().awaitingServe()) {
      return rounds.fetchingCapsules(senses);
    }
    return world.build().has(Perk.PARRY) && expectsBall(senses)
        ? usual.plus(Controls.steer(0, 0, true))
        : usual;
  }

  @Override
  public Snapshot snapshot() {
    return rounds.snapshot();
  }

  @Override
  public void restore(Snapshot saved) {
    rounds.restore(saved);
  }

  private boolean expectsBall(Senses senses) {
    double lead = senses.delay() + SWING_LEAD * (1 + senses.error());
    return world.round().balls().stream()
        .anyMatch(
            ball ->
                !ball.held()
                    && ball.dy() > 0
                    && Math.abs(BricksBot.ticksToLand(ball, world.round().landingSpeed()) - lead)
                        < 0.5);
  }
}
