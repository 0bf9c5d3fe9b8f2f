package tricade.bricks;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntSupplier;
import tricade.bricks.level.Brick;
import tricade.content.Spot;
import tricade.core.Event;
import tricade.core.Numbers;
import tricade.core.Rng;
import tricade.core.Snapshot;
import tricade.core.Ticks;

/** What happens to a brick that is hit, and what follows when it falls. */
public final class BrickDamage {
  private static final int FUSE_TICKS = Ticks.of(0.15);
  private static final int HEAVY_BLOW_HITS = 2;

  /** An explosion that is due at that tick of the run. */
  private record Fuse(double x, double y, int dueAt) {}

  /** What the mode makes of it. */
  public interface Consequences {
    /** A brick has fallen. Returns the points that it was worth. */
    int score(Block block);

    /** Follows the announcement of its fall. */
    void fell(Block block);

    /** A brick has taken a hit that will not mend. */
    default void cracked() {}

    default void blasted(double x, double y) {}
  }

  private final List<Fuse> fuses = new ArrayList<>();
  private final Field field;
  private final Wall wall;
  private final List<Ball> balls;
  private final Consequences consequences;
  private final IntSupplier tick;
  private final Rng rng;
  private final Consumer<Event> events;

  public BrickDamage(
      Field field,
      Wall wall,
      List<Ball> balls,
      Consequences consequences,
      IntSupplier tick,
      Rng rng,
      Consumer<Event> events) {
    this.field = field;
    this.wall = wall;
    this.balls = balls;
    this.consequences = consequences;
    this.tick = tick;
    this.rng = rng;
    this.events = events;
  }

  public void tick() {
    while (!fuses.isEmpty() && fuses.get(0).dueAt() <= tick.getAsInt()) {
      blast(fuses.remove(0));
    }
  }

  /** One ordinary hit, by ball or beam. */
  public void hit(Block block) {
    if (!block.kind.breakable()) {
      glance(block);
    } else if (block.strength > 1) {
      block.strength--;
      emit(BricksEvent.BRICK_CRACKED, block, 0);
      if (block.kind.has(Brick.Trait.HEALS)) {
        // Damage that mends again is no progress.
        block.timer = Wall.HEAL_TICKS;
      } else {
        consequences.cracked();
      }
    } else {
      destroy(block);
    }
  }

  /** A hit that does nothing. */
  void glance(Block block) {
    emit(BricksEvent.METAL_HIT, block, 0);
  }

  public void destroy(Block block) {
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
    lightFuse(block.x(), block.y());
  }

  void lightFuse(double x, double y) {
    fuses.add(new Fuse(x, y, Numbers.cappedSum(tick.getAsInt(), FUSE_TICKS)));
  }

  public Snapshot snapshot() {
    return Snapshot.builder()
        .putAll(
            "fuses",
            fuses,
            fuse -> Snapshot.at(fuse.x(), fuse.y()).put("due_at", fuse.dueAt()).build())
        .build();
  }

  public void restore(Snapshot saved) {
    fuses.addAll(
        saved.list(
            "fuses",
            fuse -> new Fuse(fuse.position("x"), fuse.position("y"), fuse.count("due_at"))));
  }

  private void remove(Block block) {
    wall.remove(block);
    emit(BricksEvent.BRICK_BROKEN, block, consequences.score(block));
    consequences.fell(block);
  }

  private void blast(Fuse fuse) {
    events.accept(BricksEvent.BRICK_EXPLODED.at(fuse.x(), fuse.y()));
    consequences.blasted(fuse.x(), fuse.y());
    wall.blocks().stream()
        .filter(
            block ->
                block.standing()
                    && block.kind.breakable()
                    && block.overlaps(fuse.x(), fuse.y(), Field.BRICK_WIDTH, Field.BRICK_HEIGHT))
        .toList()
        .forEach(this::catchInBlast);
  }

  /** Only a coloured brick that a mode has toughened can outlast a blast. */
  private void catchInBlast(Block block) {
    if (!outlasts(block)) {
      destroy(block);
    }
  }

  /**
   * Says whether it stands up to a blow that destroys any brick of the campaign. Only one that a
   * mode has toughened can, and it is the worse for it.
   */
  boolean outlasts(Block block) {
    boolean tough = block.strength > HEAVY_BLOW_HITS && Brick.PLAIN.contains(block.kind);
    if (tough) {
      block.strength -= HEAVY_BLOW_HITS - 1;
      hit(block);
    }
    return tough;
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
