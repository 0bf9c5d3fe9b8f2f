package tricade.content;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import tricade.core.Rng;
import tricade.core.Snapshot;
import tricade.core.Text;
import tricade.core.Value;

/**
 * All that a run plays, as canonical text, with whatever was drawn from its seed at the start. A
 * saved run and a replay hold it once, so that neither depends on any file, shipped or not.
 */
public final class RunContent {
  public static final RunContent NONE = of("", List.of());

  private static final int MOST_DRAWS = 1000;

  private final String name;
  private final List<String> levels;
  private final String shared;
  private final String twist;
  private final int draws;
  private final String song;

  /** A rewind restores its world in every frame, which must not read all the text again. */
  private volatile @Nullable Object parsed;

  private RunContent(
      String name, List<String> levels, String shared, String twist, int draws, String song) {
    this.name = Text.oneLine(name);
    this.levels = List.copyOf(levels);
    this.shared = shared;
    this.twist = twist;
    this.draws = draws;
    this.song = song;
  }

  public static RunContent of(String name, List<String> levels) {
    return new RunContent(name, levels, "", "", 0, "");
  }

  /** With the text of what the levels share, such as paths and bosses. */
  public RunContent sharing(String text) {
    return new RunContent(name, levels, text, twist, draws, song);
  }

  /** With the id of a twist, and how many of the run's own random numbers it took to get there. */
  public RunContent twisted(String twistId, int numbersDrawn) {
    return new RunContent(name, levels, shared, twistId, numbersDrawn, song);
  }

  /** With the song of its pack. */
  public RunContent withSong(String id) {
    return new RunContent(name, levels, shared, twist, draws, id);
  }

  public String name() {
    return name;
  }

  public List<String> levels() {
    return levels;
  }

  public String shared() {
    return shared;
  }

  /** Empty if there is none. */
  public String twist() {
    return twist;
  }

  /** Its pack's song, unless it has none or this release lacks it. */
  public Optional<String> song() {
    return Songs.find(song);
  }

  /** The random numbers of a run with that seed, from the first that the draw has not used. */
  public Rng random(long seed) {
    Rng rng = new Rng(seed);
    IntStream.range(0, draws).forEach(draw -> rng.fraction());
    return rng;
  }

  /** How many characters it has. */
  public long length() {
    return shared.length() + levels.stream().mapToLong(String::length).sum();
  }

  /** What the reader makes of it, which is worked out once. */
  public <V> V parsed(Class<V> kind, Function<RunContent, V> reader) {
    Object known = parsed;
    V value = kind.isInstance(known) ? kind.cast(known) : reader.apply(this);
    parsed = value;
    return requireNonNull(value);
  }

  public Snapshot snapshot() {
    Snapshot.Builder saved =
        Snapshot.builder()
            .put("name", name)
            .putAll("levels", levels, Value.Words::new)
            .put("shared", shared)
            .put("twist", twist)
            .put("draws", draws);
    return (song.isEmpty() ? saved : saved.put("song", song)).build();
  }

  /** The packs in runs of releases 1 and 2 have only a name and levels. */
  public static RunContent restore(Snapshot saved) {
    List<String> levels = saved.texts("levels");
    Snapshot.check(levels.size() <= Pack.MAX_LEVELS, "levels");
    RunContent plain =
        of(saved.text("name"), levels).withSong(saved.has("song") ? saved.text("song") : "");
    return saved.has("shared")
        ? plain
            .sharing(saved.text("shared"))
            .twisted(saved.text("twist"), saved.whole("draws", 0, MOST_DRAWS))
        : plain;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof RunContent content && parts().equals(content.parts());
  }

  @Override
  public int hashCode() {
    return parts().hashCode();
  }

  private List<Object> parts() {
    return List.of(name, levels, shared, twist, draws, song);
  }
}
