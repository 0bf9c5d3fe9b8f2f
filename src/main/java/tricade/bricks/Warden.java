package tricade.bricks;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tricade.bricks.level.BossKind;
import tricade.bricks.level.Brick;
import tricade.bricks.level.Layout;
import tricade.bricks.level.Level;
import tricade.content.Spot;
import tricade.core.Snapshot;
import tricade.core.Ticks;

/**
 * A sentinel whose shield is fed by two bricks. Once they are gone it lies open for two hits, and
 * then picks others. In its second phase it patrols, and fires in fans.
 */
public final class Warden extends Boss {
  private static final List<Phase> PHASES =
      List.of(new Phase(Ticks.of(6), 1, 1, 0), new Phase(Ticks.of(4), 1, 3, 1.1));
  private static final int HITS_WHILE_OPEN = 2;

  /** It looks for each brick from a point this far to one side of it. */
  private static final double NEAREST = 60;

  private static final double FARTHEST = 300;

  /** A stretch of such points that is shorter than this is as good as never drawn. */
  private static final double NEGLIGIBLE = 1e-6;

  private final List<Spot> anchors = new ArrayList<>();
  private int hitsToShield;

  Warden(Level level, Arena arena) {
    super(level, new Habits(PHASES, 0, 100, Ticks.of(3)), arena);
  }

  /** The bricks from which it may pick its first pair, row by row; none in another boss's level. */
  public static List<Spot> candidates(Level level) {
    if (level.rules().boss() != BossKind.WARDEN) {
      return List.of();
    }
    Wall wall = new Wall(new Field(level.layout().columns()));
    wall.build(level);
    // Sliding bricks have taken one step by the time that it picks.
    wall.tick(List.of(), event -> {});
    double x = centreOf(level.bossPlace()).x();
    Set<Spot> found = new HashSet<>();
    for (int side = -1; side <= 1; side += 2) {
      addPicks(wall, x + side * (NEAREST + NEGLIGIBLE), x + side * (FARTHEST - NEGLIGIBLE), found);
    }
    return level.layout().bricks(Brick::required).stream().filter(found::contains).toList();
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
  boolean openToBall() {
    return anchors.isEmpty();
  }

  @Override
  boolean openToShots() {
    return openToBall();
  }

  public boolean shielded() {
    return !openToBall();
  }

  @Override
  boolean holdsFire() {
    return openToBall();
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
          pick(arena.wall(), centre().x() + side * arena.rng().between(NEAREST, FARTHEST));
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

  private static @Nullable Block pick(Wall wall, double x) {
    return wall.nearestRequired(x, Field.topOf(Layout.ROWS));
  }

  /** A brick that is the nearest at both ends of a stretch is the nearest all along it. */
  private static void addPicks(Wall wall, double from, double to, Set<Spot> found) {
    Block first = pick(wall, from);
    Block last = pick(wall, to);
    if (first == null || last == null) {
      return;
    }
    if (first.home.equals(last.home)) {
      found.add(first.home);
    } else if (Math.abs(to - from) > NEGLIGIBLE) {
      addPicks(wall, from, (from + to) / 2, found);
      addPicks(wall, (from + to) / 2, to, found);
    }
  }
}
