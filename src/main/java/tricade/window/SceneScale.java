package tricade.window;

import tricade.gfx.Frame;

/**
 * How many screen pixels wide one pixel of a 3D scene is. It is 1 unless the screen is large, or
 * the machine cannot keep up: then the resolution falls rather than the frame rate.
 */
final class SceneScale {
  /**
   * A scene begins no taller than the first, and may grow to the second on a machine with time to
   * spare.
   */
  private static final int USUAL_HEIGHT = 1200;

  private static final int TALLEST_SCENE = 1600;

  /** It judges so many frames at a time: too slow if most miss their tick. */
  static final int FRAMES_JUDGED = 120;

  /**
   * After so many judgements in which nearly every frame took under a third of its tick, it tries a
   * finer scene again.
   */
  static final int CALM_JUDGEMENTS = 10;

  private int stepsDown;
  private int frames;
  private int slowFrames;
  private int busyFrames;
  private int calmJudgements;

  /** The scale that is never left for a slow machine's sake. */
  static int usual(Viewport view) {
    return (view.height() + USUAL_HEIGHT - 1) / USUAL_HEIGHT;
  }

  int of(Viewport view) {
    int tallest = stepsDown < 0 ? TALLEST_SCENE : USUAL_HEIGHT;
    int scale = (view.height() + tallest - 1) / tallest;
    int coarsest = Math.max(scale, view.height() / Frame.HEIGHT);
    for (int step = 0; step < stepsDown && scale < coarsest; step++) {
      scale++;
      // Where art pixels are whole, they stay so.
      while (view.isWholeMultiple() && coarsest % scale != 0) {
        scale++;
      }
    }
    return scale;
  }

  /** Takes how long a frame with a scene took. */
  void record(long nanos) {
    slowFrames += nanos > TickClock.TICK_NANOS ? 1 : 0;
    busyFrames += nanos > TickClock.TICK_NANOS / 3 ? 1 : 0;
    if (++frames < FRAMES_JUDGED) {
      return;
    }
    calmJudgements = busyFrames < FRAMES_JUDGED / 10 ? calmJudgements + 1 : 0;
    if (slowFrames > FRAMES_JUDGED / 2) {
      stepsDown = Math.min(3, stepsDown + 1);
    } else if (calmJudgements == CALM_JUDGEMENTS) {
      stepsDown = Math.max(-1, stepsDown - 1);
      calmJudgements = 0;
    }
    frames = 0;
    slowFrames = 0;
    busyFrames = 0;
  }
}
