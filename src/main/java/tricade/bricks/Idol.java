package tricade.bricks;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import tricade.core.Event;
import tricade.core.Numbers;
import tricade.core.Snapshot;
import tricade.core.Ticks;
import tricade.core.World;

/** The boss: a stone head that takes sixteen hits, and spits three aimed shots between rests. */
public final class Idol {
  public static final int HITS = 16;
  public static final int X = World.WIDTH / 2;
  public static final int Y = 192;

  /** From the last hit to the end of the round: it crumbles, and the story is told. */
  public static final int ENDING_TICKS = Ticks.of(9);

  static final int REST_TICKS = Ticks.of(2);
  static final int SHOT_GAP = Ticks.of(0.2);
  static final int SHOT_RADIUS = 6;

  private static final int SHOTS = 3;
  private static final int WINDUP_TICKS = Ticks.of(0.6);
  private static final int MOUTH_Y = Y + 48;
  private static final int CORNER = 30;
  private static final int HALF_WIDTH = 74 - CORNER;
  private static final int HALF_HEIGHT = 94 - CORNER;
  private static final double SHOT_STEP = 300 * Ticks.SECONDS;
  private static final int HIT_POINTS = 10;
  private static final int KILL_POINTS = 500;

  /** One of its shots. A touch costs a life. */
  public record Shot(double x, double y, double dx, double dy) {
    Snapshot snapshot() {
      return Snapshot.at(x, y).put("dx", dx).put("dy", dy).build();
    }

    static Shot restore(Snapshot saved) {
      return new Shot(
          saved.position("x"), saved.position("y"), saved.position("dx"), saved.position("dy"));
    }
  }

  final List<Shot> shots = new ArrayList<>();
  int hitsLeft = HITS;

  /** Ticks into its cycle of rest and fire; once it is dead, ticks since then. */
  int clock;

  private final Field field;
  private final Paddle paddle;
  private final Totals totals;
  private final double pace;
  private final Consumer<Event> events;

  Idol(Field field, Paddle paddle, Totals totals, double pace, Consumer<Event> events) {
    this.field = field;
    this.paddle = paddle;
    this.totals = totals;
    this.pace = pace;
    this.events = events;
  }

  public int hitsLeft() {
    return hitsLeft;
  }

  public boolean alive() {
    return hitsLeft > 0;
  }

  public int clock() {
    return clock;
  }

  /** How far its jaw has dropped, from 0 to 1. */
  public double gape() {
    return Numbers.clamp((clock - REST_TICKS + WINDUP_TICKS) / (WINDUP_TICKS / 2.0), 0, 1);
  }

  public List<Shot> shots() {
    return Collections.unmodifiableList(shots);
  }

  boolean meets(Sweep sweep) {
    return alive()
        && sweep.box(X - HALF_WIDTH, Y - HALF_HEIGHT, X + HALF_WIDTH, Y + HALF_HEIGHT, CORNER);
  }

  /** How far a ball's edge is from it; negative if they overlap. */
  double gapTo(Ball ball) {
    return ball.gapTo(X - HALF_WIDTH, Y - HALF_HEIGHT, X + HALF_WIDTH, Y + HALF_HEIGHT) - CORNER;
  }

  void hit(Ball ball) {
    hitsLeft--;
    int points = alive() ? HIT_POINTS : KILL_POINTS;
    totals.score += points;
    events.accept(
        alive()
            ? new Event(BricksEvent.BOSS_HIT, ball.x, ball.y, points, "")
            : new Event(BricksEvent.BOSS_KILLED, X, Y, points, ""));
    if (!alive()) {
      rest();
    }
  }

  void rest() {
    clock = 0;
    shots.clear();
  }

  /** Says whether a shot has hit the paddle. It holds its fire while a new ball waits. */
  boolean tick(boolean awaitingServe) {
    clock = awaitingServe ? 0 : clock + 1;
    if (clock == REST_TICKS - WINDUP_TICKS) {
      events.accept(BricksEvent.BOSS_WINDUP.at(X, MOUTH_Y));
    } else if (clock >= REST_TICKS && (clock - REST_TICKS) % SHOT_GAP == 0) {
      fire();
      clock = clock - REST_TICKS >= (SHOTS - 1) * SHOT_GAP ? 0 : clock;
    }
    shots.replaceAll(
        shot -> new Shot(shot.x() + shot.dx(), shot.y() + shot.dy(), shot.dx(), shot.dy()));
    shots.removeIf(shot -> shot.y() > Field.BOTTOM || field.keepInside(shot.x(), 0) != shot.x());
    return shots.stream().anyMatch(shot -> paddle.touches(shot.x(), shot.y(), 0, SHOT_RADIUS));
  }

  Snapshot snapshot() {
    return Snapshot.builder()
        .put("hits_left", hitsLeft)
        .put("clock", clock)
        .putAll("shots", shots, Shot::snapshot)
        .build();
  }

  void restore(Snapshot saved) {
    hitsLeft = saved.whole("hits_left", 0, HITS);
    clock = saved.count("clock");
    shots.addAll(saved.list("shots", Shot::restore));
  }

  private void fire() {
    double step = SHOT_STEP * pace / Numbers.length(paddle.x - X, Paddle.Y - MOUTH_Y);
    shots.add(new Shot(X, MOUTH_Y, (paddle.x - X) * step, (Paddle.Y - MOUTH_Y) * step));
    events.accept(BricksEvent.BOSS_FIRED.at(X, MOUTH_Y));
  }
}
