package tricade.window;

import static tricade.language.Messages.tr;

import java.util.Arrays;
import tricade.core.Numbers;
import tricade.core.Status;
import tricade.core.Ticks;
import tricade.gfx.Box;
import tricade.gfx.Frame;
import tricade.gfx.Palette;
import tricade.gfx.PixelFont;
import tricade.ui.Widgets;

/** How long the last frames took, and how evenly they were shown. */
public final class FrameMeter {
  private static final double LATE_MS = 25;
  private static final int GRAPHED = 120;

  private final double[] work;
  private final double[] intervals;
  private int frames;
  private long lastShown;
  private int lowestScene;

  public FrameMeter() {
    this(GRAPHED);
  }

  public FrameMeter(int framesKept) {
    work = new double[framesKept];
    intervals = new double[framesKept];
  }

  void record(long started, long shown, int sceneHeight) {
    lowestScene =
        lowestScene == 0 || (sceneHeight > 0 && sceneHeight < lowestScene)
            ? sceneHeight
            : lowestScene;
    work[frames % work.length] = (shown - started) / 1e6;
    intervals[frames % work.length] = frames == 0 ? 1e3 * Ticks.SECONDS : (shown - lastShown) / 1e6;
    lastShown = shown;
    frames++;
  }

  public void reset() {
    frames = 0;
    lowestScene = 0;
  }

  public String summary() {
    long late =
        Arrays.stream(intervals, 0, Math.min(frames, intervals.length))
            .filter(interval -> interval > LATE_MS)
            .count();
    return String.join(
        " ",
        Status.pair("frames", frames),
        Status.pair("late_frames", (double) late),
        Status.pair("work_ms_p50", percentile(work, 50)),
        Status.pair("work_ms_p99", percentile(work, 99)),
        Status.pair("interval_ms_p99", percentile(intervals, 99)),
        Status.pair("scene_height", lowestScene));
  }

  /** The F3 overlay: figures, and a bar for each frame's work. */
  void draw(Frame frame) {
    Box box = new Box(4, Frame.HEIGHT - 54, GRAPHED + 30, 50);
    Widgets.panel(frame, box, Palette.GREEN);
    double interval = Math.max(1, percentile(intervals, 50));
    PixelFont.left(
        frame,
        // Translators: Frames a second, and the milliseconds of work for each.
        tr("%1$d fps   %2$.2f ms", Math.round(1e3 / interval), percentile(work, 50)),
        box.x() + 6,
        box.y() + 2,
        Palette.WHITE);
    for (int i = 0; i < Math.min(GRAPHED, frames); i++) {
      int index = (frames - 1 - i) % work.length;
      int height = Numbers.clamp((int) (work[index] * 1.8), 1, 30);
      frame.fill(
          box.right() - 15 - i,
          box.bottom() - 4 - height,
          1,
          height,
          intervals[index] > LATE_MS ? Palette.RED : Palette.GREEN);
    }
  }

  private double percentile(double[] values, int percent) {
    double[] sorted = Arrays.stream(values, 0, Math.min(frames, values.length)).sorted().toArray();
    return sorted.length == 0 ? 0 : sorted[(sorted.length * percent + 99) / 100 - 1];
  }
}
