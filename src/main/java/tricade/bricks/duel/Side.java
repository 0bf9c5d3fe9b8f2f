package tricade.bricks.duel;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import tricade.bricks.Ball;
import tricade.bricks.BricksEvent;
import tricade.bricks.Effects;
import tricade.bricks.Paddle;
import tricade.bricks.Sweep;
import tricade.bricks.level.Capsule;
import tricade.core.Controls;
import tricade.core.Event;
import tricade.core.Numbers;
import tricade.core.Snapshot;
import tricade.core.Value;

/**
 * One player's end of the court: the paddle, the guards behind it, and the capsules that act on
 * them.
 */
public final class Side {
  public static final int GUARDS = 7;
  public static final int GUARD_HITS = 2;
  public static final int GUARD_LENGTH = Court.LANE.width() / GUARDS;

  private static final double PADDLE_WIDTH = 104;
  private static final double PADDLE_SPEED = 860;

  /** A ball that only brushes the paddle's end is still returned. */
  private static final double GRACE = 10;

  /** Returns are steeper than in the upright field, since they have twice as far to go. */
  private static final double LEAN = 0.72;

  private final int player;
  private final Paddle paddle;
  private final Effects effects = new Effects();

  /** The hits that each can still take. */
  private final List<Integer> guards = new ArrayList<>(Collections.nCopies(GUARDS, GUARD_HITS));

  /** Whether the bout's first ball is still on the paddle. */
  boolean serving = true;

  int reload;

  Side(int player) {
    this.player = player;
    paddle = new Paddle(player, Court.LANE.left(), Court.LANE.right());
    resize();
  }

  public int player() {
    return player;
  }

  public Paddle paddle() {
    return paddle;
  }

  public Effects effects() {
    return effects;
  }

  public boolean serving() {
    return serving;
  }

  /** The y of the paddle's face. */
  public double face() {
    return Court.towards(player, Court.TO_PADDLE);
  }

  /** The y of the guards' face. */
  public double guardLine() {
    return Court.towards(player, Court.TO_GUARDS);
  }

  public int guardHits(int index) {
    return guards.get(index);
  }

  public double paddleSpeed() {
    return PADDLE_SPEED * effects.modifiers().paddleSpeed;
  }

  /** Up and down steer, and so do left and right, for whoever thinks along the paddle. */
  void tick(Controls controls) {
    effects.tick();
    reload = Math.max(0, reload - 1);
    resize();
    double steering =
        Math.abs(controls.y()) >= Math.abs(controls.x()) ? controls.y() : controls.x();
    paddle.move(
        Controls.steer(effects.modifiers().frozenPaddle ? 0 : steering, 0, false), paddleSpeed());
  }

  void start(Capsule capsule) {
    effects.start(capsule);
    resize();
  }

  boolean covers(double x, double margin) {
    return Math.abs(x - paddle.x()) <= paddle.span() / 2 + margin;
  }

  boolean paddleMeets(Sweep sweep) {
    return sweep.line(
        face(), paddle.x() - paddle.span() / 2 - GRACE, paddle.x() + paddle.span() / 2 + GRACE);
  }

  boolean guardMeets(Sweep sweep) {
    boolean met = false;
    for (int i = 0; i < GUARDS; i++) {
      double from = Court.LANE.left() + i * GUARD_LENGTH;
      met |=
          (guards.get(i) > 0 || effects.modifiers().closedFloor)
              && sweep.line(guardLine(), from, from + GUARD_LENGTH);
    }
    return met;
  }

  /** Sends off a ball that is on the paddle's face. */
  void send(Ball ball) {
    double angle = 90 + (paddle.bounceAngle(ball.x() - paddle.x()) - 90) * LEAN;
    ball.aim(player == 0 ? -angle : angle);
    ball.leave(paddle);
  }

  /** Hits the guard at that x, and says what came of it; nothing, if there is none. */
  Optional<Event.Kind> hitGuardAt(double x) {
    int index = Numbers.clamp((int) (x - Court.LANE.left()) / GUARD_LENGTH, 0, GUARDS - 1);
    if (effects.modifiers().closedFloor) {
      return Optional.of(BricksEvent.FLOOR_BOUNCE);
    } else if (guards.get(index) == 0) {
      return Optional.empty();
    }
    guards.set(index, guards.get(index) - 1);
    return Optional.of(guards.get(index) == 0 ? DuelEvent.GUARD_BROKEN : DuelEvent.GUARD_CRACKED);
  }

  void mendGuards() {
    Collections.fill(guards, GUARD_HITS);
  }

  Snapshot snapshot() {
    return Snapshot.builder()
        .put("paddle", paddle.snapshot())
        .put("effects", effects.snapshot())
        .putAll("guards", guards, hits -> new Value.Whole(hits))
        .put("serving", serving)
        .put("reload", reload)
        .build();
  }

  void restore(Snapshot saved) {
    effects.restore(saved.part("effects"));
    paddle.restore(saved.part("paddle"));
    resize();
    List<Integer> standing = saved.wholes("guards");
    Snapshot.check(standing.size() == GUARDS, "guards");
    IntStream.range(0, GUARDS)
        .forEach(i -> guards.set(i, Numbers.clamp(standing.get(i), 0, GUARD_HITS)));
    serving = saved.flag("serving");
    reload = saved.count("reload");
  }

  private void resize() {
    paddle.resize(PADDLE_WIDTH * effects.modifiers().paddleWidth, false);
  }
}
