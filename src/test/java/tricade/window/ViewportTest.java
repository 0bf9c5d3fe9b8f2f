package tricade.window;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.awt.Dimension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ViewportTest {
  @ParameterizedTest
  @CsvSource({
    "1280,720,1,1280,1280",
    "1366,700,1,1244,640",
    "1440,900,1,1440,1280",
    "1920,1056,1,1877,1280",
    "1536,864,1.25,1920,1920",
    "854,481,1.5,1280,1280",
    "1440,900,2,2880,2560",
    "900,1000,1,900,640"
  })
  void thePictureFillsTheWindowAndClicksLandUnderThePointer(
      int width, int height, double density, int filled, int whole) {
    assertThat(Viewport.fit(width, height, density, true).width()).isEqualTo(whole);
    Viewport view = Viewport.fit(width, height, density, false);
    assertThat(view.width()).isEqualTo(filled);
    assertThat(Math.min(view.x(), view.y())).isZero();
    assertThat(view.worldX(width / 2)).isCloseTo(640, within(1.5));
    assertThat(view.worldY(height / 2)).isCloseTo(360, within(1.5));
    assertThat(view.worldX((int) Math.round(view.x() / density))).isCloseTo(0, within(1.0));
  }

  @ParameterizedTest
  @CsvSource({"1920,1010,1280,720", "1366,697,1232,693", "1280,650,1152,648", "600,300,640,360"})
  void theFirstWindowFitsBesideTheTaskbar(int across, int down, int width, int height) {
    assertThat(Viewport.firstSize(across, down)).isEqualTo(new Dimension(width, height));
  }
}
