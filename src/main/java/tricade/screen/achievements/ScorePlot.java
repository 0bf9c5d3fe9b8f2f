package tricade.screen.achievements;

import static tricade.language.Messages.tr;
import static tricade.ui.Widgets.number;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import tricade.core.Numbers;
import tricade.gfx.Box;
import tricade.gfx.Frame;
import tricade.gfx.Palette;
import tricade.gfx.PixelFont;
import tricade.input.Pointer;
import tricade.play.Dates;
import tricade.store.Score;
import tricade.ui.Widgets;

/**
 * The scores of a mode's latest runs in their order, under a line for the best so far. One run is
 * picked, and is described.
 */
final class ScorePlot {
  private static final int MOST_RUNS = 100;
  private static final int BANDS = 4;

  private final Box box;
  private final List<Score> runs;
  private final int colour;

  /** Of the runs that are too old to be shown. */
  private final int bestBefore;

  /** The points between two lines of the grid. */
  private final long band;

  private final Box field;
  private int picked;

  /** The runs are given oldest first. */
  ScorePlot(Box box, List<Score> all, int colour) {
    this.box = box;
    this.colour = colour;
    int first = Math.max(0, all.size() - MOST_RUNS);
    runs = all.subList(first, all.size());
    bestBefore = best(all.subList(0, first));
    band = roundedUp(((long) best(all) + BANDS - 1) / BANDS);
    int left = box.x() + PixelFont.width(number(BANDS * band)) + 8;
    field =
        new Box(
            left, box.y() + 24, box.right() - left - 6, box.height() - 24 - 4 * PixelFont.LINE + 2);
    picked = runs.size() - 1;
  }

  void step(int by) {
    picked = Numbers.clamp(picked + by, 0, Math.max(0, runs.size() - 1));
  }

  void pointAt(Pointer pointer) {
    if (box.contains(pointer.artX(), pointer.artY())) {
      picked =
          IntStream.range(0, runs.size())
              .boxed()
              .min(Comparator.comparingInt(run -> Math.abs(x(run) - pointer.artX())))
              .orElse(0);
    }
  }

  void draw(Frame frame, boolean focused, int age) {
    if (runs.isEmpty()) {
      frame.drawCentred(
          Tiles.dulled(Widgets.SPRITES.still("trophy")), box.centreX(), box.centreY() - 26);
      PixelFont.centred(
          frame,
          PixelFont.wrapEvenly(
              tr("Finish a run of this mode, and its score will be plotted here."),
              box.width() - 40),
          box.centreX(),
          box.centreY() + 6,
          Palette.GREY);
    } else {
      drawAxes(frame);
      drawBest(frame);
      drawRuns(frame);
      drawPicked(frame);
    }
    if (focused) {
      Tiles.drawFocus(frame, box, age);
    }
  }

  private void drawAxes(Frame frame) {
    for (int line = 0; line <= BANDS; line++) {
      int y = y(line * band);
      frame.fill(field.x(), y, field.width(), 1, line == 0 ? Palette.GREY : Palette.SLATE);
      PixelFont.right(frame, number(line * band), field.x() - 4, y - 7, Palette.GREY);
    }
    String first = day(runs.get(0));
    String last = day(runs.get(runs.size() - 1));
    PixelFont.right(frame, last, field.right(), field.bottom() + 4, Palette.GREY);
    if (!first.equals(last) && PixelFont.width(first + last) + 8 < field.width()) {
      PixelFont.left(frame, first, field.x(), field.bottom() + 4, Palette.GREY);
    }
  }

  private void drawBest(Frame frame) {
    int best = Math.max(bestBefore, runs.get(0).points());
    for (int run = 1; run < runs.size(); run++) {
      int next = Math.max(best, runs.get(run).points());
      frame.line(x(run - 1), y(best), x(run), y(best), Palette.YELLOW);
      frame.line(x(run), y(best), x(run), y(next), Palette.YELLOW);
      best = next;
    }
    PixelFont.right(frame, tr("Best: %,d", best), field.right(), box.y() + 3, Palette.YELLOW);
  }

  private void drawRuns(Frame frame) {
    int width = Numbers.clamp(field.width() / runs.size() - 2, 1, 13) | 1;
    for (int run = 0; run < runs.size(); run++) {
      int top = Math.min(y(runs.get(run).points()), field.bottom() - 1);
      int hue = run == picked ? Palette.WHITE : colour;
      for (int y = top; y < field.bottom(); y++) {
        frame.fill(
            x(run) - width / 2,
            y,
            width,
            1,
            y == top
                ? Palette.WHITE
                : Palette.opaque(
                    Palette.scale(hue, 256 - 150 * (y - top) / (field.bottom() - top))));
      }
    }
  }

  private void drawPicked(Frame frame) {
    Score run = runs.get(picked);
    int y = box.bottom() - 2 * PixelFont.LINE - 2;
    frame.fill(x(picked) - 1, field.bottom() + 2, 3, 2, Palette.WHITE);
    PixelFont.centred(
        frame,
        (run.won() ? "★ " : "")
            + number(run.points())
            + " • "
            + PixelFont.fit(run.name(), box.width() / 2),
        box.centreX(),
        y,
        Palette.WHITE);
    PixelFont.centred(
        frame,
        day(run) + " • " + run.board().difficulty().label().shown(),
        box.centreX(),
        y + PixelFont.LINE,
        Palette.SILVER);
  }

  private int x(int run) {
    return field.x() + (2 * run + 1) * field.width() / (2 * runs.size());
  }

  private int y(long points) {
    return field.bottom() - (int) (Math.max(0, points) * field.height() / (BANDS * band));
  }

  private static int best(List<Score> runs) {
    return runs.stream().mapToInt(Score::points).max().orElse(0);
  }

  /** The least round number that is not below it. */
  private static long roundedUp(long least) {
    for (long unit = 1; ; unit *= 10) {
      for (int digit : new int[] {1, 2, 3, 5}) {
        if (digit * unit >= least) {
          return digit * unit;
        }
      }
    }
  }

  private static String day(Score run) {
    return PixelFont.fit(Dates.day(run.date()), 140);
  }
}
