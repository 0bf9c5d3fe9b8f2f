package tricade.bricks.ascent;

import java.util.List;
import tricade.bricks.Round;
import tricade.bricks.RoundActions;
import tricade.core.Event;
import tricade.core.Rng;
import tricade.core.Snapshot;
import tricade.core.Ticks;

/** A bonus game in play: its clock, which starts with the first serve, and how near the goal is. */
public final class BonusRound {
  private final BonusGame game;
  private final Round round;
  private final RoundActions actions;
  private int ticks;
  private int moves;
  private int counted;

  BonusRound(BonusGame game, Round round) {
    this.game = game;
    this.round = round;
    actions = new RoundActions(round);
  }

  public BonusGame game() {
    return game;
  }

  public int ticksLeft() {
    return game.ticks - ticks;
  }

  /** How many bricks, returns or catches are still needed. */
  public int toGo() {
    return game.goal == 0 ? round.wall().remaining() : Math.max(0, game.goal - counted);
  }

  /** Follows the round's own tick, of which those are the events. */
  void tick(List<Event> events, Rng rng) {
    counted += (int) events.stream().filter(event -> event.kind() == game.counted).count();
    if (round.outOfBalls()) {
      actions.launchExtraBall();
    }
    // Afresh in each tick, since it would run out while the first serve is awaited.
    actions.run(
        game.help,
        (ticksLeft() + Ticks.of(3) - round.effects().ticksLeft(game.help)) * Ticks.SECONDS);
    if (ticks > 0 || !round.awaitingServe()) {
      ticks++;
      actions.noteProgress();

      if (moves < ticks / game.interval && game.move(moves, actions, round.field(), rng)) {
        moves++;
      }
    }
  }

  boolean won() {
    return toGo() == 0;
  }

  boolean over() {
    return won() || ticksLeft() <= 0;
  }

  Snapshot snapshot() {
    return Snapshot.builder()
        .put("ticks", ticks)
        .put("moves", moves)
        .put("counted", counted)
        .build();
  }

  void restore(Snapshot saved) {
    ticks = saved.tuned("ticks", 0, game.ticks);
    moves = saved.counter("moves");
    counted = saved.counter("counted");
  }
}
