package tricade.play.run;

import tricade.gfx.Frame;
import tricade.play.View;

/** Puts the layers of a run's view together. A calm picture has no shake and no large flashes. */
public final class RunPainter {
  private RunPainter() {}

  public static void draw(Frame frame, View view, int bestScore, boolean calm) {
    drawWithoutBanner(frame, view, bestScore, calm);
    view.drawBanner(frame);
  }

  /** For a screen that puts its own words where a level is announced. */
  public static void drawWithoutBanner(Frame frame, View view, int bestScore, boolean calm) {
    view.draw(frame);
    if (!calm) {
      view.shake().apply(frame);
    }
    view.drawHud(frame, bestScore);
  }
}
