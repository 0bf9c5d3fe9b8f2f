package tricade.play.record;

import static tricade.language.Messages.msg;

import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import tricade.core.Ids;
import tricade.core.LevelResult;
import tricade.core.Medal;
import tricade.play.Game;
import tricade.play.Setup;
import tricade.play.run.Session;
import tricade.store.Format;
import tricade.store.Home;
import tricade.store.JsonFile;
import tricade.store.WriteQueue;

/**
 * The best medal, time and score of every level that has been cleared, kept in {@code
 * records.json}.
 */
public final class LevelRecords {
  /** The three need not come from one run. A time of zero is none. */
  public record Best(Medal medal, int ticks, int score) {
    public Best {
      Objects.requireNonNull(medal);
    }

    Best with(Best other) {
      return new Best(
          medal.compareTo(other.medal) > 0 ? medal : other.medal,
          ticks == 0 || other.ticks == 0 ? ticks + other.ticks : Math.min(ticks, other.ticks),
          Math.max(score, other.score));
    }
  }

  /** The file's content. */
  public record Stored(Map<String, Best> levels) {
    public Stored {
      levels = Collections.unmodifiableMap(new TreeMap<>(Map.copyOf(levels)));
    }
  }

  public static final Format<Stored> FORMAT =
      Format.ofFields(msg("a list of records"), Stored.class);

  private final Path path;
  private final JsonFile<Stored> file;
  private final WriteQueue writes;
  private final Map<String, Best> known = new ConcurrentHashMap<>();
  private boolean loaded;

  public LevelRecords(Home home, WriteQueue writes, Consumer<String> notices) {
    this.writes = writes;
    path = home.file("records.json");
    file = new JsonFile<>(path, FORMAT, notices);
  }

  /** At the difficulty of that setup, and for as many players. */
  public Optional<Best> best(Game game, Setup setup, String level) {
    if (!loaded) {
      loaded = true;
      file.load().ifPresent(stored -> merge(stored.levels(), known));
    }
    return Optional.ofNullable(known.get(key(game, setup, level)));
  }

  /**
   * Notes the level that a run has just cleared, if the run counts, and says whether it is a new
   * best.
   */
  public boolean note(Session session) {
    LevelResult result = session.world().lastResult().orElse(null);
    if (result == null || !session.counts()) {
      return false;
    }
    String level = session.game().recordName(session.setup(), result);
    Optional<Best> before = best(session.game(), session.setup(), level);
    Best now =
        known.merge(
            key(session.game(), session.setup(), level),
            new Best(result.medal(), result.ticks(), result.score()),
            Best::with);
    writes.submit(
        path,
        msg("Your medals could not be saved"),
        () ->
            file.update(
                stored ->
                    new Stored(
                        merge(known, new HashMap<>(stored.map(Stored::levels).orElse(Map.of()))))));
    return !before.equals(Optional.of(now));
  }

  private static Map<String, Best> merge(Map<String, Best> from, Map<String, Best> into) {
    from.forEach((key, best) -> into.merge(key, best, Best::with));
    return into;
  }

  /** Release 2 filed all records under what are now the keys for one player. */
  private static String key(Game game, Setup setup, String level) {
    return game.id()
        + " "
        + Ids.of(setup.difficulty())
        + (setup.players() > 1 ? " team " : " ")
        + level;
  }
}
