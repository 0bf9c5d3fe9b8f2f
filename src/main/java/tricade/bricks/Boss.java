package tricade.bricks;

import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tricade.bricks.level.BossKind;
import tricade.bricks.level.BossPlace;
import tricade.bricks.level.Layout;
import tricade.bricks.level.Level;
import tricade.core.Numbers;
import tricade.core.Snapshot;
import tricade.core.Ticks;
import tricade.core.World;

/**
 * What all bosses share: hits to take, phases, a cycle of rest and aimed shots, and a fall. Each
 * kind says what hurts it.
 */
public abstract sealed class Boss permits Idol, Warden, Eel, Golem {

  private static final int SHOT_GAP = Ticks.of(0.2);
  private static final int WINDUP_TICKS = Ticks.of(0.6);
  private static final int CORNER = 30;

  private static final int HIT_POINTS = 10;

  /** As a new phase begins it cannot be hurt. */
  private static final int CHANGE_TICKS = Ticks.of(2);

  /** So many small shots do as much as one hit. */
  private static final int CHIPS_A_HIT = 9;

  /**
   * It keeps this far from the walls, so that a ball can pass; and its lower edge stays above that
   * line.
   */
  private static final int WALL_GAP = 24;

  private static final int LOWEST_EDGE = Field.topOf(Layout.ROWS - 2);

  /**
   * How it behaves in one phase.
   *
   * @param volley the shots between two rests
   * @param fan how many each shot is, side by side
   * @param stride how far it moves sideways in a tick
   */
  record Phase(int restTicks, int volley, int fan, double stride) {}

  /**
   * How a kind fights and ends.
   *
   * @param phases each takes an equal share of its hits
   * @param mouth how far below its centre its shots come out
   * @param endingTicks from the last hit to the end of the round
   */
  record Habits(List<Phase> phases, int mouth, int killPoints, int endingTicks) {}

  final BossKind kind;
  final BossPlace place;
  final int fullHits;
  final Arena arena;
  final BossShots shots;
  int hitsLeft;

  /** Ticks into its cycle of rest and fire; once it is dead, ticks since then. */
  int clock;

  private final Habits habits;
  private int phase = 1;

  /** Ticks for which it cannot be hurt. */
  private int guarded;

  private int chips;

  /** How far it has moved from its place, and which way it is going. */
  private double shift;

  private double sink;
  private int heading = 1;

  Boss(Level level, Habits habits, Arena arena) {
    kind = level.rules().boss();
    place = level.bossPlace();
    fullHits = level.rules().bossHits();
    this.habits = habits;
    this.arena = arena;
    shots = new BossShots(arena);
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
  public final boolean vulnerable() {
    return guarded == 0 && openToBall();
  }

  /** Whether a ball hurts it, unless it is just guarded. */
  abstract boolean openToBall();

  /** Whether small shots wear it down just now. */
  boolean openToShots() {
    return true;
  }

  /** A later phase has just begun. */
  void phaseBegun() {}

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
    Point home = centreOf(place);
    return new Point(home.x() + shift, home.y() + sink);
  }

  static Point centreOf(BossPlace place) {
    return new Point(World.WIDTH / 2.0 + place.shift(), Field.CEILING + place.depth());
  }

  /** Where a missile has to go. */
  Point weakPoint() {
    return centre();
  }

  public boolean meets(Sweep sweep) {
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
    if (!vulnerable()) {
      return shrugOff(ball.x, ball.y);
    }
    hurt(ball.x, ball.y);
    return true;
  }

  final boolean shrugOff(double x, double y) {
    arena.events().accept(BricksEvent.BOSS_SHRUGGED.at(x, y));
    return false;
  }

  /** Says whether a small shot at that point has met it. */
  final boolean chippedAt(double x, double y, double radius) {
    Point weak = weakPoint();
    boolean met = alive() && (gapTo(new Ball(x, y, radius)) < 0 || weak.distanceTo(x, y) < CORNER);
    if (met && guarded == 0 && openToShots() && ++chips >= CHIPS_A_HIT) {
      chips = 0;
      hurt(x, y);
    } else if (met) {
      shrugOff(x, y);
    }
    return met;
  }

  /**
   * Tries round parts that move freely. A ball that one of them has moved over passes through, so
   * that none is ever caught inside.
   */
  static boolean meetsAny(Sweep sweep, List<Point> parts, double radius) {
    boolean met = false;
    if (parts.stream()
        .allMatch(part -> part.distanceTo(sweep.x, sweep.y) > radius + sweep.radius - 0.01)) {
      for (Point part : parts) {
        met |= sweep.circle(part.x(), part.y(), radius);
      }
    }
    return met;
  }

  final void guardFor(int ticks) {
    guarded = Math.max(guarded, ticks);
  }

  /** Says whether the way is free of walls and bricks. For a ball in the way it waits. */
  final boolean moveBy(double across, double down) {
    Point from = centre();
    double x = from.x() + across;
    double y = from.y() + down;
    if (arena.field().keepInside(x, kind.halfWidth() + WALL_GAP) != x
        || y + kind.halfHeight() > LOWEST_EDGE
        || arena.wall().under(x, y, kind.halfWidth(), kind.halfHeight()) != null) {
      return false;
    }
    if (arena.balls().stream().allMatch(ball -> gapTo(ball) > Math.abs(across) + Math.abs(down))) {
      shift += across;
      sink += down;
    }
    return true;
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
                ? BricksEvent.BOSS_HIT.at(x, y, points)
                : BricksEvent.BOSS_KILLED.at(centre().x(), centre().y(), points));
    if (!alive()) {
      rest();
    } else if (phaseDue() > phase) {
      beginPhase();
    }
  }

  final void rest() {
    clock = 0;
    shots.flying.clear();
  }

  /** Says whether a shot has hit the paddle. It holds its fire while a new ball waits. */
  final boolean tick(boolean awaitingServe) {
    guarded = Math.max(0, guarded - 1);
    act();
    if (!alive()) {
      return false;
    }
    Phase now = behaviour();
    if (now.stride() > 0 && !moveBy(heading * now.stride() * arena.pace(), 0)) {
      heading = -heading;
    }
    clock = awaitingServe || holdsFire() ? 0 : Numbers.cappedSum(clock, 1);
    int firing = clock - now.restTicks();
    if (firing == -WINDUP_TICKS) {
      arena
          .events()
          .accept(BricksEvent.BOSS_WINDUP.at(centre().x(), centre().y() + habits.mouth()));
    } else if (firing >= 0 && firing % SHOT_GAP == 0) {
      shots.fire(centre().x(), centre().y() + habits.mouth(), now.fan());
      clock = firing >= (now.volley() - 1) * SHOT_GAP ? 0 : clock;
    }
    return shots.tick();
  }

  final boolean hasCrumbled() {
    return !alive() && clock >= habits.endingTicks();
  }

  /** From 1. */
  public final int phase() {
    return phase;
  }

  public final int phases() {
    return arena.plainBosses() ? 1 : habits.phases().size();
  }

  /** Whether nothing hurts it just now, after a hit or as it changes. */
  public final boolean guarded() {
    return guarded > 0;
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
    return Numbers.clamp(
        (clock - behaviour().restTicks() + WINDUP_TICKS) / (WINDUP_TICKS / 2.0), 0, 1);
  }

  public final List<BossShots.Shot> shots() {
    return Collections.unmodifiableList(shots.flying);
  }

  final Snapshot snapshot() {
    Snapshot.Builder saved =
        Snapshot.builder()
            .put("hits_left", hitsLeft)
            .put("clock", clock)
            .put("phase", phase)
            .put("guarded", guarded)
            .put("chips", chips)
            .put("shift", shift)
            .put("sink", sink)
            .put("heading", heading)
            .putAll("shots", shots.flying, BossShots.Shot::snapshot);
    saveOwn(saved);
    return saved.build();
  }

  final void restore(Snapshot saved) {
    hitsLeft = saved.tuned("hits_left", 0, fullHits);
    clock = saved.count("clock");
    shots.flying.addAll(saved.list("shots", BossShots.Shot::restore));
    if (saved.has("phase")) {
      phase = saved.tuned("phase", 1, phases());
      guarded = saved.count("guarded");
      chips = saved.tuned("chips", 0, CHIPS_A_HIT);
      shift = saved.position("shift");
      sink = saved.position("sink");
      heading = saved.sign("heading");
    }
    restoreOwn(saved);
  }

  private Phase behaviour() {
    return habits.phases().get(phase - 1);
  }

  private int phaseDue() {
    return 1 + (fullHits - hitsLeft) * phases() / fullHits;
  }

  private void beginPhase() {
    phase = phaseDue();
    guardFor(CHANGE_TICKS);
    rest();
    arena.events().accept(BricksEvent.BOSS_CHANGED.at(centre().x(), centre().y(), phase));
    phaseBegun();
  }
}
