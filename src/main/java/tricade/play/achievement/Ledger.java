package tricade.play.achievement;

import static tricade.language.Messages.msg;

import java.time.Duration;
import java.time.LocalDate;
import java.time.format.DateTimeParseException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import tricade.core.Snapshot;
import tricade.core.Ticks;
import tricade.play.Game;
import tricade.store.Format;

/**
 * All that is kept in {@code achievements.json}. Ids that this release does not know stay as they
 * are.
 *
 * @param earned the day of each, as 2026-12-31; empty for one that older files proved
 * @param statistics by the ids of game and statistic, with a dot between them
 * @param looks the id of the chosen one, by the thing that has it
 * @param runs the latest last
 */
public record Ledger(
    Map<String, String> earned,
    Map<String, Headway> headway,
    Map<String, Long> statistics,
    Map<String, String> looks,
    List<OpenRun> runs) {
  public static final Format<Ledger> FORMAT =
      Format.ofFields(msg("a list of achievements"), Ledger.class).identifyingItemsBy("run");

  static final Ledger EMPTY = new Ledger(Map.of(), Map.of(), Map.of(), Map.of(), List.of());

  /** The id under which a game's time in play is counted. */
  static final String TICKS = "ticks";

  private static final int MOST_RUNS = 30;

  /** Beyond any lifetime of play, and far from overflowing. */
  private static final long MOST = 999_999_999_999L;

  /** What the goals carried when a run was saved at that tick, for when it is continued. */
  public record OpenRun(String run, int tick, Map<String, Long> carried) {
    public OpenRun {
      Objects.requireNonNull(run);
      carried = sorted(carried);
    }
  }

  public Ledger {
    earned = sorted(earned);
    headway = sorted(headway);
    statistics = sorted(statistics);
    looks = sorted(looks);
    runs = List.copyOf(runs);
    Snapshot.check(
        statistics.values().stream().allMatch(count -> count >= 0 && count <= MOST), "statistics");
  }

  public boolean has(Achievement achievement) {
    return earned.containsKey(achievement.id());
  }

  /** Empty unless it was earned on a day that is known. */
  public Optional<LocalDate> dayOf(Achievement achievement) {
    try {
      return Optional.of(LocalDate.parse(earned.getOrDefault(achievement.id(), "")));
    } catch (DateTimeParseException unknown) {
      return Optional.empty();
    }
  }

  /** From 0 to its goal's target. */
  public int progress(Achievement achievement) {
    int target = achievement.goal().target();
    return has(achievement) ? target : Math.min(target, headwayOf(achievement).value());
  }

  public int earnedOf(List<Achievement> achievements) {
    return (int) achievements.stream().filter(this::has).count();
  }

  public long count(Game game, Statistic statistic) {
    return statistics.getOrDefault(key(game, statistic.id()), 0L);
  }

  public Duration timePlayed(Game game) {
    return Duration.ofSeconds(statistics.getOrDefault(key(game, TICKS), 0L) / Ticks.PER_SECOND);
  }

  static String key(Game game, String statistic) {
    return game.id() + "." + statistic;
  }

  Headway headwayOf(Achievement achievement) {
    return headway.getOrDefault(achievement.id(), Headway.NONE);
  }

  /** It is earned on that day, if that is enough for it. */
  Ledger advanced(Achievement achievement, Headway more, String day) {
    Headway now = headwayOf(achievement).with(more);
    boolean enough = now.value() >= achievement.goal().target();
    if (has(achievement) || (!enough && now.equals(headwayOf(achievement)))) {
      return this;
    }
    return new Ledger(
        enough ? with(earned, achievement.id(), day) : earned,
        with(headway, achievement.id(), now),
        statistics,
        looks,
        runs);
  }

  /** A change is negative where a rewind has taken back what was counted. */
  Ledger counting(Map<String, Long> changes) {
    Map<String, Long> sums = new HashMap<>(statistics);
    changes.forEach(
        (key, change) ->
            sums.put(key, Math.max(0, Math.min(MOST, sums.getOrDefault(key, 0L) + change))));
    return new Ledger(earned, headway, sums, looks, runs);
  }

  Ledger choosing(String part, String skin) {
    return new Ledger(earned, headway, statistics, with(looks, part, skin), runs);
  }

  /** In place of what was kept of that run. One that carries nothing is forgotten. */
  Ledger keeping(OpenRun open) {
    List<OpenRun> kept = new ArrayList<>(runs);
    kept.removeIf(other -> other.run().equals(open.run()));
    if (!open.carried().isEmpty()) {
      kept.add(open);
    }
    return new Ledger(
        earned,
        headway,
        statistics,
        looks,
        kept.subList(Math.max(0, kept.size() - MOST_RUNS), kept.size()));
  }

  private static <V> Map<String, V> with(Map<String, V> map, String key, V value) {
    Map<String, V> changed = new HashMap<>(map);
    changed.put(key, value);
    return changed;
  }

  private static <V> Map<String, V> sorted(Map<String, V> map) {
    return Collections.unmodifiableMap(new TreeMap<>(Map.copyOf(map)));
  }
}
