package tricade.blaster;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tricade.content.flight.FlightPath;
import tricade.content.flight.WaveLine;
import tricade.core.Ids;
import tricade.core.Numbers;
import tricade.core.Ticks;

/**
 * One line of a stage: enemies of one kind that fly one path together.
 *
 * @param tick when the first enters
 * @param x how far to the right of the written path the middle of the formation flies
 * @param step how far each is to the right of the one before
 * @param gap the ticks between one and the next
 * @param speed in world units a second
 */
record Formation(
    int tick,
    EnemyKind kind,
    int count,
    String path,
    double x,
    double step,
    int gap,
    double speed,
    Side side,
    Shape shape,
    @Nullable Power cargo) {
  /** As written, mirrored, or both at once as two formations. */
  enum Side {
    LEFT,
    RIGHT,
    BOTH
  }

  /** Who leads: the first, or the one in the middle. */
  enum Shape {
    LINE,
    VEE
  }

  private static final List<String> SETTINGS =
      List.of("x", "step", "gap", "speed", "side", "shape", "cargo");

  static Formation read(WaveLine text) {
    return text.read(
        SETTINGS,
        line -> {
          EnemyKind kind = Ids.parse(line.word(1), "kind", EnemyKind.ALL);
          String path = line.words().size() > 3 ? line.word(3) : "down";
          Course.PATHS.get(path);
          return new Formation(
              Ticks.of(Numbers.parse(line.word(0), "the time")),
              kind,
              line.words().size() > 2 ? Numbers.parseWhole(line.word(2), "the count", 1, 20) : 1,
              path,
              line.number("x", 0),
              line.number("step", 0),
              Ticks.of(line.number("gap", 0.32)),
              line.number("speed", 175),
              line.choice("side", List.of(Side.values())).orElse(Side.LEFT),
              line.choice("shape", List.of(Shape.values())).orElse(Shape.LINE),
              line.choice("cargo", Power.ALL).orElse(null));
        });
  }

  void launch(Battle battle) {
    if (kind.isBoss()) {
      Boss boss = new Boss(kind, battle);
      boss.x += x;
      boss.cargo = cargo;
      battle.admit(boss);
      return;
    }
    if (side != Side.RIGHT) {
      launch(battle, false);
    }
    if (side != Side.LEFT) {
      launch(battle, true);
    }
  }

  private void launch(Battle battle, boolean mirrored) {
    int id =
        count >= Chain.LEAST_MEMBERS && kind != EnemyKind.ROCK
            ? battle.chain.open(count)
            : Enemy.NO_FORMATION;
    for (int i = 0; i < count; i++) {
      double place = i - (count - 1) / 2.0;
      Course course =
          new Course(
              path, x + place * step, mirrored, speed * Ticks.SECONDS * Math.sqrt(battle.pace()));
      FlightPath.Point start = course.at(0);
      Enemy enemy = new Enemy(kind, start.x(), start.y());
      enemy.course =
          kind.movement == Movement.ON_COURSE || kind.movement == Movement.DIVE ? course : null;
      enemy.delay = gap * (shape == Shape.VEE ? (int) Math.abs(place) : i);
      enemy.formation = id;
      enemy.cargo = i == count - 1 ? cargo : null;
      battle.admit(enemy);
    }
  }
}
