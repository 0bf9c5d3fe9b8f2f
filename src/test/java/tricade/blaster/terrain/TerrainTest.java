package tricade.blaster.terrain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import tricade.gfx.Frame;
import tricade.gfx.Palette;

class TerrainTest {
  /** The stage, and more than a lap of the arena. */
  private static final int SCREENS = 22;

  /** Bounds on a screen's brightness, from 0 to 255, between which shots stand out from it. */
  private record Band(int lowestMedian, int highestMedian, int highlights, int brightest) {}

  private static final Band NIGHT = new Band(12, 55, 110, 180);
  private static final Band DAY = new Band(70, 140, 185, 205);
  private static final List<String> BY_DAY = List.of("ocean", "city");

  static List<String> places() {
    return List.of("mine", "ocean", "city", "hive", "fortress");
  }

  @ParameterizedTest
  @MethodSource("places")
  void aPictureDependsOnlyOnItsArguments(String place) {
    Terrain flown = Terrain.of(place);
    Terrain restored = Terrain.of(place);
    Frame frame = new Frame();
    for (int goal : new int[] {5000, 2600, 100_000_000, 40}) {
      for (int tick = 2 * goal - 80; tick <= 2 * goal; tick++) {
        flown.paint(frame, tick / 2, tick);
      }
      assertThat(Arrays.mismatch(frame.pixels, picture(restored, goal, 2L * goal)))
          .as("first difference at %d", goal)
          .isEqualTo(-1);
    }
  }

  /** Pictures are painted over white, so a gap between the layers counts as too bright. */
  @ParameterizedTest
  @MethodSource("places")
  void everyScreenIsCoveredAndDimByNightOrMidTonedByDay(String place) {
    Band band = BY_DAY.contains(place) ? DAY : NIGHT;
    Terrain terrain = Terrain.of(place);
    for (int screen = 0; screen < SCREENS; screen++) {
      int[] pixels = picture(terrain, screen * Frame.HEIGHT, screen * 7L);
      int[] light = IntStream.of(pixels).map(TerrainTest::brightness).sorted().toArray();
      assertThat(IntStream.of(pixels).allMatch(pixel -> pixel >>> 24 == 255)).isTrue();
      assertThat(light[light.length / 2])
          .as("median of screen %d", screen)
          .isBetween(band.lowestMedian(), band.highestMedian());
      assertThat(light[light.length * 99 / 100])
          .as("highlights of screen %d", screen)
          .isLessThan(band.highlights());
      assertThat(light[light.length - 1])
          .as("brightest of screen %d", screen)
          .isLessThan(band.brightest());
    }
  }

  @ParameterizedTest
  @MethodSource("places")
  void noScreenRepeatsAnother(String place) {
    Terrain terrain = Terrain.of(place);
    List<int[]> seen = new ArrayList<>();
    for (int screen = 0; screen < SCREENS; screen++) {
      int[] pixels = picture(terrain, screen * Frame.HEIGHT, 0);
      for (int[] earlier : seen) {
        long same = IntStream.range(0, pixels.length).filter(i -> pixels[i] == earlier[i]).count();
        assertThat(100 * same / pixels.length)
            .as("percent seen of screen %d", screen)
            .isLessThan(70);
      }
      seen.add(pixels);
    }
  }

  @Test
  void theSeaMovesWhileTheGroundStandsStill() {
    Terrain ocean = Terrain.of("ocean");
    assertThat(Arrays.equals(picture(ocean, 300, 0), picture(ocean, 300, 40))).isFalse();
  }

  @Test
  void anUnknownPlaceIsNamed() {
    assertThatThrownBy(() -> Terrain.of("attic")).hasMessageContaining("attic.terrain");
  }

  private static int[] picture(Terrain terrain, int scrolled, long tick) {
    Frame frame = new Frame();
    frame.clear(Palette.WHITE);
    terrain.paint(frame, scrolled, tick);
    return frame.pixels;
  }

  private static int brightness(int argb) {
    return ((argb >> 16 & 0xFF) * 3 + (argb >> 8 & 0xFF) * 6 + (argb & 0xFF)) / 10;
  }
}
