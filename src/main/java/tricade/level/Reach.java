package tricade.level;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Which bricks can be destroyed at all, allowing for blasts, growth and the capsules they free. */
final class Reach {
  private final Layout layout;
  private final boolean randomDrops;
  private final Set<Spot> broken = new HashSet<>();
  private final Set<Spot> grown = new HashSet<>();
  private final Set<Capsule> obtainable = EnumSet.noneOf(Capsule.class);

  Reach(Level level) {
    layout = level.layout();
    randomDrops = level.rules().drops() > 0;
    int known;
    do {
      known = discoveries();
      floodFromBelow();
    } while (discoveries() > known);
  }

  /** Whether a brick can be destroyed at that place, be it one that grows there. */
  boolean breaks(Spot spot) {
    return broken.contains(spot);
  }

  /** The things that can open a way that the last flood did not take. */
  private int discoveries() {
    return grown.size()
        + (int)
            Stream.of(Capsule.MEGA, Capsule.BOMB, Capsule.SEEKER)
                .filter(obtainable::contains)
                .count();
  }

  private void floodFromBelow() {
    Set<Spot> open = new HashSet<>();
    Set<Spot> blasted = new HashSet<>();
    Deque<Spot> frontier = new ArrayDeque<>();
    for (int column = 0; column < layout.columns(); column++) {
      frontier.add(new Spot(column, Layout.ROWS - 1));
    }
    while (!frontier.isEmpty()) {
      Spot spot = frontier.remove();
      Brick brick = brickAt(spot);
      if (layout.contains(spot) && passable(brick) && open.add(spot)) {
        frontier.addAll(spot.sides());
        if (brick != null) {
          destroy(spot, brick.breakable() && obtainable.contains(Capsule.BOMB), blasted);
        }
      }
    }
    if (obtainable.contains(Capsule.SEEKER)) {
      layout.bricks(Brick::required).forEach(spot -> destroy(spot, false, blasted));
    }
  }

  private boolean passable(@Nullable Brick brick) {
    return brick == null
        || brick.breakable()
        || (brick.pierceable() && obtainable.contains(Capsule.MEGA));
  }

  private void destroy(Spot spot, boolean bombed, Set<Spot> blasted) {
    broken.add(spot);
    obtain(layout.at(spot).capsule());
    if (brickAt(spot) == Brick.GROWING) {
      spot.around().stream()
          .filter(near -> layout.contains(near) && layout.at(near).brick() == null)
          .forEach(grown::add);
    }
    if ((bombed || brickAt(spot) == Brick.EXPLOSIVE) && blasted.add(spot)) {
      for (Spot near : spot.around()) {
        Brick neighbour = brickAt(near);
        if (neighbour != null && neighbour.breakable()) {
          destroy(near, false, blasted);
        }
      }
    }
  }

  private void obtain(@Nullable Capsule capsule) {
    if (capsule == Capsule.RANDOM) {
      obtainable.addAll(List.of(Capsule.MEGA, Capsule.BOMB));
    } else if (capsule != null || randomDrops) {
      obtainable.add(capsule == null ? Capsule.MEGA : capsule);
    }
  }

  private @Nullable Brick brickAt(Spot spot) {
    Brick placed = layout.at(spot).brick();
    return placed == null && grown.contains(spot) ? Brick.WHITE : placed;
  }
}
