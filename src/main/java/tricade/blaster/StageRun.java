package tricade.blaster;

import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tricade.blaster.stage.Arrival;
import tricade.blaster.stage.Condition;
import tricade.blaster.stage.Formation;
import tricade.blaster.stage.Stage;
import tricade.blaster.stage.Surroundings;
import tricade.content.flight.FlightPath;
import tricade.core.Bounds;
import tricade.core.Snapshot;
import tricade.core.Ticks;
import tricade.core.World;
import tricade.language.Message;
import tricade.shipped.ShippedTitles;

/** A stage in flight: sends each formation at its time, and ends when the boss is down. */
public final class StageRun implements Director {
  /** A stage that ends without a boss waits this long at most for its last enemies to go. */
  private static final int LONGEST_WAIT = Ticks.of(30);

  /** After a set piece, whatever comes next is no further off than this. */
  private static final int PAUSE_AFTER_A_FIGHT = Ticks.of(1.5);

  private static final int WARNING_FROM_BELOW = Ticks.of(1.5);
  private static final int BEFORE_THE_BOSS = Ticks.of(3.5);

  private final int level;
  private final transient Stage stage;

  /** Ticks from the start of the stage, without those of its fights. */
  private int clock;

  /** A rehearsal puts its own in place of this. */
  transient BiConsumer<Battle, Arrival> sender =
      (battle, arrival) -> new Launches(battle).send(arrival);

  private double scrolled;
  private boolean fighting;

  /** Whether it has been flown from its start. */
  private boolean whole = true;

  private boolean begunAtBoss;

  StageRun(int level, Stage stage, int checkpoint) {
    this.level = level;
    this.stage = stage;
    int passed = Math.min(checkpoint, stage.checkpoints().size());
    begunAtBoss = checkpoint == World.AT_BOSS;
    jumpTo(
        begunAtBoss
            ? Math.max(0, stage.lastTick() - BEFORE_THE_BOSS)
            : passed == 0 ? 0 : stage.checkpoints().get(passed - 1));
  }

  @Override
  public int level() {
    return level;
  }

  @Override
  public List<Message> briefing() {
    return Stream.of(stage.title(), stage.heading().line())
        .filter(line -> !line.isEmpty())
        .map(ShippedTitles::of)
        .toList();
  }

  @Override
  public void tick(Battle battle) {
    boolean fought = fighting;
    fighting = battle.rules.bosses().duels() && battle.boss().isPresent();
    if (!fighting) {
      clock = 1 + (fought ? Math.max(clock, nextStop() - PAUSE_AFTER_A_FIGHT) : clock);
      stage.between(clock, clock + 1).forEach(arrival -> sender.accept(battle, arrival));
      if (stage.checkpoints().contains(clock)) {
        battle.emit(BlasterEvent.CHECKPOINT_PASSED.at(World.WIDTH / 2.0, 0));
      }
    }
    battle.surroundings = Surroundings.of(stage, clock);
    scrolled += battle.surroundings.scroll();
  }

  @Override
  public boolean finished(Battle battle) {
    return clock > stage.lastTick()
        && battle.boss().isEmpty()
        && (stage.finalBoss().isPresent()
            || battle.deserted()
            || stage
                .formations()
                .allMatch(formation -> clock > formation.lastTick() + LONGEST_WAIT));
  }

  @Override
  public Snapshot snapshot() {
    return Snapshot.builder()
        .put("clock", clock)
        .put("scrolled", scrolled)
        .put("fighting", fighting)
        .put("whole", whole)
        .put("begun_at_boss", begunAtBoss)
        .build();
  }

  /** After the battle has been restored. */
  void restore(Snapshot saved, Battle battle) {
    clock = saved.counter("clock");
    // Release 2 saved the clock alone.
    boolean all = saved.has("whole");
    scrolled = all ? saved.tuned("scrolled", Bounds.NOT_NEGATIVE) : clock * Stage.SCROLL;
    fighting = all && saved.flag("fighting");
    whole = all ? saved.flag("whole") : battle.tally.ticks == clock;
    begunAtBoss = all && saved.flag("begun_at_boss");
    battle.surroundings = Surroundings.of(stage, clock);
  }

  void jumpTo(int tick) {
    whole &= tick == clock;
    clock = tick;
    scrolled = scrolledBy(stage, tick);
  }

  /** How far the ground has moved by that tick of a stage, leaving its fights aside. */
  public static double scrolledBy(Stage stage, int tick) {
    return stage.conditions().isEmpty()
        ? tick * Stage.SCROLL
        : IntStream.range(0, tick / Ticks.PER_SECOND)
            .mapToDouble(
                second -> Ticks.PER_SECOND * Surroundings.of(stage, Ticks.of(second)).scroll())
            .sum();
  }

  boolean whole() {
    return whole;
  }

  @Override
  public int checkpoint() {
    return begunAtBoss
        ? World.AT_BOSS
        : (int) stage.checkpoints().stream().filter(tick -> tick <= clock).count();
  }

  /** What is due within so many ticks. */
  public List<Arrival> coming(int ticks) {
    return fighting ? List.of() : stage.between(clock + 1, clock + ticks);
  }

  /**
   * The x of each enemy that is below the screen and heading for it, or is about to be sent there.
   */
  public List<Double> enteringFromBelow(Battle battle) {
    Stream<FlightPath.Point> sent =
        Stream.concat(
                battle.enemies.stream().filter(enemy -> enemy.dy < 0), battle.incoming.stream())
            .map(enemy -> new FlightPath.Point(enemy.x, enemy.y, 0));
    Stream<FlightPath.Point> due =
        coming(WARNING_FROM_BELOW).stream()
            .filter(arrival -> arrival.on().has(battle.difficulty))
            .flatMap(
                arrival ->
                    arrival instanceof Formation formation
                        ? Launches.starts(formation, battle.curves)
                        : Stream.empty());
    return Stream.concat(sent, due)
        .filter(point -> point.y() > World.HEIGHT)
        .map(FlightPath.Point::x)
        .distinct()
        .toList();
  }

  public int clock() {
    return clock;
  }

  public Stage stage() {
    return stage;
  }

  /** How far the ground has moved, in world units. */
  public double scrolled() {
    return scrolled;
  }

  /** From 0 at the start to 1 at the boss. */
  public double progress() {
    return Math.min(1, (double) clock / stage.lastTick());
  }

  /** Where the checkpoints are, on the same scale. */
  public List<Double> checkpoints() {
    return stage.checkpoints().stream().map(tick -> (double) tick / stage.lastTick()).toList();
  }

  /** The tick of the next arrival, checkpoint or condition. */
  private int nextStop() {
    return Stream.of(
            stage.arrivals().stream().map(Arrival::tick),
            stage.checkpoints().stream(),
            stage.conditions().stream().map(Condition::tick))
        .flatMap(ticks -> ticks)
        .filter(tick -> tick > clock)
        .min(Integer::compare)
        .orElse(clock);
  }
}
