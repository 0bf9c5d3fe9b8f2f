package tricade.bricks;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import tricade.bricks.level.EnemyMix;
import tricade.core.Event;
import tricade.core.Numbers;
import tricade.core.Rng;
import tricade.core.Snapshot;
import tricade.core.Ticks;

/** The hatches and what comes through them. */
public final class Enemies {
  static final int MOST = 5;
  private static final int POINTS = 5;

  private static final int HATCH_TICKS = Ticks.of(0.5);
  private static final int LEAST_PAUSE = Ticks.of(5);
  private static final int TICKS_OFF_A_BRICK = 12;

  final List<Enemy> all = new ArrayList<>();

  /** Ticks until the next comes; zero until that has been drawn. */
  private int countdown;

  private int sinceLast = LEAST_PAUSE;
  private int hatch;
  private final Field field;
  private final Wall wall;
  private final Paddles paddles;
  private final EnemyMix mix;
  private final double pace;
  private final Totals totals;
  private final Rng rng;
  private final Consumer<Event> events;

  Enemies(
      Field field,
      Wall wall,
      Paddles paddles,
      EnemyMix mix,
      double pace,
      Totals totals,
      Rng rng,
      Consumer<Event> events) {
    this.totals = totals;
    this.field = field;
    this.wall = wall;
    this.paddles = paddles;
    this.mix = mix;
    this.pace = pace;
    this.rng = rng;
    this.events = events;
  }

  public List<Enemy> all() {
    return Collections.unmodifiableList(all);
  }

  /** From 0 for shut to 1 for wide open. */
  public double opening(int which) {
    int away =
        countdown > 0 && countdown < HATCH_TICKS ? countdown : Math.max(0, sinceLast - HATCH_TICKS);
    return which == hatch ? Math.max(0, 1 - (double) away / HATCH_TICKS) : 0;
  }

  void tick() {
    runHatches();
    for (int i = all.size() - 1; i >= 0; i--) {
      Enemy enemy = all.get(i);
      enemy.move(field, wall, pace);
      if (paddles.touching(enemy.x, enemy.y, Enemy.RADIUS, Enemy.RADIUS) != null) {
        kill(enemy);
      } else if (enemy.y - Enemy.RADIUS > Field.BOTTOM) {
        all.remove(i);
      }
    }
  }

  /** Each destroyed brick brings the next enemy nearer. */
  void hurry() {
    if (countdown > HATCH_TICKS + TICKS_OFF_A_BRICK
        && Numbers.cappedSum(countdown, sinceLast) > LEAST_PAUSE + TICKS_OFF_A_BRICK) {
      countdown -= TICKS_OFF_A_BRICK;
    }
  }

  /** Says whether there was room for it. */
  boolean spawn(Enemy.Kind kind) {
    if (all.size() >= MOST) {
      return false;
    }
    all.add(new Enemy(kind, field.hatchX(hatch), Field.CEILING - Enemy.RADIUS, rng.sign()));
    sinceLast = 0;
    events.accept(BricksEvent.HATCH_OPENED.at(field.hatchX(hatch), Field.CEILING));
    return true;
  }

  @Nullable Enemy meets(Sweep sweep) {
    Enemy nearest = null;
    for (Enemy enemy : all) {
      nearest = sweep.circle(enemy.x, enemy.y, Enemy.RADIUS) ? enemy : nearest;
    }
    return nearest;
  }

  /** Kills the enemy at that point, and says whether there was one. */
  boolean shootAt(double x, double y) {
    for (Enemy enemy : all) {
      if (Numbers.length(enemy.x - x, enemy.y - y) < Enemy.RADIUS + 4) {
        kill(enemy);
        return true;
      }
    }
    return false;
  }

  void kill(Enemy enemy) {
    all.remove(enemy);
    totals.add(POINTS);
    events.accept(BricksEvent.ENEMY_KILLED.at(enemy.x, enemy.y, POINTS, enemy.kind));
  }

  Snapshot snapshot() {
    return Snapshot.builder()
        .putAll("all", all, Enemy::snapshot)
        .put("countdown", countdown)
        .put("since_last", sinceLast)
        .put("hatch", hatch)
        .build();
  }

  void restore(Snapshot saved) {
    saved.list("all", Enemy::restore).stream().limit(MOST).forEach(all::add);
    countdown = saved.count("countdown");
    sinceLast = saved.count("since_last");
    hatch = saved.whole("hatch", 0, 1);
  }

  private void runHatches() {
    sinceLast = Numbers.cappedSum(sinceLast, 1);

    if (mix == EnemyMix.NONE || all.size() >= MOST) {
      countdown = 0;
      return;
    }
    if (countdown == 0) {
      countdown = Ticks.of(rng.between(11, 19));
    } else if (--countdown == HATCH_TICKS) {
      hatch = rng.below(2);
    } else if (countdown == 0) {
      spawn(mix == EnemyMix.MIXED ? rng.pick(Enemy.Kind.ALL) : Enemy.Kind.valueOf(mix.name()));
    }
  }
}
