package tricade.gfx;

import static org.assertj.core.api.Assertions.assertThat;

import de.javagl.obj.FloatTuple;
import de.javagl.obj.Mtl;
import de.javagl.obj.MtlReader;
import java.awt.Color;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import tricade.blaster.terrain.Terrain;
import tricade.core.Medal;
import tricade.core.Resources;
import tricade.ui.Widgets;

class ColourBlindnessTest {
  /** What WCAG asks of small text. */
  private static final double READABLE = 4.5;

  /** What WCAG asks of a symbol. */
  private static final double VISIBLE = 3;

  /** The luminance from which a pixel looks white. */
  private static final double WHITE_HOT = 0.85;

  private static final List<Bitmap> BULLETS = frames("bullet", "blaster", "voyage", "boss-shots");
  private static final List<Bitmap> PLACES =
      Stream.of("mine", "ocean", "city", "hive", "fortress")
          .map(ColourBlindnessTest::picture)
          .toList();

  @Test
  void theSimulationsConfuseWhatEachKindConfuses() {
    assertThat(Vision.FULL.difference(Palette.GREEN, Palette.YELLOW)).isGreaterThan(50);
    assertThat(Vision.PROTANOPIA.difference(Palette.GREEN, Palette.YELLOW)).isLessThan(20);
    assertThat(Vision.DEUTERANOPIA.difference(Palette.GREEN, Palette.ORANGE)).isLessThan(20);
    assertThat(Vision.TRITANOPIA.difference(Palette.GREEN, Palette.CYAN)).isLessThan(20);
    assertThat(Vision.PROTANOPIA.contrast(Palette.SCARLET, Palette.DUSK)).isLessThan(VISIBLE);
  }

  @ParameterizedTest
  @EnumSource
  void labelsCanBeReadOnPanelsAndButtons(Vision vision) {
    for (int label : List.of(Palette.RED, Widgets.playerColour(0), Widgets.playerColour(1))) {
      assertThat(vision.contrast(label, Palette.NIGHT)).isGreaterThan(READABLE);
      assertThat(vision.contrast(label, Palette.DUSK)).isGreaterThan(READABLE);
    }
    assertThat(vision.contrast(Palette.WHITE, Palette.SCARLET)).isGreaterThan(VISIBLE);
  }

  @ParameterizedTest
  @EnumSource
  void thePlayersColoursAreFarApart(Vision vision) {
    assertThat(vision.difference(Widgets.playerColour(0), Widgets.playerColour(1)))
        .isGreaterThan(50);
  }

  @ParameterizedTest
  @EnumSource
  void aBulletOfBlasterHasAWhiteHeartAndADarkEdgeAgainstEveryPlace(Vision vision) {
    double[] grounds = PLACES.stream().mapToDouble(vision::luminance).toArray();
    for (Bitmap bullet : BULLETS) {
      double[] light = luminances(vision, bullet);
      assertThat(Arrays.stream(light).filter(pixel -> pixel > WHITE_HOT).count())
          .isGreaterThanOrEqualTo(5);
      assertThat((light[light.length - 1] + 0.05) / (light[0] + 0.05)).isGreaterThan(7);
      for (double ground : grounds) {
        assertThat((light[light.length - 5] + 0.05) / (ground + 0.05)).isGreaterThan(VISIBLE);
      }
    }
  }

  /** Without red or green cones, both have the hue of some bullet, and they are as small. */
  @ParameterizedTest
  @EnumSource
  void gemsAndOwnPelletsHaveNoBrightHeart(Vision vision) {
    for (Bitmap harmless :
        Stream.of(frames("gem", "voyage"), frames("shot.pellet", "voyage-fittings"))
            .flatMap(List::stream)
            .toList()) {
      assertThat(vision.luminance(harmless.at(harmless.width / 2, harmless.height / 2)))
          .isLessThan(0.2);
    }
  }

  /** Onslaught draws a black disc behind each, and the other modes' skies are as dark as night. */
  @ParameterizedTest
  @EnumSource
  void everyFaceOfAnInvadersShotGlowsBrightly(Vision vision) throws IOException {
    List<Mtl> materials =
        MtlReader.read(new ByteArrayInputStream(Resources.bytes("models/models.mtl")));
    for (String shot : List.of("ember", "shot_flame", "shot_icicle", "shot_pulse", "shot_thorn")) {
      assertThat(dimmestFace(vision, shot, materials)).as(shot).isGreaterThan(9);
    }
    for (String shot : List.of("zigzag", "plunger", "corkscrew")) {
      assertThat(dimmestFace(vision, shot, materials)).as(shot).isGreaterThan(READABLE);
    }
  }

  @ParameterizedTest
  @EnumSource
  void anExplosiveBrickStandsOutAmongRedOnes(Vision vision) {
    double red = vision.luminance(SpriteSheet.named("bricks").still("brick.red"));
    for (Bitmap explosive : frames("brick.explosive", "bricks")) {
      assertThat(vision.luminance(explosive)).isGreaterThan(1.5 * red);
    }
  }

  @Test
  void medalsAndPlayersShipsDifferInOutline() {
    List<Medal> medals = List.of(Medal.BRONZE, Medal.SILVER, Medal.GOLD);
    assertThat(medals.stream().map(medal -> outline(Widgets.medal(medal)))).doesNotHaveDuplicates();
    assertThat(medals.stream().map(medal -> outline(Widgets.largeMedal(medal, 0))))
        .doesNotHaveDuplicates();
    SpriteSheet blaster = SpriteSheet.named("blaster");
    assertThat(outline(blaster.still("ship"))).isNotEqualTo(outline(blaster.still("ship.second")));
  }

  /** Its contrast with the night. */
  private static double dimmestFace(Vision vision, String model, List<Mtl> materials) {
    List<String> lines = Resources.entries("models/" + model + ".obj");
    return materials.stream()
        .filter(material -> lines.contains("usemtl " + material.getName()))
        .mapToDouble(material -> vision.contrast(rgb(material.getKe()), Palette.NIGHT))
        .min()
        .orElseThrow();
  }

  private static int rgb(FloatTuple colour) {
    return new Color(colour.getX(), colour.getY(), colour.getZ()).getRGB();
  }

  /** Of the pixels that are not transparent, from the darkest. */
  private static double[] luminances(Vision vision, Bitmap image) {
    return Arrays.stream(image.pixels)
        .filter(pixel -> pixel != 0)
        .mapToDouble(vision::luminance)
        .sorted()
        .toArray();
  }

  private static List<Boolean> outline(Bitmap image) {
    return IntStream.of(image.pixels).mapToObj(pixel -> pixel != 0).toList();
  }

  private static List<Bitmap> frames(String family, String... sheets) {
    List<Bitmap> frames =
        Stream.of(sheets)
            .flatMap(sheet -> SpriteSheet.named(sheet).family(family).stream())
            .flatMap(sprite -> sprite.frames().stream())
            .toList();
    assertThat(frames).isNotEmpty();
    return frames;
  }

  private static Bitmap picture(String place) {
    Frame frame = new Frame();
    Terrain.of(place).paint(frame, 2000, 0);
    return frame.halved();
  }
}
