package tricade.gfx;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tricade.core.Rng;

class PictureTest {
  @Property(seed = "15", tries = 40)
  void theBoxesOfChangeCoverEveryChangedPixel(@ForAll long seed) {
    Rng rng = new Rng(seed);
    ChangedAreas changes = new ChangedAreas();
    Frame frame = new Frame();
    Frame screen = new Frame();
    for (int step = 0; step < 4; step++) {
      IntStream.range(0, rng.below(9))
          .forEach(
              i ->
                  frame.fill(
                      rng.below(660) - 10,
                      rng.below(380) - 10,
                      1 + rng.below(40),
                      1 + rng.below(40),
                      rng.below(99)));
      changes.update(frame).forEach(box -> screen.copy(frame, box));
      assertThat(Arrays.mismatch(screen.pixels, frame.pixels)).isEqualTo(-1);
    }
    assertThat(changes.update(frame)).isEmpty();
  }

  @Test
  void largeFlashesComeAtMostThreeTimesASecond() {
    ShakeAndFlash shake = new ShakeAndFlash();
    Frame frame = new Frame();
    int flashes = 0;
    for (int tick = 0, before = 0; tick < 600; tick++, before = frame.pixels[0] & 0xFF) {
      shake.flash(Palette.WHITE);
      frame.clear(Palette.BLACK);
      shake.apply(frame);
      shake.tick();
      flashes += (frame.pixels[0] & 0xFF) > before ? 1 : 0;
    }
    assertThat(flashes).isBetween(10, 30);
  }

  @ParameterizedTest
  @ValueSource(ints = {2, 3, 4})
  void artLiesOverASceneAtTheScreensOwnResolution(int scale) {
    Frame frame = new Frame();
    frame.show(
        target -> {
          Arrays.fill(target.pixels(), target.height());
          target.rowsDone().accept(target.height() / 3 + 1);
          target.rowsDone().accept(target.height());
        });
    frame.plot(639, 359, Palette.RED);
    int[] out = Pictures.pixels(new Compositor(640 * scale, 360 * scale).compose(frame));
    assertThat(out[0]).isEqualTo(360 * scale);
    assertThat(Arrays.stream(out).filter(pixel -> pixel == Palette.RED)).hasSize(scale * scale);
  }

  @Test
  void accentsAreComposedAndOtherScriptsStillShow() {
    Stream<List<Integer>> shapes =
        "eéèêëEÉçЖΩ?"
            .chars()
            .mapToObj(letter -> Arrays.stream(Glyphs.small(letter).pixels).boxed().toList());
    assertThat(shapes).doesNotHaveDuplicates().allMatch(pixels -> pixels.contains(Palette.WHITE));
  }
}
