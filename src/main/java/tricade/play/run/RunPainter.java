package tricade.play.run;

import tricade.gfx.Frame;
import tricade.play.View;

/** Puts the layers of a run's view together. A calm picture has no shake and no large flashes. */
public final class RunPainter {
  private RunPainter() {}

  public static void draw(Frame frame, Session run, int bestScore, boolean calm) {
    drawWithoutBanner(frame, run, bestScore, calm);
    run.view().drawBanner(frame);
  }

  /** For a screen that puts its own words where a level is announced. */
  public static void drawWithoutBanner(Frame frame, Session run, int bestScore, boolean calm) {
    View view = run.view();
    view.showMedals(run.counts());
    view.draw(frame);
    if (!calm) {
      view.shake().apply(frame);
    }
    view.drawHud(frame, bestScore);
  }
}
