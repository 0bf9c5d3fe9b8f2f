package tricade.blaster;

import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.Consumer;
import tricade.blaster.stage.Arrival;
import tricade.blaster.stage.EnemyType;
import tricade.core.Controls;
import tricade.core.Event;
import tricade.core.Ticks;

/**
 * Runs a stage for an editor: from any moment, with ships without limit, or with no ship at all.
 */
public final class StageRehearsal {
  /** Where an enemy is, and which of the stage's arrivals sent it. */
  public record Seen(int arrival, EnemyType kind, double x, double y) {}

  /** Longer than shots and enemies that steer by themselves usually last. */
  private static final int USUAL_RUN_UP = Ticks.of(14);

  private static final int LONGEST_RUN_UP = Ticks.of(90);

  /** With no ship to shoot it, a set piece is shown for this long. */
  private static final int UNFOUGHT_TICKS = Ticks.of(8);

  private final BlasterWorld world;
  private final Battle battle;
  private final StageRun run;
  private final IdentityHashMap<Enemy, Integer> senders = new IdentityHashMap<>();

  /** Bosses that are due before this tick have been fought. */
  private int foughtBefore;

  /** The world has just begun a stage. */
  public StageRehearsal(BlasterWorld world) {
    this.world = world;
    battle = world.battle;
    run = (StageRun) world.director;
    run.sender = this::send;
  }

  /**
   * Shows that tick as it is if nobody shoots.
   *
   * @param since when the oldest formation that is still on screen set out
   */
  public void seek(int tick, int since) {
    foughtBefore =
        run.stage().between(0, tick + 1).stream().mapToInt(Arrival::tick).max().orElse(0);
    int from =
        Math.max(Math.max(0, tick - LONGEST_RUN_UP), Math.min(since - 1, tick - USUAL_RUN_UP));
    run.jumpTo(from);
    for (int at = from; at < tick; at++) {
      tickUnflown(event -> {});
    }
  }

  public void tickUnflown(Consumer<Event> events) {
    battle.ships.forEach(Ship::keepAway);
    if (run.clock() < run.stage().lastTick()) {
      battle.enemies.removeIf(enemy -> enemy instanceof Boss && enemy.age > UNFOUGHT_TICKS);
    }
    tick(Controls.NONE, events);
  }

  public void tick(Controls controls, Consumer<Event> events) {
    battle.lives = Battle.MOST_LIVES;
    if (!over()) {
      world.tick(List.of(controls), events);
    }
  }

  /** Has the boss, once it has come, fight in that phase, from 0. */
  public void holdPhase(int phase) {
    battle.boss().ifPresent(boss -> boss.skipTo(phase));
  }

  public boolean over() {
    return world.victoryTicks() > 0;
  }

  public int clock() {
    return run.clock();
  }

  /** Whether the stage's clock waits for a boss or a set piece. */
  public boolean fighting() {
    return battle.boss().isPresent();
  }

  public List<Seen> enemies() {
    return battle.enemies.stream()
        .filter(senders::containsKey)
        .map(enemy -> new Seen(senders.getOrDefault(enemy, 0), enemy.kind, enemy.x, enemy.y))
        .toList();
  }

  private void send(Battle into, Arrival arrival) {
    if (!(arrival instanceof Arrival.OfBoss) || arrival.tick() >= foughtBefore) {
      int before = into.incoming.size();
      new Launches(into).send(arrival);
      int index = run.stage().arrivals().indexOf(arrival);
      into.incoming
          .subList(before, into.incoming.size())
          .forEach(enemy -> senders.put(enemy, index));
    }
  }
}
