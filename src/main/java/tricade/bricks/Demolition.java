package tricade.bricks;

import java.util.ArrayList;
import java.util.List;
import tricade.core.Ticks;
import tricade.level.Brick;
import tricade.level.Spot;

/** What happens to a brick that is hit, and what follows when it falls. */
final class Demolition {
  private static final int FUSE_TICKS = Ticks.of(0.15);
  private static final List<Brick> SEEDLINGS =
      List.of(Brick.GREEN, Brick.BLUE, Brick.YELLOW, Brick.MAGENTA, Brick.WHITE, Brick.SLATE);

  /** An explosion that is due at that tick of the run. */
  record Fuse(double x, double y, int dueAt) {}

  final List<Fuse> fuses = new ArrayList<>();
  private final Round round;

  Demolition(Round round) {
    this.round = round;
  }

  void tick() {
    while (!fuses.isEmpty() && fuses.get(0).dueAt() <= round.run.tally().tick) {
      blast(fuses.remove(0));
    }
  }

  /** One ordinary hit, by ball or beam. */
  void hit(Block block) {
    if (!block.kind.breakable()) {
      glance(block);
    } else if (block.strength > 1) {
      block.strength--;
      tell(BricksEvent.BRICK_CRACKED, block, 0);
      if (block.kind.nature() == Brick.Nature.HEALING) {
        // Damage that mends again is no progress.
        block.timer = Wall.HEAL_TICKS;
      } else {
        round.rescue.noteProgress();
      }
    } else {
      destroy(block);
    }
  }

  /** A hit that does nothing. */
  void glance(Block block) {
    tell(BricksEvent.METAL_HIT, block, 0);
  }

  void destroy(Block block) {
    if (block.kind == Brick.EXPLOSIVE) {
      explode(block);
      return;
    }
    remove(block);
    if (block.kind == Brick.GROWING) {
      block.home.around().forEach(this::grow);
    }
  }

  /** Destroys it as if it were explosive, whatever it is. */
  void explode(Block block) {
    remove(block);
    fuses.add(new Fuse(block.x(), block.y(), round.run.tally().tick + FUSE_TICKS));
  }

  private void remove(Block block) {
    round.wall.remove(block);
    tell(BricksEvent.BRICK_BROKEN, block, round.run.tally().scoreBrick());
    round.drops.releaseFrom(block);
    round.enemies.provoke();
    if (block.kind.required()) {
      round.rescue.noteProgress();
    }
  }

  private void blast(Fuse fuse) {
    round.emit(BricksEvent.BRICK_EXPLODED.at(fuse.x(), fuse.y()));
    round.wall.blocks().stream()
        .filter(
            block ->
                block.standing()
                    && block.kind.breakable()
                    && block.overlaps(fuse.x(), fuse.y(), Field.BRICK_WIDTH, Field.BRICK_HEIGHT))
        .toList()
        .forEach(this::destroy);
  }

  private void grow(Spot spot) {
    Block seedling = new Block(round.run.rng().pick(SEEDLINGS), spot, round.field, 1);
    if (round.wall.hasRoomFor(seedling, round.balls.all)) {
      round.wall.add(seedling);
      tell(BricksEvent.BRICK_GROWN, seedling, 0);
    }
  }

  private void tell(BricksEvent kind, Block block, int points) {
    round.emit(kind.at(block.x(), block.y(), points, block.kind));
  }
}
