package tricade.blaster;

import java.util.List;
import java.util.Optional;
import tricade.core.Snapshot;
import tricade.core.World;

/** A stage in flight: sends each formation at its time, and ends when the boss is down. */
public final class StageRun implements Director {
  private final int level;
  private final transient Stage stage;

  /** Ticks from the start of the stage. */
  int clock;

  StageRun(int level, Stage stage, int checkpoint) {
    this.level = level;
    this.stage = stage;
    clock = stage.checkpoints.get(Math.min(checkpoint, stage.checkpoints.size() - 1));
  }

  @Override
  public int level() {
    return level;
  }

  @Override
  public List<String> briefing() {
    return List.of(stage.title(), stage.line());
  }

  @Override
  public void tick(Battle battle) {
    clock++;
    for (Formation formation : stage.formations) {
      if (formation.tick() == clock) {
        formation.launch(battle);
      }
    }
    if (stage.checkpoints.contains(clock)) {
      battle.emit(BlasterEvent.CHECKPOINT_PASSED.at(World.WIDTH / 2.0, 0));
    }
  }

  @Override
  public boolean finished(Battle battle) {
    return clock > stage.lastTick() && battle.boss().isEmpty();
  }

  @Override
  public Snapshot snapshot() {
    return Snapshot.builder().put("clock", clock).build();
  }

  int checkpoint() {
    return (int) stage.checkpoints.stream().filter(tick -> tick <= clock).count() - 1;
  }

  /** The boss or set piece that is due within so many ticks. */
  public Optional<EnemyKind> bossWithin(int ticks) {
    return stage.formations.stream()
        .filter(
            formation ->
                formation.kind().isBoss()
                    && formation.tick() >= clock
                    && formation.tick() - clock < ticks)
        .map(Formation::kind)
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
    return stage.checkpoints.stream()
        .skip(1)
        .map(tick -> (double) tick / stage.lastTick())
        .toList();
  }
}
