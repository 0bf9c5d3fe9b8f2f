package tricade.level;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Which bricks can be destroyed at all, allowing for the capsules that those let fall. */
final class Reach {
  private final Layout layout;
  private final Set<Spot> open = new HashSet<>();
  private final Set<Spot> broken = new HashSet<>();
  private final Set<Capsule> obtainable = EnumSet.noneOf(Capsule.class);
  private final boolean randomDrops;

  Reach(Level level) {
    layout = level.layout();
    randomDrops = level.rules().drops() > 0;
    int known;
    do {
      known = obtainable.size();
      floodFromBelow();
    } while (obtainable.size() > known);
  }

  /** Whether a brick can be destroyed at that place. */
  boolean breaks(Spot spot) {
    return broken.contains(spot);
  }

  private void floodFromBelow() {
    open.clear();
    Deque<Spot> frontier = new ArrayDeque<>();
    for (int column = 0; column < layout.columns(); column++) {
      frontier.add(new Spot(column, Layout.ROWS - 1));
    }
    while (!frontier.isEmpty()) {
      Spot spot = frontier.remove();
      if (layout.contains(spot) && passable(layout.at(spot).brick()) && open.add(spot)) {
        frontier.addAll(spot.sides());
        if (layout.at(spot).brick() != null) {
          destroy(spot);
        }
      }
    }
  }

  private boolean passable(@Nullable Brick brick) {
    return brick == null || brick.breakable() || obtainable.contains(Capsule.MEGA);
  }

  private void destroy(Spot spot) {
    broken.add(spot);
    Capsule capsule = layout.at(spot).capsule();
    if (capsule != null) {
      obtainable.add(capsule);
    } else if (randomDrops) {
      obtainable.add(Capsule.MEGA);
    }
  }
}
