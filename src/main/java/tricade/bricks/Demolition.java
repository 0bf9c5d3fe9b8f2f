package tricade.bricks;

/** What happens to a brick that is hit, and what follows when it falls. */
final class Demolition {
  private final Round round;

  Demolition(Round round) {
    this.round = round;
  }

  /** One ordinary hit, by ball or beam. */
  void hit(Block block) {
    if (!block.kind.breakable()) {
      tell(BricksEvent.METAL_HIT, block, 0);
    } else if (block.strength > 1) {
      block.strength--;
      tell(BricksEvent.BRICK_CRACKED, block, 0);
    } else {
      destroy(block);
    }
  }

  void destroy(Block block) {
    round.wall.remove(block);
    tell(BricksEvent.BRICK_BROKEN, block, round.run.tally().scoreBrick());
    round.drops.releaseFrom(block);
    round.enemies.provoke();
  }

  private void tell(BricksEvent kind, Block block, int points) {
    round.emit(kind.at(block.x(), block.y(), points, block.kind));
  }
}
