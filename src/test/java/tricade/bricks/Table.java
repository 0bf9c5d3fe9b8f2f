package tricade.bricks;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import tricade.bricks.level.Brick;
import tricade.bricks.level.Capsule;
import tricade.bricks.level.Level;
import tricade.core.Controls;
import tricade.core.Difficulty;
import tricade.core.Event;
import tricade.testing.Levels;

/** A world in which a test can place the ball. */
final class Table {
  final BricksWorld world;
  final List<Event> events = new ArrayList<>();

  Table(Level... levels) {
    world = new BricksWorld(List.of(levels), 0, 1, Difficulty.NORMAL, null);
  }

  Table(String grids) {
    this(Levels.of(grids));
  }

  Round round() {
    return world.round();
  }

  Ball ball() {
    return round().balls.all.get(0);
  }

  /** The centre of a column. */
  double x(int column) {
    return round().field.leftOf(column) + 24;
  }

  Table launch(double x, double y, double degrees) {
    ball().grip = Ball.Grip.FREE;
    ball().x = x;
    ball().y = y;
    ball().aim(degrees);
    return this;
  }

  Table give(Capsule capsule) {
    round().capsules.grant(capsule);
    return this;
  }

  Table tick(int ticks) {
    return tick(ticks, Controls.NONE);
  }

  Table tick(int ticks, Controls controls) {
    for (int i = 0; i < ticks; i++) {
      world.tick(List.of(controls), events::add);
    }
    return this;
  }

  /** Ticks until one more event of that kind has come, and returns how many ticks that took. */
  int until(BricksEvent kind) {
    long before = count(kind);
    int ticks = 0;
    for (; count(kind) == before; ticks++) {
      assertThat(ticks).as("ticks waited for %s", kind).isLessThan(3600);
      tick(1);
    }
    return ticks;
  }

  long count(BricksEvent kind) {
    return events.stream().filter(event -> event.kind() == kind).count();
  }

  Block block(Brick kind) {
    return round().wall.blocks().stream()
        .filter(block -> block.kind == kind)
        .findFirst()
        .orElseThrow();
  }
}
