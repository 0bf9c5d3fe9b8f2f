package tricade.gfx;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import org.junit.jupiter.api.Test;

class ParticlesTest {
  @Test
  void laterWordsDoNotCoverEarlierOnes() {
    Particles particles = new Particles();
    particles.say("LASER", 300, 200, Palette.CYAN);
    particles.tick();
    long alone = cyanPixels(particles);

    particles.say("TWIN", 310, 200, Palette.YELLOW);

    assertThat(cyanPixels(particles)).isPositive().isEqualTo(alone);
  }

  @Test
  void inACrowdEveryWordIsWholeOrGoneAndTheNewestShows() {
    Particles alone = new Particles();
    alone.say("LASER", 300, 200, Palette.CYAN);
    Particles crowd = new Particles();
    for (int i = 0; i < 12; i++) {
      crowd.say("LASER", 300 + i, 200, Palette.CYAN);
      assertThat(cyanPixels(crowd) % cyanPixels(alone)).isZero();
      crowd.tick();
    }
    crowd.say("TWIN", 300, 200, Palette.YELLOW);
    Frame frame = new Frame();
    crowd.draw(frame);
    assertThat(Arrays.stream(frame.pixels).anyMatch(pixel -> pixel == Palette.YELLOW)).isTrue();
  }

  @Test
  void wordsAtTheTopNeverRiseUnderTheBar() {
    Particles particles = new Particles(28);
    particles.say("LASER", 300, 5, Palette.CYAN);
    long alone = cyanPixels(particles);
    particles.say("LASER", 300, 5, Palette.CYAN);
    assertThat(cyanPixels(particles)).isPositive().isEqualTo(2 * alone);
    while (cyanPixels(particles) > 0) {
      Frame frame = new Frame();
      particles.draw(frame);
      assertThat(Arrays.stream(frame.pixels, 0, 28 * Frame.WIDTH)).doesNotContain(Palette.CYAN);
      particles.tick();
    }
  }

  private static long cyanPixels(Particles particles) {
    Frame frame = new Frame();
    particles.draw(frame);
    return Arrays.stream(frame.pixels).filter(pixel -> pixel == Palette.CYAN).count();
  }
}
