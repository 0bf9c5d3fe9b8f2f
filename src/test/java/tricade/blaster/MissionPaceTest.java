package tricade.blaster;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tricade.core.Controls;
import tricade.core.Difficulty;
import tricade.core.Outcome;
import tricade.core.Ticks;
import tricade.core.World;
import tricade.play.Game;
import tricade.play.Setup;
import tricade.testing.TestGames;

class MissionPaceTest {
  private static final Game BLASTER = TestGames.named("blaster");

  @ParameterizedTest
  @ValueSource(ints = {60, 110, 180})
  void holdingFireAndSweepingFromSideToSideNeverWins(int ticksASweep) {
    for (int seed = 1; seed <= 20; seed++) {
      World world = BLASTER.start(Setup.of(seed, "missions", Difficulty.NORMAL)).world();
      for (int tick = 0; tick < Ticks.of(900) && world.outcome() == Outcome.PLAYING; tick++) {
        int way = (tick + ticksASweep / 2) / ticksASweep % 2 * 2 - 1;
        world.tick(List.of(Controls.steer(way, 0, true)), event -> {});
      }
      assertThat(world.outcome()).as("seed " + seed).isEqualTo(Outcome.LOST);
    }
  }
}
