package tricade.play.replay;

import static java.util.Objects.requireNonNull;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import tricade.core.Ticks;

/** A few moments of a stretch, which tell roughly how large its GIF would be at any quality. */
final class GifSample {
  private static final int MOST_MOMENTS = 10;

  /** A picture, and those that would follow it at each rate, by the ticks between them. */
  private record Moment(BufferedImage picture, Map<Integer, BufferedImage> following) {}

  private final List<Moment> moments = new ArrayList<>();
  private final int ticks;

  GifSample(IntFunction<BufferedImage> pictureAt, int from, int ticks) {
    this.ticks = ticks;
    List<Integer> rates =
        GifQuality.STEPS.stream().map(GifQuality::ticksAPicture).distinct().sorted().toList();
    int count = Math.min(MOST_MOMENTS, 1 + ticks / Ticks.PER_SECOND);
    for (int i = 0; i < count; i++) {
      int tick = from + (int) ((i + 0.5) * ticks / count);
      Moment moment = new Moment(pictureAt.apply(tick), new HashMap<>());
      rates.forEach(rate -> moment.following().put(rate, pictureAt.apply(tick + rate)));
      moments.add(moment);
    }
  }

  /** In bytes. */
  double estimate(GifQuality quality) throws IOException {
    List<int[]> pictures =
        moments.stream().map(moment -> quality.scaled(moment.picture())).toList();
    GifPalette.Counter counter = new GifPalette.Counter();
    pictures.forEach(counter::add);
    GifPalette palette = counter.palette(quality);
    double whole = 0;
    double changed = 0;
    try (GifWriter writer = new GifWriter(quality)) {
      for (int i = 0; i < moments.size(); i++) {
        BufferedImage next =
            requireNonNull(moments.get(i).following().get(quality.ticksAPicture()));
        GifChanges changes = new GifChanges(quality);
        whole += writer.next(changes.next(pictures.get(i), palette)).length;
        changed += writer.next(changes.next(quality.scaled(next), palette)).length;
      }
    }
    // A new palette changes nearly every pixel.
    int palettes = 1 + (ticks - 1) / GifExport.TICKS_A_PALETTE;
    return (whole * palettes + changed * (quality.pictures(ticks) - palettes)) / moments.size();
  }
}
