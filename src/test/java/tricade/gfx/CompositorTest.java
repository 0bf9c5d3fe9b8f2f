package tricade.gfx;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tricade.core.Rng;

class CompositorTest {
  private final Frame frame = new Frame();

  private static int[] pixels(Compositor compositor, Frame frame) {
    return Pictures.pixels(compositor.compose(frame));
  }

  @ParameterizedTest
  @CsvSource({"700,394", "1244,700", "1365,768", "1440,810", "1877,1056"})
  void anArtPixelIsFlatInsideAndEquallyBrightWhereverItIs(int width, int height) {
    Compositor compositor = new Compositor(width, height);
    for (int x = 0; x < 40; x++) {
      frame.clear(Palette.BLACK);
      frame.fill(x, 0, 1, Frame.HEIGHT, Palette.WHITE);
      int[] row =
          Arrays.stream(pixels(compositor, frame), 0, width).map(pixel -> pixel & 0xFF).toArray();
      assertThat(Arrays.stream(row).sum() / 255.0).isCloseTo(width / 640.0, within(0.02));
      assertThat(Arrays.stream(row).filter(value -> value > 0 && value < 255).count())
          .isLessThanOrEqualTo(2);
    }
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void renewingWhatChangedGivesTheSamePictureAsMakingItAnew(boolean scanlines) {
    Compositor kept = new Compositor(1365, 768);
    ChangedAreas changes = new ChangedAreas();
    Rng rng = new Rng(1);
    frame.begin(scanlines);
    frame.clear(Palette.NAVY);
    for (int i = 0; i < 30; i++) {
      frame.fill(
          rng.below(640),
          rng.below(360),
          rng.below(60),
          rng.below(40),
          Palette.opaque(rng.below(1 << 24)));
      kept.update(frame, changes.update(frame));
    }
    assertThat(
            Arrays.mismatch(
                Pictures.pixels(kept.image()), pixels(new Compositor(1365, 768), frame)))
        .isEqualTo(-1);
  }

  @Test
  void artOverASceneShowsNoSeamsBetweenTiles() {
    Frame plain = new Frame();
    plain.clear(Palette.BLACK);
    frame.show(
        target -> {
          Arrays.fill(target.pixels(), Palette.BLACK);
          IntStream.rangeClosed(1, target.height()).forEach(target.rowsDone());
        });
    for (Frame each : List.of(plain, frame)) {
      each.fillTranslucent(new Box(32, 24, 96, 36), Palette.WHITE, 128);
    }
    assertThat(
            Arrays.mismatch(
                Arrays.stream(pixels(new Compositor(1365, 768), frame))
                    .map(Palette::opaque)
                    .toArray(),
                Arrays.stream(pixels(new Compositor(1365, 768), plain))
                    .map(Palette::opaque)
                    .toArray()))
        .isEqualTo(-1);
  }

  @ParameterizedTest
  @CsvSource({"1365,768,2", "1440,810,2", "1877,1056,3", "2560,1440,4"})
  void scanlinesAreEvenlySpaced(int width, int height, int period) {
    frame.begin(true);
    frame.clear(Palette.WHITE);
    int[] out = pixels(new Compositor(width, height), frame);
    assertThat(IntStream.range(0, height))
        .allMatch(y -> (out[y * width] != Palette.WHITE) == (y % period == period - 1));
  }
}
