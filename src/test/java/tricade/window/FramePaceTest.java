package tricade.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tricade.gfx.Frame;
import tricade.input.Input;
import tricade.screen.Screen;

class FramePaceTest {
  private record Stub(boolean still, boolean inPlay) implements Screen {
    @Override
    public void tick(Input input) {}

    @Override
    public void draw(Frame frame) {}
  }

  private static int framesInASecond(
      FramePace pace, Screen screen, boolean focused, boolean quiet) {
    int frames = 0;
    for (int tick = 0; tick < 60; tick++) {
      pace.tick(quiet);
      if (pace.frameIsDue(screen, focused)) {
        pace.drawn();
        frames++;
      }
    }
    return frames;
  }

  @ParameterizedTest
  @CsvSource({
    "false, false, true, 20",
    "false, false, false, 2",
    "true, false, true, 0",
    "false, true, false, 60"
  })
  void onlyPlayAndInputGetEveryFrame(
      boolean still, boolean inPlay, boolean focused, int leftAlone) {
    FramePace pace = new FramePace();
    Screen screen = new Stub(still, inPlay);
    IntStream.range(0, 16).forEach(second -> framesInASecond(pace, screen, focused, true));
    assertThat(framesInASecond(pace, screen, focused, true)).isEqualTo(leftAlone);
    assertThat(framesInASecond(pace, screen, focused, false)).isEqualTo(60);
  }
}
