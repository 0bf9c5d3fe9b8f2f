package tricade.window;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LoopTest {
  private static final long SECOND = 1_000_000_000L;

  @ParameterizedTest
  @ValueSource(doubles = {0.3, 4.17, 15.6, 31.2, 70})
  void aMinuteHas3600TicksHoweverOftenTheLoopWakes(double wakeMillis) {
    TickClock clock = new TickClock(0);
    int ticks = 0;
    for (long now = 0; now < 60 * SECOND; now += (long) (wakeMillis * 1e6)) {
      ticks += clock.due(now, 1);
    }
    assertThat(ticks).isBetween(3596, 3601);
  }

  @Test
  void catchingUpAfterAStallIsCapped() {
    TickClock clock = new TickClock(0);
    assertThat(clock.due(5 * SECOND, 1)).isEqualTo(6);
    assertThat(clock.due(5 * SECOND + 1, 1)).isZero();
  }
}
