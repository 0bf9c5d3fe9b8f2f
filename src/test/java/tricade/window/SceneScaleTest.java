package tricade.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SceneScaleTest {
  private final SceneScale scale = new SceneScale();

  private int at(int width, int height) {
    return scale.of(Viewport.fit(width, height, 1, false));
  }

  private void frames(int judgements, double millis) {
    IntStream.range(0, judgements * SceneScale.FRAMES_JUDGED)
        .forEach(frame -> scale.record((long) (millis * 1e6)));
  }

  @Test
  void aLargeScreenBeginsBelowItsOwnResolutionUntilThereIsTimeToSpare() {
    assertThat(List.of(at(1280, 720), at(1920, 1080), at(2560, 1440), at(3840, 2160)))
        .containsExactly(1, 1, 2, 2);
    frames(SceneScale.CALM_JUDGEMENTS, 3);
    assertThat(List.of(at(2560, 1440), at(3840, 2160))).containsExactly(1, 2);
  }

  @Test
  void aMachineThatCannotKeepUpLowersTheResolutionAndRaisesItWhenItCan() {
    frames(3, 15);
    assertThat(at(1920, 1080)).isEqualTo(1);
    frames(1, 20);
    assertThat(List.of(at(1920, 1080), at(2560, 1440), at(3840, 2160), at(640, 360)))
        .containsExactly(3, 4, 3, 1);
    frames(SceneScale.CALM_JUDGEMENTS, 3);
    assertThat(at(1920, 1080)).isEqualTo(1);
  }
}
