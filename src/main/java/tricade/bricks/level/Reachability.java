package tricade.bricks.level;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tricade.content.Spot;

/** Which bricks can be destroyed at all, allowing for blasts, growth and the capsules they free. */
final class Reachability {
  private final Layout layout;
  private final boolean randomDrops;
  private final Set<Spot> broken = new HashSet<>();
  private final Set<Spot> open = new HashSet<>();
  private final Set<Spot> grown = new HashSet<>();
  private final Set<Capsule> obtainable = EnumSet.noneOf(Capsule.class);

  /** What the obtainable capsules allow. */
  private boolean pierces;

  private boolean explodes;
  private boolean passesWalls;

  Reachability(Level level) {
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

  /** Whether a ball or a missile can get to the boss. */
  boolean reaches(BossPlace boss) {
    return passesWalls || open.stream().anyMatch(boss::borders);
  }

  /** The things that can open a way that the last flood did not take. */
  private int discoveries() {
    return grown.size() + (pierces ? 1 : 0) + (explodes ? 1 : 0) + (passesWalls ? 1 : 0);
  }

  private void floodFromBelow() {
    open.clear();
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
          destroy(spot, brick.breakable() && explodes, blasted);
        }
      }
    }
    if (passesWalls) {
      layout.bricks(Brick::required).forEach(spot -> destroy(spot, false, blasted));
    }
  }

  private boolean passable(@Nullable Brick brick) {
    return brick == null || brick.breakable() || (brick.pierceable() && pierces);
  }

  private void destroy(Spot spot, boolean bombed, Set<Spot> blasted) {
    broken.add(spot);
    Capsule capsule = layout.at(spot).capsule();
    if (capsule != null) {
      obtain(capsule);
    } else if (randomDrops) {
      Capsule.RANDOM_DROPS.forEach(this::obtain);
    }
    if (has(spot, Brick.Trait.GROWS)) {
      spot.around().stream()
          .filter(near -> layout.contains(near) && layout.at(near).brick() == null)
          .forEach(grown::add);
    }
    if ((bombed || has(spot, Brick.Trait.EXPLODES)) && blasted.add(spot)) {
      for (Spot near : spot.around()) {
        Brick neighbour = brickAt(near);
        if (neighbour != null && neighbour.breakable()) {
          destroy(near, false, blasted);
        }
      }
    }
  }

  private void obtain(Capsule capsule) {
    if (obtainable.add(capsule)) {
      Modifiers modifiers = Capsule.modifiersOf(List.of(capsule));
      pierces |= modifiers.pierces;
      explodes |= modifiers.explodes;
      passesWalls |= capsule.has(Capsule.Trait.PASSES_WALLS);
      if (capsule.has(Capsule.Trait.BECOMES_ANOTHER)) {
        Capsule.RANDOM_CHOICES.forEach(this::obtain);
      }
    }
  }

  private boolean has(Spot spot, Brick.Trait trait) {
    Brick brick = brickAt(spot);
    return brick != null && brick.has(trait);
  }

  private @Nullable Brick brickAt(Spot spot) {
    Brick placed = layout.at(spot).brick();
    return placed == null && grown.contains(spot) ? Brick.GROWN.get(0) : placed;
  }
}
