package tricade.bricks;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import tricade.bricks.level.Brick;
import tricade.bricks.level.Capsule;
import tricade.core.LevelResult;
import tricade.core.Medal;
import tricade.testing.Levels;

class PayoffTest {
  private static LevelResult clear(Table table) {
    table.round().damage.destroy(table.block(Brick.RED));
    return table.tick(1).world.lastResult().orElseThrow();
  }

  @Test
  void aClearedRoundPaysItsBonusAndTheNextStartsInTheSameTick() {
    Table table = new Table(Levels.of("R"), Levels.of("R"));
    LevelResult result = clear(table);
    assertThat(result.medal()).isEqualTo(Medal.GOLD);
    assertThat(result.bonus())
        .as("30 s to spare, a combo of 1, no life lost")
        .isEqualTo(30 + 2 + 20);
    assertThat(List.of(table.world.roundNumber(), table.world.totals().score(), result.score()))
        .containsExactly(2, 53, 53);
  }

  @Test
  void aSlowRoundIsSilverAndALostLifeBronze() {
    Table slow = new Table("R");
    IntStream.rangeClosed(0, slow.round().tally.par()).forEach(tick -> slow.round().tally.tick());
    assertThat(clear(slow).medal()).isEqualTo(Medal.SILVER);
    Table lost = new Table("R").launch(400, 600, 270);
    lost.until(BricksEvent.LIFE_LOST);
    assertThat(clear(lost).medal()).isEqualTo(Medal.BRONZE);
  }

  @Test
  void missilesTakeTheLastFiveBricksAfterTenSeconds() {
    Table table =
        new Table("RRRRRRRRRRRRR/RRRRRRRRRRRRR/EEEEEEEEEEEEE")
            .give(Capsule.FLOOR)
            .give(Capsule.FLOOR)
            .launch(400, 600, 80);
    IntStream.range(0, 21).forEach(i -> table.round().damage.destroy(table.block(Brick.RED)));
    assertThat(table.until(BricksEvent.FINISHER_FIRED)).isEqualTo(600);
    table.until(BricksEvent.ROUND_CLEARED);
    assertThat(table.count(BricksEvent.HELP_SENT)).isZero();
  }
}
