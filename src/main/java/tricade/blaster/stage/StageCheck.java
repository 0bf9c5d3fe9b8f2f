package tricade.blaster.stage;

import static tricade.language.Messages.msg;
import static tricade.language.Messages.msgn;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.stream.IntStream;
import tricade.content.Lines;
import tricade.content.Problem;
import tricade.content.flight.Curve;
import tricade.content.flight.Curves;
import tricade.core.BadInput;
import tricade.core.Numbers;
import tricade.core.Ticks;
import tricade.core.World;
import tricade.language.Message;

/** Faults of a stage's design, found without playing it. */
final class StageCheck {
  private static final int LONGEST_SILENCE = Ticks.of(10);

  /** A player who continues needs this long to find the ship. */
  private static final int CALM_AT_CHECKPOINT = Ticks.of(2);

  /** The stage waits for a set piece or a boss, and after it skips this much of a silence. */
  private static final int FIGHT_TICKS = Ticks.of(20);

  /** Each enemy is compared with no more than so many that enter next. */
  private static final int NEIGHBOURS = 60;

  private record Presence(Flight.Span span, int line) {}

  private final Stage stage;
  private final Lines lines;
  private final List<Problem> problems = new ArrayList<>();
  private final List<Flight> flights = new ArrayList<>();
  private final List<Presence> presences = new ArrayList<>();

  private StageCheck(Stage stage, Lines lines) {
    this.stage = stage;
    this.lines = lines;
  }

  static List<Problem> inspect(Stage stage, Lines lines) {
    StageCheck check = new StageCheck(stage, lines);
    check.flyEverything();
    check.findOverlaps();
    check.findSilences();
    check.findCrowd();
    check.inspectCheckpoints();
    return check.problems;
  }

  private void flyEverything() {
    Curves curves = new Curves(stage.definitions()::path);
    for (int i = 0; i < stage.arrivals().size(); i++) {
      Arrival arrival = stage.arrivals().get(i);
      int line = lines.of(StageBody.ARRIVAL, i);
      if (arrival instanceof Formation formation) {
        fly(formation, line, curves.of(formation.path()));
      } else if (arrival instanceof Arrival.OfBoss) {
        presences.add(
            new Presence(new Flight.Span(arrival.tick(), arrival.tick() + FIGHT_TICKS), line));
      }
    }
    flights.sort(Comparator.comparingInt(Flight::enters));
    presences.sort(Comparator.comparingInt(presence -> presence.span().from()));
  }

  private void fly(Formation formation, int line, Curve curve) {
    int unseen = 0;
    for (Flight flight : Flight.of(formation, line, curve)) {
      Optional<Flight.Span> span = flight.onScreen();
      if (span.isPresent()) {
        flights.add(flight);
        presences.add(new Presence(span.get(), line));
      } else {
        unseen++;
      }
    }
    if (unseen > 0) {
      warn(line, offScreen(formation, unseen, curve));
    }
  }

  private static Message offScreen(Formation formation, int unseen, Curve curve) {
    String path = BadInput.quote(formation.path());
    String start = Numbers.plain(curve.at(0).x());
    return unseen == formation.enemies()
        ? msg(
            "these enemies never come on screen; x moves the path %1$s, which begins at x=%2$s, and the screen is 0 to %3$d",
            path, start, World.WIDTH)
        : msgn(
            "%1$d of these %2$d enemies never comes on screen; x moves the path %3$s, which begins at x=%4$s, and the screen is 0 to %5$d",
            "%1$d of these %2$d enemies never come on screen; x moves the path %3$s, which begins at x=%4$s, and the screen is 0 to %5$d",
            unseen,
            formation.enemies(),
            path,
            start,
            World.WIDTH);
  }

  private void findOverlaps() {
    Set<Integer> reported = new HashSet<>();
    for (int i = 0; i < flights.size(); i++) {
      Flight first = flights.get(i);
      for (Flight next : flights.subList(i + 1, Math.min(flights.size(), i + 1 + NEIGHBOURS))) {
        if (next.enters() - first.enters() > Ticks.PER_SECOND) {
          break;
        }
        int line = Math.max(first.line(), next.line());
        if (!reported.contains(line) && overlap(first, next)) {
          reported.add(line);
          warn(
              line,
              first.line() == next.line()
                  ?
                  // Translators: gap, step and speed are keywords, and stay as they are.
                  msg("these enemies overlap each other; raise gap, step or speed")
                  : msg(
                      "these enemies overlap those of line %d",
                      Math.min(first.line(), next.line())));
        }
      }
    }
  }

  /** Paths may cross, so only two that stay together count. */
  private static boolean overlap(Flight first, Flight next) {
    EnemyKind kind = first.formation().kind();
    EnemyKind other = next.formation().kind();
    double near = Math.min(kind.halfWidth(), other.halfWidth());
    return kind.onGround() == other.onGround()
        && first.formation().on().meet(next.formation().on())
        && IntStream.of(0, 1, 2)
            .map(seconds -> next.enters() + Ticks.of(seconds))
            .allMatch(tick -> first.at(tick).distanceTo(next.at(tick)) < near);
  }

  private void findSilences() {
    int busyUntil = 0;
    for (Presence presence : presences) {
      int silence = presence.span().from() - busyUntil;
      if (silence > LONGEST_SILENCE) {
        warn(
            presence.line(),
            msg(
                "a silence of %d s comes before this, with nothing on screen",
                Ticks.wholeSeconds(silence)));
      }
      busyUntil = Math.max(busyUntil, presence.span().to());
    }
  }

  private void findCrowd() {
    PriorityQueue<Integer> leaving = new PriorityQueue<>();
    for (Presence presence : presences) {
      leaving.add(presence.span().to());
      while (leaving.element() < presence.span().from()) {
        leaving.remove();
      }
      if (leaving.size() > Stage.MOST_AT_ONCE) {
        warn(
            presence.line(),
            msgn(
                "over %d enemy is about at once here; a formation that would pass that limit is not sent",
                "over %d enemies are about at once here; a formation that would pass that limit is not sent",
                Stage.MOST_AT_ONCE));
        return;
      }
    }
  }

  private void inspectCheckpoints() {
    for (int i = 0; i < stage.checkpoints().size(); i++) {
      int checkpoint = stage.checkpoints().get(i);
      int line = lines.of(StageBody.CHECKPOINT, i);
      IntStream.range(0, stage.arrivals().size())
          .filter(index -> threatens(stage.arrivals().get(index), checkpoint))
          .findFirst()
          .ifPresent(
              index ->
                  warn(
                      line,
                      msg(
                          "this checkpoint is under fire from line %d; leave 2 s of calm on either side",
                          lines.of(StageBody.ARRIVAL, index))));
    }
  }

  private static boolean threatens(Arrival arrival, int checkpoint) {
    boolean begun = arrival.tick() < checkpoint + CALM_AT_CHECKPOINT;
    return begun
        && (arrival instanceof Formation formation
            ? formation.kind().attacks() && formation.lastTick() > checkpoint - CALM_AT_CHECKPOINT
            : arrival instanceof Arrival.OfBoss && arrival.tick() >= checkpoint);
  }

  private void warn(int line, Message cause) {
    problems.add(Problem.warning(line, cause));
  }
}
