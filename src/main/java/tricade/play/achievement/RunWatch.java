package tricade.play.achievement;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import tricade.core.Event;
import tricade.core.Outcome;
import tricade.play.log.RunLog;
import tricade.play.run.Session;
import tricade.play.run.Standing;

/**
 * Follows the events of a run that a person plays, for achievements and statistics. Its counts are
 * those of the run as it stands: a rewind takes them back, and they are saved only when the run is,
 * so that what is played again after a crash has not been counted before.
 */
public final class RunWatch {
  /** By the keys of statistics and the ids of achievements, as they stood after that tick. */
  private record Counts(int tick, Map<String, Long> counted, Map<String, Long> carried) {}

  private final Achievements achievements;
  private final Session session;
  private final List<Achievement> watched;
  private final Map<String, Cue> statistics = new HashMap<>();

  /** One for each tick that changed them, as far back as a rewind reaches. */
  private final Deque<Counts> history = new ArrayDeque<>();

  /** It tells this run from one that the console starts in the same session. */
  private RunLog log;

  private Counts saved;
  private int tick;
  private boolean ended;

  public RunWatch(Achievements achievements, Session session) {
    this.achievements = achievements;
    this.session = session;
    Catalogue catalogue = achievements.catalogue();
    Catalogue.OfGame own = catalogue.ofGame(session.game());
    watched = Stream.concat(own.achievements().stream(), catalogue.shared().stream()).toList();
    own.statistics()
        .forEach(each -> statistics.put(Ledger.key(session.game(), each.id()), each.cue()));
    log = session.log();
    tick = session.world().status().tick();
    ended = session.ended();
    saved =
        new Counts(
            tick,
            Map.of(),
            achievements.ledger().runs().stream()
                .filter(open -> open.run().equals(name()) && open.tick() == tick)
                .findFirst()
                .map(Ledger.OpenRun::carried)
                .orElse(Map.of()));
    history.add(saved);
  }

  /** Whether a person has played it, and has had no help from the console, a bot or a replay. */
  static boolean earns(Session session) {
    return session.touched() && isPlayersOwn(session);
  }

  /** Follows each tick of the session, and each rewind. */
  public void follow(List<Event> events) {
    if (!log.equals(session.log())) {
      beginAfresh();
    }
    if (!isPlayersOwn(session)) {
      return;
    }
    int before = tick;
    tick = session.world().status().tick();
    while (history.size() > 1 && history.getLast().tick() > tick) {
      history.removeLast();
    }
    List<Event> all = new ArrayList<>(events);
    if (before == 0 && tick == 1) {
      all.add(0, RunEvent.BEGUN.at(0, 0));
    }
    if (session.ended() && !ended) {
      all.add((session.world().outcome() == Outcome.WON ? RunEvent.WON : RunEvent.LOST).at(0, 0));
    }
    ended = session.ended();
    if (!all.isEmpty()) {
      count(all);
    }
  }

  /** To be called whenever the run is saved, and when it ends. */
  public void save() {
    Counts now =
        new Counts(
            tick, history.getLast().counted(), ended ? Map.of() : history.getLast().carried());
    if (!earns(session) || !log.equals(session.log()) || now.equals(saved)) {
      return;
    }
    Map<String, Long> changes = new HashMap<>(now.counted());
    saved.counted().forEach((key, count) -> changes.merge(key, -count, Long::sum));
    changes.put(Ledger.key(session.game(), Ledger.TICKS), (long) tick - saved.tick());
    Ledger.OpenRun open = new Ledger.OpenRun(name(), tick, now.carried());
    achievements.change(ledger -> ledger.counting(changes).keeping(open));
    achievements.save();
    saved = now;
  }

  private static boolean isPlayersOwn(Session session) {
    return session.standing().counts() || session.standing() == Standing.REWOUND;
  }

  private void count(List<Event> events) {
    Counts before = history.getLast();
    Map<String, Long> counted = new HashMap<>(before.counted());
    Map<String, Long> carried = new HashMap<>(before.carried());
    for (Event event : events) {
      Moment moment = new Moment(session, event, events);
      statistics.forEach(
          (key, cue) -> {
            if (cue.matches(moment)) {
              counted.merge(key, 1L, Long::sum);
            }
          });
      watched.forEach(achievement -> follow(achievement, moment, carried));
    }
    if (!counted.equals(before.counted()) || !carried.equals(before.carried())) {
      history.add(new Counts(tick, counted, carried));
      forgetWhatNoRewindReaches();
    }
  }

  private void follow(Achievement achievement, Moment moment, Map<String, Long> carried) {
    Goal goal = achievement.goal();
    long count = goal.carried(carried.getOrDefault(achievement.id(), 0L), moment);
    if (count == 0) {
      carried.remove(achievement.id());
    } else {
      carried.put(achievement.id(), count);
    }
    if (session.touched() && (achievement.allowsRewind() || session.standing().counts())) {
      achievements.advance(achievement, goal.headway(count, moment));
    }
  }

  /** The latest of those stays, since it holds until the next. */
  private void forgetWhatNoRewindReaches() {
    Counts oldest = history.removeFirst();
    while (history.getFirst().tick() < tick - RunLog.REWIND_TICKS) {
      oldest = history.removeFirst();
    }
    history.addFirst(oldest);
  }

  private void beginAfresh() {
    log = session.log();
    tick = 0;
    ended = false;
    saved = new Counts(0, Map.of(), Map.of());
    history.clear();
    history.add(saved);
  }

  private String name() {
    return session.game().id() + " " + session.setup().mode() + " " + session.setup().seed();
  }
}
