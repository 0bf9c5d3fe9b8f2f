package tricade.gfx;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class InsetTest {
  @ParameterizedTest
  @ValueSource(ints = {360, 400, 720})
  void noRowOfThePictureIsDropped(int height) {
    Inset inset = new Inset(new Box(48, 0, 544, 306));
    Frame frame = new Frame();
    Compositor compositor = new Compositor(height * 16 / 9, height);
    for (int row = 100; row < 130; row++) {
      Frame picture = inset.picture(frame);
      picture.clear(0xFF000000);
      picture.fill(0, row, Frame.WIDTH, 1, 0xFFFFFFFF);
      frame.show(inset);
      assertThat(
              Arrays.stream(Pictures.pixels(compositor.compose(frame)))
                  .map(pixel -> pixel & 0xFF)
                  .max()
                  .orElseThrow())
          .as("row %d", row)
          .isGreaterThan(64);
    }
    assertThat(frame.hasSceneThatMayBeCoarse()).isFalse();
  }
}
