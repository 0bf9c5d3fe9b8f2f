package tricade.bricks.ascent;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tricade.bricks.Paddle;
import tricade.bricks.Point;
import tricade.bricks.Round;
import tricade.bricks.Run;
import tricade.core.Controls;
import tricade.core.Event;
import tricade.core.Snapshot;
import tricade.core.Ticks;

/**
 * A round of Bricks with the player's build at work in it, and perhaps the rules of a bonus game.
 */
public final class AscentRound {
  private final Run run;
  private final Build build;
  private final Round round;
  private final Powers powers;
  private final @Nullable BonusRound bonus;

  /**
   * What upgrades did in the last tick, which sets off others in this one. A chain thus takes time,
   * and can be seen.
   */
  private final List<Trigger> waiting = new ArrayList<>();

  private record Trigger(Cause cause, Point place) {}

  AscentRound(Run run, Build build, Stop stop, Round round) {
    this.run = run;
    this.build = build;
    this.round = round;
    powers = new Powers(round, run.rng(), run.events()::add);
    bonus = stop.game().map(game -> new BonusRound(game, round)).orElse(null);
  }

  Round round() {
    return round;
  }

  public Powers powers() {
    return powers;
  }

  public Optional<BonusRound> bonus() {
    return Optional.ofNullable(bonus);
  }

  void tick(List<Controls> players) {
    int before = run.events().size();
    boolean awaited = round.awaitingServe();
    round.tick(players);
    if (round.live()) {
      powers.tick();
    }
    int own = noteTriggers(before);
    Point paddle =
        new Point(
            round.paddles().get(run.totals().tick() / Ticks.PER_SECOND % run.players()).x(),
            Paddle.Y);
    if (!round.awaitingServe()) {
      waiting.add(new Trigger(awaited ? Cause.FIRST_SERVE : Cause.TICK, paddle));
      if (!awaited && players.stream().limit(run.players()).anyMatch(Controls::firePressed)) {
        waiting.add(new Trigger(Cause.FIRE_PRESSED, paddle));
      }
    }
    List<Trigger> due = round.live() ? List.copyOf(waiting) : List.of();
    waiting.clear();
    due.forEach(trigger -> build.react(trigger.cause(), trigger.place(), powers));
    noteTriggers(own);
    if (bonus != null) {
      bonus.tick(List.copyOf(run.events().subList(before, run.events().size())), run.rng());
    }
  }

  Snapshot snapshot() {
    return Snapshot.builder()
        .put("round", round.snapshot())
        .put("powers", powers.snapshot())
        .putIfPresent("bonus", bonus, BonusRound::snapshot)
        .putAll(
            "waiting",
            waiting,
            trigger ->
                Snapshot.at(trigger.place().x(), trigger.place().y())
                    .put("cause", trigger.cause())
                    .build())
        .build();
  }

  static AscentRound restore(Run run, Build build, AscentMap.Place place, Snapshot saved) {
    AscentRound restored =
        new AscentRound(
            run, build, place.stop(), Round.restore(run, place.level(), saved.part("round")));
    restored.powers.restore(saved.part("powers"));
    restored.bonus().ifPresent(bonus -> bonus.restore(saved.part("bonus")));
    restored.waiting.addAll(
        saved.list(
            "waiting",
            trigger -> new Trigger(trigger.choice("cause", Cause.class), Point.restore(trigger))));
    return restored;
  }

  /** For the run's events from that index on. Returns the index of the next. */
  private int noteTriggers(int from) {
    for (Event event : run.events().subList(from, run.events().size())) {
      Cause.of(event)
          .forEach(cause -> waiting.add(new Trigger(cause, new Point(event.x(), event.y()))));
    }
    return run.events().size();
  }
}
