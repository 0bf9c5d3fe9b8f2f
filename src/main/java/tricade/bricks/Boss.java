package tricade.bricks;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tricade.bricks.level.BossKind;
import tricade.bricks.level.BossPlace;
import tricade.bricks.level.Level;
import tricade.core.Event;
import tricade.core.Numbers;
import tricade.core.Snapshot;
import tricade.core.Ticks;
import tricade.core.World;

/**
 * What all bosses share: hits to take, a cycle of rest and aimed shots, and a fall. Each kind says
 * what hurts it.
 */
public abstract sealed class Boss permits Idol, Warden, Eel, Golem {
  static final int SHOT_RADIUS = 6;
  private static final int SHOT_GAP = Ticks.of(0.2);
  private static final int WINDUP_TICKS = Ticks.of(0.6);
  private static final int CORNER = 30;
  private static final double SHOT_STEP = 300 * Ticks.SECONDS;
  private static final int HIT_POINTS = 10;

  /**
   * How a kind fights and ends.
   *
   * @param volley the shots between two rests
   * @param mouth how far below its centre they come out
   * @param endingTicks from the last hit to the end of the round
   */
  record Habits(int restTicks, int volley, int mouth, int killPoints, int endingTicks) {}

  /** A place in world units. */
  public record Point(double x, double y) {}

  /** One of its shots. */
  public record Shot(double x, double y, double dx, double dy) {
    Snapshot snapshot() {
      return Snapshot.at(x, y).put("dx", dx).put("dy", dy).build();
    }

    static Shot restore(Snapshot saved) {
      return new Shot(
          saved.position("x"), saved.position("y"), saved.position("dx"), saved.position("dy"));
    }
  }

  final BossKind kind;
  final BossPlace place;
  final int fullHits;
  final Arena arena;
  final List<Shot> shots = new ArrayList<>();
  int hitsLeft;

  /** Ticks into its cycle of rest and fire; once it is dead, ticks since then. */
  int clock;

  private final Habits habits;

  Boss(Level level, Habits habits, Arena arena) {
    kind = level.rules().boss();
    place = level.bossPlace();
    fullHits = level.rules().bossHits();
    this.habits = habits;
    this.arena = arena;
    hitsLeft = fullHits;
  }

  static @Nullable Boss of(Level level, Arena arena) {
    return switch (level.rules().boss()) {
      case NONE -> null;
      case IDOL -> new Idol(level, arena);
      case WARDEN -> new Warden(level, arena);
      case EEL -> new Eel(level, arena);
      case GOLEM -> new Golem(level, arena);
    };
  }

  /** Whether a ball that meets it now does damage. */
  public abstract boolean vulnerable();

  /** Its own doings in a tick. */
  void act() {}

  /** A brick has exploded there. */
  void blasted(double x, double y) {}

  boolean holdsFire() {
    return false;
  }

  void saveOwn(Snapshot.Builder saved) {}

  void restoreOwn(Snapshot saved) {}

  public Point centre() {
    return centreOf(place);
  }

  static Point centreOf(BossPlace place) {
    return new Point(World.WIDTH / 2.0 + place.shift(), Field.CEILING + place.depth());
  }

  /** Where a missile has to go. */
  Point weakPoint() {
    return centre();
  }

  boolean meets(Sweep sweep) {
    Point at = centre();
    double across = kind.halfWidth() - CORNER;
    double down = kind.halfHeight() - CORNER;
    return alive()
        && sweep.box(at.x() - across, at.y() - down, at.x() + across, at.y() + down, CORNER);
  }

  /** How far a ball's edge is from what stands still of it; negative if they overlap. */
  double gapTo(Ball ball) {
    Point at = centre();
    double across = kind.halfWidth() - CORNER;
    double down = kind.halfHeight() - CORNER;
    return ball.gapTo(at.x() - across, at.y() - down, at.x() + across, at.y() + down) - CORNER;
  }

  /** A ball has met it. Says whether that hurt. */
  boolean struckBy(Ball ball) {
    boolean hurts = vulnerable();
    if (hurts) {
      hurt(ball.x, ball.y);
    } else {
      arena.events().accept(BricksEvent.BOSS_SHRUGGED.at(ball.x, ball.y));
    }
    return hurts;
  }

  void hurt(double x, double y) {
    if (!alive()) {
      return;
    }
    hitsLeft--;
    int points = alive() ? HIT_POINTS : habits.killPoints();
    arena.totals().add(points);
    arena
        .events()
        .accept(
            alive()
                ? new Event(BricksEvent.BOSS_HIT, x, y, points, "")
                : new Event(BricksEvent.BOSS_KILLED, centre().x(), centre().y(), points, ""));
    if (!alive()) {
      rest();
    }
  }

  final void rest() {
    clock = 0;
    shots.clear();
  }

  /** Says whether a shot has hit the paddle. It holds its fire while a new ball waits. */
  final boolean tick(boolean awaitingServe) {
    act();
    if (!alive()) {
      return false;
    }
    clock = awaitingServe || holdsFire() ? 0 : Numbers.cappedSum(clock, 1);
    int firing = clock - habits.restTicks();
    if (firing == -WINDUP_TICKS) {
      arena
          .events()
          .accept(BricksEvent.BOSS_WINDUP.at(centre().x(), centre().y() + habits.mouth()));
    } else if (firing >= 0 && firing % SHOT_GAP == 0) {
      fire(centre().x(), centre().y() + habits.mouth());
      clock = firing >= (habits.volley() - 1) * SHOT_GAP ? 0 : clock;
    }
    shots.replaceAll(
        shot -> new Shot(shot.x() + shot.dx(), shot.y() + shot.dy(), shot.dx(), shot.dy()));
    shots.removeIf(
        shot -> shot.y() > Field.BOTTOM || arena.field().keepInside(shot.x(), 0) != shot.x());
    return shots.removeIf(
        shot -> arena.paddles().touching(shot.x(), shot.y(), 0, SHOT_RADIUS) != null);
  }

  final boolean hasCrumbled() {
    return !alive() && clock >= habits.endingTicks();
  }

  public final BossKind kind() {
    return kind;
  }

  /** The hits that it takes when it is whole. */
  public final int fullHits() {
    return fullHits;
  }

  public final int hitsLeft() {
    return hitsLeft;
  }

  public final boolean alive() {
    return hitsLeft > 0;
  }

  public final int clock() {
    return clock;
  }

  /** How far it has got with signalling its shots, from 0 to 1. */
  public final double windup() {
    return Numbers.clamp((clock - habits.restTicks() + WINDUP_TICKS) / (WINDUP_TICKS / 2.0), 0, 1);
  }

  public final List<Shot> shots() {
    return Collections.unmodifiableList(shots);
  }

  final Snapshot snapshot() {
    Snapshot.Builder saved =
        Snapshot.builder()
            .put("hits_left", hitsLeft)
            .put("clock", clock)
            .putAll("shots", shots, Shot::snapshot);
    saveOwn(saved);
    return saved.build();
  }

  final void restore(Snapshot saved) {
    hitsLeft = saved.tuned("hits_left", 0, fullHits);
    clock = saved.count("clock");
    shots.addAll(saved.list("shots", Shot::restore));
    restoreOwn(saved);
  }

  private void fire(double x, double y) {
    double across = arena.paddles().current().x - x;
    double step = SHOT_STEP * arena.pace() / Numbers.length(across, Paddle.Y - y);
    shots.add(new Shot(x, y, across * step, (Paddle.Y - y) * step));
    arena.events().accept(BricksEvent.BOSS_FIRED.at(x, y));
  }
}
