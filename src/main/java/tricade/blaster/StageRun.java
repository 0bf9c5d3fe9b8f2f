package tricade.blaster;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import tricade.blaster.stage.BossDesign;
import tricade.blaster.stage.Stage;
import tricade.core.Snapshot;
import tricade.core.Ticks;
import tricade.core.World;

/** A stage in flight: sends each formation at its time, and ends when the boss is down. */
public final class StageRun implements Director {
  /** A stage that ends without a boss waits this long at most for its last enemies to go. */
  private static final int LONGEST_WAIT = Ticks.of(30);

  private final int level;
  private final transient Stage stage;

  /** Ticks from the start of the stage. */
  int clock;

  StageRun(int level, Stage stage, int checkpoint) {
    this.level = level;
    this.stage = stage;
    int passed = Math.min(checkpoint, stage.checkpoints().size());
    clock = passed == 0 ? 0 : stage.checkpoints().get(passed - 1);
  }

  @Override
  public int level() {
    return level;
  }

  @Override
  public List<String> briefing() {
    return Stream.of(stage.title(), stage.heading().line())
        .filter(line -> !line.isEmpty())
        .toList();
  }

  @Override
  public void tick(Battle battle) {
    clock++;
    stage.between(clock, clock + 1).forEach(new Launches(battle)::send);
    if (stage.checkpoints().contains(clock)) {
      battle.emit(BlasterEvent.CHECKPOINT_PASSED.at(World.WIDTH / 2.0, 0));
    }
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
    return Snapshot.builder().put("clock", clock).build();
  }

  int checkpoint() {
    return (int) stage.checkpoints().stream().filter(tick -> tick <= clock).count();
  }

  /** The boss or set piece that is due within so many ticks. */
  public Optional<BossDesign> bossWithin(int ticks) {
    return stage.between(clock, clock + ticks).stream()
        .flatMap(arrival -> stage.bossOf(arrival).stream())
        .findFirst();
  }

  public Stage stage() {
    return stage;
  }

  /** How far the ground has moved, in world units. */
  public double scrolled() {
    return clock * Stage.SCROLL;
  }

  /** From 0 at the start to 1 at the boss. */
  public double progress() {
    return Math.min(1, (double) clock / stage.lastTick());
  }

  /** Where the checkpoints are, on the same scale. */
  public List<Double> checkpoints() {
    return stage.checkpoints().stream().map(tick -> (double) tick / stage.lastTick()).toList();
  }
}
