package tricade.bricks;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import tricade.bricks.level.Brick;
import tricade.content.Spot;
import tricade.core.Event;
import tricade.core.Numbers;
import tricade.core.Rng;
import tricade.core.Snapshot;
import tricade.core.Ticks;

/** What happens to a brick that is hit, and what follows when it falls. */
final class BrickDamage {
  private static final int FUSE_TICKS = Ticks.of(0.15);

  /** An explosion that is due at that tick of the run. */
  private record Fuse(double x, double y, int dueAt) {}

  private final List<Fuse> fuses = new ArrayList<>();
  private final Field field;
  private final Wall wall;
  private final List<Ball> balls;
  private final Drops drops;
  private final Enemies enemies;
  private final Seekers seekers;
  private final @Nullable Boss boss;
  private final Tally tally;
  private final Totals totals;
  private final Rng rng;
  private final Consumer<Event> events;

  BrickDamage(
      Field field,
      Wall wall,
      List<Ball> balls,
      Drops drops,
      Enemies enemies,
      Seekers seekers,
      @Nullable Boss boss,
      Tally tally,
      Totals totals,
      Rng rng,
      Consumer<Event> events) {
    this.field = field;
    this.wall = wall;
    this.balls = balls;
    this.drops = drops;
    this.enemies = enemies;
    this.seekers = seekers;
    this.boss = boss;
    this.tally = tally;
    this.totals = totals;
    this.rng = rng;
    this.events = events;
  }

  void tick() {
    while (!fuses.isEmpty() && fuses.get(0).dueAt() <= totals.tick) {
      blast(fuses.remove(0));
    }
  }

  /** One ordinary hit, by ball or beam. */
  void hit(Block block) {
    if (!block.kind.breakable()) {
      glance(block);
    } else if (block.strength > 1) {
      block.strength--;
      emit(BricksEvent.BRICK_CRACKED, block, 0);
      if (block.kind.has(Brick.Trait.HEALS)) {
        // Damage that mends again is no progress.
        block.timer = Wall.HEAL_TICKS;
      } else {
        seekers.noteProgress();
      }
    } else {
      destroy(block);
    }
  }

  /** A hit that does nothing. */
  void glance(Block block) {
    emit(BricksEvent.METAL_HIT, block, 0);
  }

  void destroy(Block block) {
    if (block.kind.has(Brick.Trait.EXPLODES)) {
      explode(block);
      return;
    }
    remove(block);
    if (block.kind.has(Brick.Trait.GROWS)) {
      block.home.around().forEach(this::grow);
    }
  }

  /** Destroys it as if it were explosive, whatever it is. */
  void explode(Block block) {
    remove(block);
    fuses.add(new Fuse(block.x(), block.y(), Numbers.cappedSum(totals.tick, FUSE_TICKS)));
  }

  Snapshot snapshot() {
    return Snapshot.builder()
        .putAll(
            "fuses",
            fuses,
            fuse -> Snapshot.at(fuse.x(), fuse.y()).put("due_at", fuse.dueAt()).build())
        .build();
  }

  void restore(Snapshot saved) {
    fuses.addAll(
        saved.list(
            "fuses",
            fuse -> new Fuse(fuse.position("x"), fuse.position("y"), fuse.count("due_at"))));
  }

  private void remove(Block block) {
    wall.remove(block);
    emit(BricksEvent.BRICK_BROKEN, block, totals.scoreBrick());
    tally.noteCombo(totals.combo);
    drops.releaseFrom(block);
    enemies.hurry();
    if (block.kind.required()) {
      seekers.noteProgress();
    }
  }

  private void blast(Fuse fuse) {
    events.accept(BricksEvent.BRICK_EXPLODED.at(fuse.x(), fuse.y()));
    if (boss != null) {
      boss.blasted(fuse.x(), fuse.y());
    }
    wall.blocks().stream()
        .filter(
            block ->
                block.standing()
                    && block.kind.breakable()
                    && block.overlaps(fuse.x(), fuse.y(), Field.BRICK_WIDTH, Field.BRICK_HEIGHT))
        .toList()
        .forEach(this::destroy);
  }

  private void grow(Spot spot) {
    Block grown = new Block(rng.pick(Brick.GROWN), spot, field, 1);
    if (wall.hasRoomFor(grown, balls)) {
      wall.add(grown);
      emit(BricksEvent.BRICK_GROWN, grown, 0);
    }
  }

  private void emit(BricksEvent kind, Block block, int points) {
    events.accept(kind.at(block.x(), block.y(), points, block.kind));
  }
}
