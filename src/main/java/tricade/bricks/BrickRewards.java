package tricade.bricks;

import org.jspecify.annotations.Nullable;

/** What follows in a round of the upright field when bricks are damaged. */
record BrickRewards(
    Drops drops, Enemies enemies, Seekers seekers, @Nullable Boss boss, Tally tally, Totals totals)
    implements BrickDamage.Consequences {
  @Override
  public int score(Block block) {
    return totals.scoreBrick();
  }

  @Override
  public void fell(Block block) {
    tally.noteCombo(totals.combo);
    drops.releaseFrom(block);
    enemies.hurry();
    if (block.kind.required()) {
      seekers.noteProgress();
    }
  }

  @Override
  public void cracked() {
    seekers.noteProgress();
  }

  @Override
  public void blasted(double x, double y) {
    if (boss != null) {
      boss.blasted(x, y);
    }
  }
}
