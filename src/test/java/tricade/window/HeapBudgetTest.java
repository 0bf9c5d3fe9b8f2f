package tricade.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import tricade.core.Ticks;

class HeapBudgetTest {
  private static final long MB = 1 << 20;
  private final HeapBudget budget = new HeapBudget();

  @Test
  void aHeapShrinksEachTimeThatItOutgrowsWhatLivesInIt() {
    assertThat(budget.tick(90 * MB, 40 * MB)).isFalse();
    assertThat(budget.tick(240 * MB, 200 * MB)).isTrue();
    assertThat(budget.tick(90 * MB, 40 * MB)).isFalse();
    assertThat(budget.tick(240 * MB, 500 * MB)).isTrue();
    assertThat(budget.tick(600 * MB, 400 * MB)).isFalse();
  }

  @Test
  void oneThatWillNotShrinkIsMostlyLeftAlone() {
    assertThat(
            IntStream.range(0, Ticks.of(58)).filter(tick -> budget.tick(400 * MB, 40 * MB)).count())
        .isBetween((long) Ticks.of(5), (long) Ticks.of(20));
    assertThat(budget.tick(800 * MB, 40 * MB)).isTrue();
  }

  @Test
  void theShareToLeaveFreeIsAlwaysOneThatTheJvmTakes() {
    for (long live : new long[] {8000 * MB, 40 * MB, 1}) {
      budget.tick(9000 * MB, live);
      assertThat(budget.percentFree()).isBetween(25, 60);
    }
  }
}
