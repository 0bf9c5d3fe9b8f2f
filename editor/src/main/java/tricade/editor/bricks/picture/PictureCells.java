package tricade.editor.bricks.picture;

import java.awt.Color;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiPredicate;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import tricade.bricks.level.Brick;
import tricade.editor.bricks.picture.PictureImport.Backdrop;
import tricade.editor.bricks.picture.PictureImport.Options;
import tricade.gfx.Mask;
import tricade.gfx.PlainBackdrop;

/**
 * The cropped picture as cells. Each takes what most of it shows, which keeps edges crisp where an
 * average would invent colours. Stripes and lines that lose all their votes are then put back.
 */
final class PictureCells {
  /** Each way in a cell. Odd, so that two stripes which share a cell do not tie. */
  private static final int SAMPLES = 7;

  /** The darkness of a drawn line: how far from black it may be. */
  private static final int PEN = 90;

  /** A stripe of this part of a cell, or more, gets a cell. */
  private static final double LEAST_STRIPE = 0.7;

  private final int width;
  private final int height;
  private final int columns;
  private final int rows;
  private final int[] pixels;
  private final int backdrop;

  /** The pixels that are not the backdrop's. */
  private final Mask ink;

  private final Mask markings;
  private final Map<Integer, Brick> nearestBricks = new HashMap<>();
  private final @Nullable Brick[] bricks;

  /** The pixels along the middle of a row or a column of cells, and those cells, by index. */
  @SuppressWarnings("ArrayRecordComponent") // Scans are never compared.
  private record Scan(int[] pixels, int[] cells) {}

  /** The pixels of a scan from one place up to another. */
  private record Run(Scan scan, int from, int to) {
    double cellSize() {
      return (double) scan.pixels().length / scan.cells().length;
    }

    IntStream pixels() {
      return Arrays.stream(scan.pixels(), from, to);
    }

    IntStream cells() {
      return Arrays.stream(
          scan.cells(), (int) ((from + 0.5) / cellSize()), (int) ((to - 0.5) / cellSize()) + 1);
    }

    int middleCell() {
      return scan.cells()[(int) ((from + to) / 2.0 / cellSize())];
    }
  }

  PictureCells(BufferedImage picture, Options options, int columns, int rows) {
    Rectangle crop = options.crop();
    width = crop.width;
    height = crop.height;
    this.columns = columns;
    this.rows = rows;
    pixels = picture.getRGB(crop.x, crop.y, width, height, null, 0, width);
    backdrop =
        switch (options.backdrop()) {
          case PLAIN -> new PlainBackdrop(picture).colour();
          case WHITE -> Color.WHITE.getRGB();
          case DARK, NONE -> Color.BLACK.getRGB();
        };
    IntPredicate isBackdrop =
        Colours.near(backdrop, options.backdrop() == Backdrop.NONE ? 0 : options.threshold());
    ink = mask(index -> !Colours.isClear(pixels[index]) && !isBackdrop.test(pixels[index]));
    markings = markings();
    bricks = new Brick[columns * rows];
    Arrays.setAll(bricks, this::vote);
    List<Scan> scans = scans();
    @Nullable Brick[] voted = bricks.clone();
    keepLines(scans);
    scans.forEach(scan -> keepStripes(scan, voted));
    // A photograph fills its frame, and its dark streaks are no lines.
    if (ink.count() < 0.9 * pixels.length) {
      keepLinesOverColour(scans);
    }
  }

  @Nullable Brick at(int column, int row) {
    return column < 0 || column >= columns || row < 0 || row >= rows
        ? null
        : bricks[row * columns + column];
  }

  /**
   * White within a coloured subject, such as a stripe or an eye, is a part of it. Within lines and
   * rings, which surround more than they cover, it is the paper.
   */
  private Mask markings() {
    if (Colours.near(Color.WHITE.getRGB(), PictureImport.USUAL_THRESHOLD).test(backdrop)) {
      Mask inside = ink.surrounded(width / columns / 12);
      int coloured = mask(index -> ink.has(index) && !Colours.isGrey(pixels[index])).count();
      if (inside.count() < coloured * 2 / 3) {
        return mask(index -> inside.has(index) && !Colours.isClear(pixels[index]));
      }
    }
    return mask(index -> false);
  }

  private @Nullable Brick vote(int cell) {
    int[] samples = new int[SAMPLES * SAMPLES];
    int column = cell % columns;
    int row = cell / columns;
    for (int down = 0; down < SAMPLES; down++) {
      int y = (int) ((row + (down + 0.5) / SAMPLES) * height / rows);
      for (int across = 0; across < SAMPLES; across++) {
        samples[down * SAMPLES + across] =
            y * width + (int) ((column + (across + 0.5) / SAMPLES) * width / columns);
      }
    }
    int[] filled = Arrays.stream(samples).filter(index -> brickAt(index) != null).toArray();
    return 2 * filled.length < samples.length ? null : commonest(Arrays.stream(filled));
  }

  /** A stripe that lies across two cells can lose in both. So can a gap between two shapes. */
  private void keepStripes(Scan scan, @Nullable Brick[] voted) {
    for (Run run : runs(scan, (one, other) -> brickAt(one) == brickAt(other))) {
      Brick brick = brickAt(scan.pixels()[run.from()]);
      boolean inner = run.from() > 0 && run.to() < scan.pixels().length;
      if ((inner || brick != null)
          && run.to() - run.from() >= LEAST_STRIPE * run.cellSize()
          && run.to() - run.from() < 2 * run.cellSize()
          && run.cells().noneMatch(cell -> voted[cell] == brick)) {
        bricks[run.middleCell()] = brick;
      }
    }
  }

  /** Where a line crosses the middle of a row or a column, there is a brick, so none breaks. */
  private void keepLines(List<Scan> scans) {
    for (Run run : runsIn(ink, scans)) {
      if (run.cells().allMatch(cell -> bricks[cell] == null)) {
        // A thin line is blurred into the backdrop, and its core has the truest colour.
        int core =
            run.pixels()
                .map(index -> PlainBackdrop.distance(pixels[index], backdrop))
                .max()
                .orElseThrow();
        bricks[run.middleCell()] =
            commonest(
                run.pixels()
                    .filter(
                        index -> 4 * PlainBackdrop.distance(pixels[index], backdrop) >= 3 * core));
      }
    }
  }

  /** The dark lines of a drawing that is coloured in, unless they would leave little colour. */
  private void keepLinesOverColour(List<Scan> scans) {
    IntPredicate dark = Colours.near(Color.BLACK.getRGB(), PEN);
    @Nullable Brick[] drawn = bricks.clone();
    for (Run run : runsIn(mask(index -> ink.has(index) && dark.test(pixels[index])), scans)) {
      Brick pen = commonest(run.pixels());
      if (run.cells().noneMatch(cell -> drawn[cell] == pen)) {
        drawn[run.middleCell()] = pen;
      }
    }
    if (2 * coloured(drawn) >= coloured(bricks)) {
      System.arraycopy(drawn, 0, bricks, 0, bricks.length);
    }
  }

  private static long coloured(@Nullable Brick[] cells) {
    return Arrays.stream(cells).filter(brick -> brick != null && brick != Brick.SLATE).count();
  }

  /** Where the scans cross the mask, but for specks of less than a brick's height. */
  private List<Run> runsIn(Mask mask, List<Scan> scans) {
    Mask lines = mask.withoutSpecks((double) height / rows);
    return scans.stream()
        .flatMap(scan -> runs(scan, (one, other) -> lines.has(one) == lines.has(other)).stream())
        .filter(run -> lines.has(run.scan().pixels()[run.from()]))
        .toList();
  }

  private static List<Run> runs(Scan scan, BiPredicate<Integer, Integer> alike) {
    List<Run> runs = new ArrayList<>();
    int[] along = scan.pixels();
    int from = 0;
    for (int to = 1; to <= along.length; to++) {
      if (to == along.length || !alike.test(along[from], along[to])) {
        runs.add(new Run(scan, from, to));
        from = to;
      }
    }
    return runs;
  }

  private List<Scan> scans() {
    List<Scan> scans = new ArrayList<>();
    for (int row = 0; row < rows; row++) {
      int y = (int) ((row + 0.5) * height / rows);
      scans.add(new Scan(steps(y * width, 1, width), steps(row * columns, 1, columns)));
    }
    for (int column = 0; column < columns; column++) {
      int x = (int) ((column + 0.5) * width / columns);
      scans.add(new Scan(steps(x, width, height), steps(column, columns, rows)));
    }
    return scans;
  }

  private static int[] steps(int first, int step, int count) {
    return IntStream.range(0, count).map(i -> first + i * step).toArray();
  }

  private Brick commonest(IntStream indices) {
    Map<Brick, Integer> votes = new EnumMap<>(Brick.class);
    indices.forEach(index -> votes.merge(colourAt(index), 1, Integer::sum));
    return Collections.max(votes.entrySet(), Map.Entry.comparingByValue()).getKey();
  }

  private @Nullable Brick brickAt(int index) {
    return ink.has(index) || markings.has(index) ? colourAt(index) : null;
  }

  private Brick colourAt(int index) {
    return markings.has(index)
        ? Brick.WHITE
        : nearestBricks.computeIfAbsent(pixels[index], rgb -> Colours.nearest(new Color(rgb)));
  }

  private Mask mask(IntPredicate hasIndex) {
    return Mask.of(width, height, hasIndex);
  }
}
