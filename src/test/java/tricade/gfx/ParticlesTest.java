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

  private static long cyanPixels(Particles particles) {
    Frame frame = new Frame();
    particles.draw(frame);
    return Arrays.stream(frame.pixels).filter(pixel -> pixel == Palette.CYAN).count();
  }
}
