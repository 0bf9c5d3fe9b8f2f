package tricade.play.replay;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Executor;
import java.util.function.DoublePredicate;
import tricade.core.BadInput;
import tricade.core.Numbers;
import tricade.core.Ticks;
import tricade.play.Game;

/** A stretch of a replay as a looping GIF, at the best quality that fits a limit. */
public final class GifExport {
  public static final int BYTES_A_MB = 1_000_000;

  static final int TICKS_A_PALETTE = Ticks.of(10);

  /** How many of the pictures that share a palette are looked at to choose it. */
  private static final int PICTURES_COUNTED = 16;

  /** The share of the limit that an estimate may fill, so that a second attempt is rare. */
  private static final double AIM = 0.95;

  /** The most bytes, and whether the end of a stretch may be left out if nothing else helps. */
  public record Limit(long bytes, boolean mayShorten) {
    public static final Limit NONE = new Limit(Long.MAX_VALUE, false);
  }

  /** What the GIF has: its quality, and how many of the ticks that were wanted. */
  public record Result(GifQuality quality, int ticks, int ticksWanted) {
    public boolean shortened() {
      return ticks < ticksWanted;
    }
  }

  private final ReplayCamera camera;

  /** Runs ahead of the other, to see which colours are coming. */
  private final ReplayCamera scout;

  private final int from;
  private final int ticks;
  private final DoublePredicate goOn;
  private double progress;

  /**
   * Both ends are in ticks.
   *
   * @param painter the thread on which games may be drawn
   * @param goOn is told the share of this attempt that is done, and says whether to go on
   */
  public GifExport(
      List<Game> games, Replay replay, int from, int to, Executor painter, DoublePredicate goOn) {
    camera = new ReplayCamera(new ReplayPlayer(games, replay), painter);
    scout = new ReplayCamera(new ReplayPlayer(games, replay), painter);
    this.from = from;
    ticks = Math.max(1, Math.min(to, replay.ticks()) - from);
    this.goOn = goOn;
  }

  /**
   * Leaves a whole new file, or all as it was. Throws a {@link CancellationException} if it is told
   * not to go on, and a {@link BadInput} if it cannot fit or write the GIF.
   */
  public Result write(Path file, Limit limit) {
    try (GifDraft draft = new GifDraft(file)) {
      Result result =
          limit.equals(Limit.NONE) ? attempt(GifQuality.FULL, draft, limit) : fit(draft, limit);
      if (result.shortened() && (!limit.mayShorten() || result.ticks() == 0)) {
        throw new BadInput(tooLong(result, limit));
      }
      draft.publish();
      return result;
    } catch (IOException e) {
      throw BadInput.cannotWrite(file, e);
    }
  }

  /**
   * Deletes what exports that were killed have left in a folder, as each export does in its own.
   */
  public static void deleteLeftovers(Path folder) {
    GifDraft.deleteLeftovers(folder);
  }

  private Result fit(GifDraft draft, Limit limit) throws IOException {
    GifSample sample = new GifSample(tick -> picture(scout, tick), from, ticks);
    List<GifQuality> steps = GifQuality.STEPS;
    double correction = 1;
    for (GifQuality quality : steps.subList(0, steps.size() - 1)) {
      report();
      double estimate = sample.estimate(quality);
      if (estimate * correction <= AIM * limit.bytes()) {
        Result result = attempt(quality, draft, limit);
        if (!result.shortened()) {
          return result;
        }
        correction = (double) limit.bytes() * ticks / Math.max(1, result.ticks()) / estimate;
      }
    }
    return attempt(steps.get(steps.size() - 1), draft, limit);
  }

  /** Fills the draft with a GIF that ends before the first picture that would pass the limit. */
  private Result attempt(GifQuality quality, GifDraft draft, Limit limit) throws IOException {
    draft.clear();
    progress = 0;
    int step = quality.ticksAPicture();
    int pictures = quality.pictures(ticks);
    GifChanges changes = new GifChanges(quality);
    try (GifWriter writer = new GifWriter(quality)) {
      GifPalette palette = paletteAt(0, quality);
      for (int done = 0; done < pictures; done++) {
        int tick = done * step;
        if (tick > 0 && tick % TICKS_A_PALETTE == 0) {
          palette = paletteAt(tick, quality);
        }
        byte[] bytes =
            writer.next(changes.next(quality.scaled(picture(camera, from + tick)), palette));
        if (draft.size() + bytes.length + GifWriter.END_BYTES > limit.bytes()) {
          draft.append(writer.end());
          return new Result(quality, tick, ticks);
        }
        draft.append(bytes);
        progress = Math.max((done + 1.0) / pictures, (double) draft.size() / limit.bytes());
      }
      draft.append(writer.end());
    }
    return new Result(quality, ticks, ticks);
  }

  private GifPalette paletteAt(int start, GifQuality quality) {
    int pictures = quality.pictures(Math.min(TICKS_A_PALETTE, ticks - start));
    int counted = Math.min(PICTURES_COUNTED, pictures);
    GifPalette.Counter counter = new GifPalette.Counter();
    for (int i = 0; i < counted; i++) {
      int picture = i * (pictures - 1) / Math.max(1, counted - 1);
      counter.add(quality.scaled(picture(scout, from + start + picture * quality.ticksAPicture())));
    }
    return counter.palette(quality);
  }

  private BufferedImage picture(ReplayCamera source, int tick) {
    report();
    return source.pictureAt(tick);
  }

  private void report() {
    if (!goOn.test(progress)) {
      throw new CancellationException();
    }
  }

  private static String tooLong(Result result, Limit limit) {
    return "the GIF cannot fit "
        + Numbers.grouped(limit.bytes())
        + " bytes: even at the lowest quality they hold only "
        + Numbers.plain(result.ticks() * Ticks.SECONDS)
        + " of its "
        + Numbers.plain(result.ticksWanted() * Ticks.SECONDS)
        + " seconds";
  }
}
