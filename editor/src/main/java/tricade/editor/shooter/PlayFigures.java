package tricade.editor.shooter;

import java.awt.geom.Point2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import tricade.core.Status;

/**
 * How crowded each moment of a level was in some runs, and where ships were lost. It is filled on
 * another thread than Swing's.
 */
public final class PlayFigures {
  /**
   * One tick of a run.
   *
   * @param moment a second of a stage, or a step of a world
   * @param ship where that is, in world units
   */
  public record Sample(int moment, int enemies, int shots, Point2D ship) {}

  /** The means over a moment's ticks. */
  public record Crowd(double enemies, double shots) {}

  private record Sums(long ticks, long enemies, long shots) {}

  private final Map<Integer, Sums> sums = new TreeMap<>();
  private final List<Sample> losses = new ArrayList<>();
  private @Nullable Sample last;
  private int lives;

  /** The lives may be topped up at any time. */
  public synchronized void note(Sample sample, Status status) {
    sums.merge(
        sample.moment(),
        new Sums(1, sample.enemies(), sample.shots()),
        (one, other) ->
            new Sums(
                one.ticks + other.ticks, one.enemies + other.enemies, one.shots + other.shots));
    if (last != null && status.tick() > 1 && status.lives() < lives) {
      losses.add(last);
    }
    last = sample;
    lives = status.lives();
  }

  /** Where ships were lost stays, as a guide for the edits that follow. */
  synchronized void forgetCrowds() {
    sums.clear();
  }

  public synchronized List<Sample> losses() {
    return List.copyOf(losses);
  }

  public synchronized SortedMap<Integer, Crowd> crowds() {
    SortedMap<Integer, Crowd> crowds = new TreeMap<>();
    sums.forEach(
        (moment, sum) ->
            crowds.put(
                moment,
                new Crowd((double) sum.enemies / sum.ticks, (double) sum.shots / sum.ticks)));
    return crowds;
  }
}
