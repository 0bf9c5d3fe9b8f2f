package tricade.screen.browser;

import java.util.List;
import tricade.gfx.Frame;
import tricade.gfx.Palette;
import tricade.play.record.Ratings.Rating;

/** Five rising bars, of which more are lit the more lives the bot has lost. */
final class DifficultyMeter {
  static final int WIDTH = 19;
  static final int HEIGHT = 7;

  /** The lives lost from which each bar is lit. */
  private static final List<Double> STEPS = List.of(0.0, 0.5, 1.0, 2.0, 4.0);

  private static final List<Integer> COLOURS =
      List.of(Palette.GREEN, Palette.GREEN, Palette.YELLOW, Palette.ORANGE, Palette.RED);

  private DifficultyMeter() {}

  /** At that top left corner. */
  static void draw(Frame frame, Rating rating, int x, int y) {
    int lit = (int) STEPS.stream().filter(step -> rating.livesLost() >= step).count();
    for (int bar = 0; bar < STEPS.size(); bar++) {
      int height = HEIGHT - STEPS.size() + 1 + bar;
      frame.fill(
          x + 4 * bar,
          y + HEIGHT - height,
          3,
          height,
          bar < lit ? COLOURS.get(lit - 1) : Palette.STEEL);
    }
  }
}
