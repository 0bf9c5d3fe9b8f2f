package tricade.window;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LoopTest {
  private static final long SECOND = 1_000_000_000L;

  @ParameterizedTest
  @ValueSource(doubles = {0.3, 4.17, 15.6, 31.2, 70})
  void aMinuteHas3600TicksHoweverOftenTheLoopWakes(double wakeMillis) {
    TickClock clock = new TickClock(0);
    int ticks = 0;
    for (long now = 0; now < 60 * SECOND; now += (long) (wakeMillis * 1e6)) {
      ticks += clock.due(now);
    }
    assertThat(ticks).isBetween(3596, 3601);
  }

  @Test
  void catchingUpAfterAStallIsCapped() {
    TickClock clock = new TickClock(0);
    assertThat(clock.due(5 * SECOND)).isEqualTo(6);
    assertThat(clock.due(5 * SECOND + 1)).isZero();
  }

  @ParameterizedTest
  @CsvSource({
    "1280,720,1,2",
    "1920,1080,1,3",
    "1920,1200,1,3",
    "1280,720,1.5,3",
    "1536,864,1.25,3",
    "1920,1080,2,6",
    "900,1000,1,1"
  })
  void thePictureScalesByWholeNumbersAndClicksLandUnderThePointer(
      int width, int height, double density, int scale) {
    Viewport view = Viewport.fit(width, height, density);
    assertThat(view.scale()).isEqualTo(scale);
    assertThat(view.frameX(width / 2)).isEqualTo(640);
    assertThat(view.frameY(height / 2)).isEqualTo(360);
    assertThat(view.frameX((int) Math.round(view.x() / density))).isCloseTo(0, within(1.0));
  }

  @ParameterizedTest
  @CsvSource({
    "1080,1,1280",
    "720,1,1280",
    "864,1.25,1024",
    "720,1.5,854",
    "540,2,640",
    "1080,2,1280"
  })
  void theWindowOpensAtAWholeMultipleThatFitsTheScreen(
      int screenHeight, double density, int width) {
    assertThat(Viewport.firstSize(screenHeight, density).width).isEqualTo(width);
  }
}
