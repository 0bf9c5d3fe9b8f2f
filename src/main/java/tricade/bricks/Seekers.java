package tricade.bricks;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import tricade.bricks.level.Brick;
import tricade.bricks.level.Capsule;
import tricade.bricks.level.Level;
import tricade.core.Numbers;
import tricade.core.Snapshot;
import tricade.core.Ticks;

/**
 * Ends every dull hunt with missiles that pass any wall. They come from a seeker capsule, which
 * falls when nothing has been hurt for a while, and by themselves for the last few bricks.
 */
public final class Seekers {
  private static final int PATIENCE = Ticks.of(15);
  private static final int PATIENCE_WITH_A_BOSS = Ticks.of(25);
  public static final int LAST_BRICKS = 5;

  /**
   * From the moment that only the last bricks are left, to the first missile; then between
   * missiles.
   */
  private static final int FINISHER_TICKS = Ticks.of(10);

  private static final int FINISHER_GAP = Ticks.of(1.5);

  /** In a level with fewer bricks than this, the last five are the level itself. */
  private static final int LEAST_BRICKS_FOR_FINISHER = 15;

  private static final double STEP = 9;
  private static final int LEAST_MISSILES = 6;
  private static final int MOST_MISSILES = 60;
  private static final int LAUNCH_TICKS = 5;

  /** Each heads for the boss, or else the nearest brick that has to go. */
  final List<Point> flying = new ArrayList<>();

  private int quietTicks;
  private boolean sent;
  private int hitsByHelp;
  private int unlaunched;
  private int charge;

  private final boolean hasFinisher;
  private final Arena arena;
  private final @Nullable Boss boss;
  private final Drops drops;

  Seekers(Level level, Arena arena, @Nullable Boss boss, Drops drops) {
    this.arena = arena;
    this.boss = boss;
    this.drops = drops;
    hasFinisher =
        boss == null && level.layout().bricks(Brick::required).size() >= LEAST_BRICKS_FOR_FINISHER;
  }

  public List<Point> missiles() {
    return Collections.unmodifiableList(flying);
  }

  /** How near the finisher is to firing, from 0 to 1. */
  public double charge() {
    return (double) charge / FINISHER_TICKS;
  }

  /** Whether help has fallen in this round. */
  public boolean helpSent() {
    return sent;
  }

  /** The hits that missiles have made since help first fell, the finisher's aside. */
  public int hitsByHelp() {
    return hitsByHelp;
  }

  void noteProgress() {
    quietTicks = 0;
  }

  /**
   * Enough for a third of what is left, so that even a large vault is soon emptied; a quarter of a
   * boss.
   */
  void arm() {
    unlaunched =
        boss != null
            ? (boss.fullHits + 3) / 4
            : Numbers.clamp(arena.wall().remaining() / 3, LEAST_MISSILES, MOST_MISSILES);
  }

  /** Time without progress counts only while the ball is in play. */
  void tick(boolean inPlay, Consumer<Block> destroy) {
    if (inPlay && hasFinisher && arena.wall().remaining() <= LAST_BRICKS) {
      chargeFinisher();
    } else if (inPlay && ++quietTicks >= (boss == null ? PATIENCE : PATIENCE_WITH_A_BOSS)) {
      sendHelp();
    }
    if (unlaunched > 0 && arena.totals().tick % LAUNCH_TICKS == 0) {
      unlaunched--;
      launch();
    }
    for (int i = flying.size() - 1; i >= 0; i--) {
      steer(i, destroy);
    }
  }

  Snapshot snapshot() {
    return Snapshot.builder()
        .putAll("missiles", flying, Point::snapshot)
        .put("quiet_ticks", quietTicks)
        .put("unlaunched", unlaunched)
        .put("sent", sent)
        .put("hits_by_help", hitsByHelp)
        .put("charge", charge)
        .build();
  }

  void restore(Snapshot saved) {
    flying.addAll(saved.list("missiles", Point::restore));
    quietTicks = saved.tuned("quiet_ticks", 0, Math.max(PATIENCE, PATIENCE_WITH_A_BOSS));
    unlaunched = saved.tuned("unlaunched", 0, MOST_MISSILES);
    sent = saved.flag("sent");
    hitsByHelp = saved.has("hits_by_help") ? saved.count("hits_by_help") : 0;
    charge = saved.has("charge") ? saved.tuned("charge", 0, FINISHER_TICKS) : 0;
  }

  private void launch() {
    flying.add(new Point(arena.paddles().current().x, Paddle.Y));
  }

  private void chargeFinisher() {
    if (++charge >= FINISHER_TICKS) {
      charge -= FINISHER_GAP;
      launch();
      arena.events().accept(BricksEvent.FINISHER_FIRED.at(arena.paddles().current().x, Paddle.Y));
    }
  }

  /** If it is missed, the next comes in half the time. */
  private void sendHelp() {
    quietTicks = PATIENCE / 2;
    sent = true;
    double x =
        arena
            .field()
            .keepInside(
                arena.paddles().current().x + arena.rng().between(-120, 120), 2 * Drop.HALF_WIDTH);
    drops.falling.add(new Drop(Capsule.SEEKER, x, Field.topOf(10)));
    arena.events().accept(BricksEvent.HELP_SENT.at(x, Field.topOf(10)));
  }

  private void steer(int index, Consumer<Block> destroy) {
    Point missile = flying.get(index);
    Block brick = boss != null ? null : arena.wall().nearestRequired(missile.x(), missile.y());
    Point target = boss != null ? boss.weakPoint() : brick != null ? brick.centre() : missile;
    double distance = target.distanceTo(missile.x(), missile.y());
    if (distance > STEP) {
      flying.set(
          index,
          new Point(
              missile.x() + (target.x() - missile.x()) * STEP / distance,
              missile.y() + (target.y() - missile.y()) * STEP / distance));
      return;
    }
    flying.remove(index);
    if (boss != null) {
      boss.hurt(target.x(), target.y());
      noteProgress();
    } else if (brick != null) {
      destroy.accept(brick);
    }
    hitsByHelp = Numbers.cappedSum(hitsByHelp, sent && charge == 0 ? 1 : 0);
  }
}
