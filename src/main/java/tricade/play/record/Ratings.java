package tricade.play.record;

import static tricade.language.Messages.msg;

import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import tricade.play.Game;
import tricade.store.Format;
import tricade.store.Home;
import tricade.store.JsonFile;
import tricade.store.WriteQueue;

/**
 * How hard and how long a bot has found levels, by their fingerprints, in {@code ratings.json}. A
 * release whose bots or rules play much otherwise appends a migration that empties the file. Safe
 * on any thread.
 */
public final class Ratings {
  /** Means over a few tries. */
  public record Rating(double livesLost, int seconds) {
    public static final int MOST_SECONDS = 24 * 60 * 60;

    public Rating {
      if (!(livesLost >= 0
          && Double.isFinite(livesLost)
          && seconds >= 0
          && seconds <= MOST_SECONDS)) {
        throw new IllegalArgumentException("no rating");
      }
    }
  }

  /** The file's content. */
  public record Stored(Map<String, Rating> levels) {
    public Stored {
      levels = Collections.unmodifiableMap(new TreeMap<>(Map.copyOf(levels)));
    }
  }

  public static final Format<Stored> FORMAT =
      Format.ofFields(msg("a list of ratings"), Stored.class);

  private final Path path;
  private final JsonFile<Stored> file;
  private final WriteQueue writes;
  private final Map<String, Rating> known = new ConcurrentHashMap<>();
  private boolean loaded;

  public Ratings(Home home, WriteQueue writes, Consumer<String> notices) {
    this.writes = writes;
    path = home.file("ratings.json");
    file = new JsonFile<>(path, FORMAT, notices);
  }

  /** The first call reads the file. */
  public synchronized Optional<Rating> of(Game game, String fingerprint) {
    if (!loaded) {
      loaded = true;
      file.load().ifPresent(stored -> stored.levels().forEach(known::putIfAbsent));
    }
    return Optional.ofNullable(known.get(key(game, fingerprint)));
  }

  /** It is stored at the next {@link #save}. */
  public void note(Game game, String fingerprint, Rating rating) {
    known.put(key(game, fingerprint), rating);
  }

  public void save() {
    writes.submit(
        path,
        msg("The ratings of levels could not be saved"),
        () ->
            file.update(
                stored -> {
                  Map<String, Rating> all =
                      new HashMap<>(stored.map(Stored::levels).orElse(Map.of()));
                  all.putAll(known);
                  return new Stored(all);
                }));
  }

  private static String key(Game game, String fingerprint) {
    return game.id() + " " + fingerprint;
  }
}
