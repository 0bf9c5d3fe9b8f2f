package tricade.play.record;

import static tricade.language.Messages.msg;

import java.nio.file.Path;
import java.time.LocalDate;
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
 * The medal scores of the days that have been looked at, kept in {@code daily.json} so that the
 * bots play each only once.
 */
public final class DailyMedals {
  /** The file's content, by game and date. */
  public record Stored(Map<String, MedalScores> days) {
    public Stored {
      days = Collections.unmodifiableMap(new TreeMap<>(Map.copyOf(days)));
    }
  }

  public static final Format<Stored> FORMAT =
      Format.ofFields(msg("a list of medal scores"), Stored.class);

  private final Path path;
  private final JsonFile<Stored> file;
  private final WriteQueue writes;
  private final Map<String, MedalScores> known = new ConcurrentHashMap<>();
  private boolean loaded;

  public DailyMedals(Home home, WriteQueue writes, Consumer<String> notices) {
    this.writes = writes;
    path = home.file("daily.json");
    file = new JsonFile<>(path, FORMAT, notices);
  }

  public Optional<MedalScores> of(Game game, LocalDate day) {
    if (!loaded) {
      loaded = true;
      file.load().ifPresent(stored -> known.putAll(stored.days()));
    }
    return Optional.ofNullable(known.get(key(game, day)));
  }

  public void keep(Game game, LocalDate day, MedalScores scores) {
    known.put(key(game, day), scores);
    writes.submit(
        path,
        msg("The daily medals could not be saved"),
        () ->
            file.update(
                stored -> {
                  Map<String, MedalScores> days = new HashMap<>(known);
                  stored.ifPresent(other -> days.putAll(other.days()));
                  return new Stored(days);
                }));
  }

  private static String key(Game game, LocalDate day) {
    return game.id() + " " + day;
  }
}
