package tricade.bricks.view;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Color;
import java.util.Arrays;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tricade.bricks.level.Brick;
import tricade.gfx.Palette;

/** Community levels are pictures, painted with the hues that LBreakoutHD gives each kind. */
class BrickColoursTest {
  @ParameterizedTest
  @CsvSource({
    "grey, ARMOUR_1 ARMOUR_2 ARMOUR_3 STEEL SLATE WHITE",
    "red, RED EXPLOSIVE",
    "orange, ORANGE CHAOS",
    "yellow, YELLOW",
    "green, GREEN HEALING_1 HEALING_2 HEALING_3",
    "blue, BLUE GROWING WALL",
    "magenta, MAGENTA"
  })
  void spriteAndThumbnailHaveThatHue(String hue, String kinds) {
    assertThat(Stream.of(kinds.split(" ")).map(Brick::valueOf))
        .allSatisfy(
            brick -> {
              assertThat(hueOf(new Color(brick.rgb()))).as("%s", brick).isEqualTo(hue);
              assertThat(hueOf(meanOfSprite(brick))).as("sprite of %s", brick).isEqualTo(hue);
            });
  }

  private static Color meanOfSprite(Brick brick) {
    int[] pixels =
        Arrays.stream(BricksArt.brick(brick).still().pixels)
            .filter(pixel -> pixel != Palette.BLACK)
            .toArray();
    int[] mean =
        Stream.of(16, 8, 0)
            .mapToInt(
                shift ->
                    Arrays.stream(pixels).map(pixel -> pixel >> shift & 0xFF).sum() / pixels.length)
            .toArray();
    return new Color(mean[0], mean[1], mean[2]);
  }

  /** The palette's greys lean to blue, as LBreakout's armour does. */
  private static String hueOf(Color colour) {
    float[] hsb = Color.RGBtoHSB(colour.getRed(), colour.getGreen(), colour.getBlue(), null);
    int degrees = Math.round(360 * hsb[0]);
    if (hsb[1] < 0.36) {
      return "grey";
    }
    return degrees < 15 || degrees > 340
        ? "red"
        : degrees < 45
            ? "orange"
            : degrees < 70
                ? "yellow"
                : degrees < 160 ? "green" : degrees < 250 ? "blue" : "magenta";
  }
}
