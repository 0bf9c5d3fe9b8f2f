package tricade.blaster.view;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import tricade.blaster.BlasterWorld;
import tricade.blaster.Crowd;
import tricade.core.Controls;
import tricade.core.Difficulty;
import tricade.core.Event;
import tricade.gfx.Frame;
import tricade.play.Game;
import tricade.play.Setup;
import tricade.testing.TestGames;

/**
 * Prints what a tick and a drawing of the Voyage cost with a busy scene's enemies and bullets, with
 * ten times as many, and with 2,000 bullets.
 */
final class BattleBench {
  private static final int FRAMES = 3000;

  private BattleBench() {}

  public static void main(String[] arguments) {
    for (int round = 0; round < 3; round++) {
      System.out.printf(
          "usual_us_p50=%.0f tenfold_us_p50=%.0f two_thousand_us_p50=%.0f%n",
          medianMicros(25, 80), medianMicros(250, 800), medianMicros(25, 2000));
    }
  }

  private static double medianMicros(int enemies, int bullets) {
    Game.Play play = TestGames.named("blaster").start(Setup.of(1, "voyage", Difficulty.NORMAL));
    BlasterWorld world = (BlasterWorld) play.world();
    Frame frame = new Frame();
    List<Event> events = new ArrayList<>();
    long[] nanos = new long[FRAMES];
    for (int i = 0; i < FRAMES; i++) {
      Crowd.topUp(world, enemies, bullets);
      long start = System.nanoTime();
      events.clear();
      world.tick(List.of(Controls.steer(0, 0, true)), events::add);
      play.view().tick(events);
      play.view().draw(frame);
      nanos[i] = System.nanoTime() - start;
    }
    Arrays.sort(nanos);
    return nanos[FRAMES / 2] / 1000.0;
  }
}
