package tricade.bricks;

import java.util.ArrayList;
import java.util.List;
import tricade.bricks.level.BossKind;
import tricade.bricks.level.Layout;
import tricade.content.Spot;
import tricade.core.Snapshot;
import tricade.core.Ticks;

/**
 * A sentinel whose shield is fed by two bricks. Once they are gone it lies open for two hits, and
 * then picks others.
 */
public final class Warden extends Boss {
  private static final int HITS_WHILE_OPEN = 2;

  private final List<Spot> anchors = new ArrayList<>();
  private int hitsToShield;

  Warden(Arena arena) {
    super(BossKind.WARDEN, new Habits(Ticks.of(6), 1, 0, 100, Ticks.of(3)), arena);
  }

  /** The bricks that feed the shield. */
  public List<Block> anchors() {
    return anchors.isEmpty()
        ? List.of()
        : arena.wall().blocks().stream()
            .filter(block -> block.kind.required() && anchors.contains(block.home))
            .toList();
  }

  @Override
  public boolean vulnerable() {
    return anchors.isEmpty();
  }

  @Override
  boolean holdsFire() {
    return vulnerable();
  }

  @Override
  void act() {
    if (!anchors.isEmpty()) {
      anchors.retainAll(anchors().stream().map(block -> block.home).toList());
      if (anchors.isEmpty()) {
        hitsToShield = HITS_WHILE_OPEN;
        arena.events().accept(BricksEvent.SHIELD_FELL.at(centre().x(), centre().y()));
      }
    } else if (hitsToShield == 0) {
      raiseShield();
    }
  }

  @Override
  void hurt(double x, double y) {
    hitsToShield = Math.max(0, hitsToShield - 1);
    super.hurt(x, y);
  }

  @Override
  void saveOwn(Snapshot.Builder saved) {
    saved.putAll("anchors", anchors, Spot::snapshot).put("hits_to_shield", hitsToShield);
  }

  @Override
  void restoreOwn(Snapshot saved) {
    anchors.addAll(saved.list("anchors", Spot::restore));
    hitsToShield = saved.tuned("hits_to_shield", 0, HITS_WHILE_OPEN);
  }

  /** It takes a low brick on each side, which a ball can get at. With none left it stays open. */
  private void raiseShield() {
    for (int side = -1; side <= 1; side += 2) {
      Block block =
          arena
              .wall()
              .nearestRequired(
                  centre().x() + side * arena.rng().between(60, 300), Field.topOf(Layout.ROWS));
      if (block != null && !anchors.contains(block.home)) {
        anchors.add(block.home);
      }
    }
    if (anchors.isEmpty()) {
      hitsToShield = HITS_WHILE_OPEN;
    } else {
      arena.events().accept(BricksEvent.SHIELD_RAISED.at(centre().x(), centre().y()));
    }
  }
}
