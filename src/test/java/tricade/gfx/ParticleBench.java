package tricade.gfx;

import java.util.Arrays;

/** Prints what a frame's particles cost at a busy scene's number and at ten times that. */
final class ParticleBench {
  private static final int FRAMES = 5000;

  /** Sparks live about 25 ticks, so these keep about 300 and 3,000 alive. */
  private static final int[] SPARKS_PER_TICK = {12, 120};

  private ParticleBench() {}

  public static void main(String[] arguments) {
    Arrays.stream(SPARKS_PER_TICK).forEach(ParticleBench::medianMicros);
    for (int sparks : SPARKS_PER_TICK) {
      System.out.println("sparks_a_tick=" + sparks + " frame_us_p50=" + medianMicros(sparks));
    }
  }

  private static double medianMicros(int sparks) {
    Particles particles = new Particles();
    Frame frame = new Frame();
    long[] nanos = new long[FRAMES];
    for (int i = 0; i < FRAMES; i++) {
      long start = System.nanoTime();
      particles.burst(100 + i % 440, 180, sparks, Palette.ORANGE, 3, 0.08);
      particles.tick();
      particles.draw(frame);
      nanos[i] = System.nanoTime() - start;
    }
    Arrays.sort(nanos);
    return nanos[FRAMES / 2] / 1000.0;
  }
}
