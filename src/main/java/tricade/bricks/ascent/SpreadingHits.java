package tricade.bricks.ascent;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import tricade.bricks.Block;
import tricade.bricks.Field;
import tricade.bricks.Point;
import tricade.bricks.RoundActions;
import tricade.bricks.Wall;
import tricade.content.Spot;
import tricade.core.Event;
import tricade.core.Snapshot;
import tricade.core.Ticks;

/**
 * Hits that land on a brick after a while, and then pass on to others: fire, lightning and the
 * like.
 */
public final class SpreadingHits {
  private static final double LIGHTNING_RANGE = 150;

  /** How one spreads. */
  public enum Kind {
    /** To the bricks above it and beside it. */
    FIRE(1),
    /** To one brick that touches it. */
    RUST(0.7),
    /** To the nearest brick. */
    LIGHTNING(0.12),
    /** Along the row. */
    TOPPLE(0.1),
    /** Not at all. */
    TREMOR(0.3);

    private final int ticks;

    Kind(double seconds) {
      ticks = Ticks.of(seconds);
    }
  }

  /**
   * One that is on its way.
   *
   * @param reach how many more times it passes on
   */
  public record Hit(Kind kind, Spot target, Point from, int ticksLeft, int reach) {}

  private final List<Hit> pending = new ArrayList<>();
  private final Wall wall;
  private final Consumer<Event> events;

  SpreadingHits(Wall wall, Consumer<Event> events) {
    this.wall = wall;
    this.events = events;
  }

  public List<Hit> pending() {
    return Collections.unmodifiableList(pending);
  }

  /** The brick that it is for, unless that has gone. */
  public Optional<Block> targetOf(Hit hit) {
    return wall.blocks().stream()
        .filter(block -> block.standing() && block.home().equals(hit.target()))
        .findFirst();
  }

  /** From that place to the bricks that the kind spreads to, and from those so many times more. */
  void spread(Kind kind, Point from, int reach) {
    List<Block> next =
        switch (kind) {
          case FIRE ->
              free().filter(block -> touches(block, from) && block.y() <= from.y()).toList();
          case RUST -> nearest(from, Field.BRICK_WIDTH + 1);
          case LIGHTNING -> nearest(from, LIGHTNING_RANGE);
          case TOPPLE ->
              free().filter(block -> touches(block, from) && block.y() == from.y()).toList();
          case TREMOR -> List.of();
        };
    next.forEach(block -> start(kind, block, from, reach));
  }

  void start(Kind kind, Block block, Point from, int reach) {
    pending.add(new Hit(kind, block.home(), from, kind.ticks, reach));
    if (kind == Kind.FIRE || kind == Kind.LIGHTNING) {
      events.accept(
          (kind == Kind.FIRE ? AscentEvent.BRICK_IGNITED : AscentEvent.LIGHTNING_STRUCK)
              .at(block.x(), block.y()));
    }
  }

  /** The bricks that can be broken and that no hit is on its way to. */
  Stream<Block> free() {
    return wall.blocks().stream()
        .filter(
            block ->
                block.standing()
                    && block.kind().breakable()
                    && pending.stream().noneMatch(hit -> hit.target().equals(block.home())));
  }

  void tick(RoundActions round) {
    pending.replaceAll(
        hit -> new Hit(hit.kind(), hit.target(), hit.from(), hit.ticksLeft() - 1, hit.reach()));
    for (Hit hit : pending.stream().filter(each -> each.ticksLeft() <= 0).toList()) {
      targetOf(hit)
          .ifPresent(
              block -> {
                round.hit(block);
                if (hit.reach() > 0) {
                  spread(hit.kind(), block.centre(), hit.reach() - 1);
                }
              });
    }
    pending.removeIf(hit -> hit.ticksLeft() <= 0);
  }

  Snapshot snapshot() {
    return Snapshot.builder()
        .putAll(
            "pending",
            pending,
            hit ->
                Snapshot.at(hit.from().x(), hit.from().y())
                    .put("kind", hit.kind())
                    .put("target", hit.target().snapshot())
                    .put("ticks_left", hit.ticksLeft())
                    .put("reach", hit.reach())
                    .build())
        .build();
  }

  void restore(Snapshot saved) {
    pending.addAll(
        saved.list(
            "pending",
            hit ->
                new Hit(
                    hit.choice("kind", Kind.class),
                    Spot.restore(hit.part("target")),
                    Point.restore(hit),
                    hit.count("ticks_left"),
                    hit.count("reach"))));
  }

  private List<Block> nearest(Point from, double range) {
    return free()
        .filter(block -> distance(block, from) > 0 && distance(block, from) < range)
        .min(Comparator.comparingDouble(block -> distance(block, from)))
        .stream()
        .toList();
  }

  private static boolean touches(Block block, Point place) {
    double cells =
        Math.abs(block.x() - place.x()) / Field.BRICK_WIDTH
            + Math.abs(block.y() - place.y()) / Field.BRICK_HEIGHT;
    return cells > 0 && cells <= 1;
  }

  private static double distance(Block block, Point from) {
    return from.distanceTo(block.x(), block.y());
  }
}
