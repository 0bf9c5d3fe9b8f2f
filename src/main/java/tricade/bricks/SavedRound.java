package tricade.bricks;

import static java.util.Objects.requireNonNull;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tricade.core.Bounds;
import tricade.core.Numbers;
import tricade.level.Brick;
import tricade.level.Capsule;
import tricade.level.Level;
import tricade.level.Spot;

/** The state of a round as it is stored; see the classes of the same names for the meanings. */
public record SavedRound(
    PaddleState paddle,
    List<BallState> balls,
    List<BlockState> blocks,
    double wallBottom,
    List<Demolition.Fuse> fuses,
    List<DropState> drops,
    List<Spot> emptied,
    Map<Capsule, Integer> effects,
    int hits,
    int widened,
    boolean exitOpen,
    List<Beam> beams,
    int reload,
    EnemiesState enemies,
    RescueState rescue,
    @Nullable IdolState idol) {
  private static final Bounds PLACE = new Bounds(-100, 1400);
  private static final Bounds STEP = new Bounds(-20, 20);

  record PaddleState(double x, double goal, boolean lastMovedLeft, int restingTicks) {}

  record BallState(
      double x,
      double y,
      double dx,
      double dy,
      double radius,
      Ball.Grip grip,
      double offset,
      int heldTicks,
      List<Integer> bounces,
      int idleBounces,
      int idleTicks) {
    static BallState of(Ball ball) {
      return new BallState(
          ball.x,
          ball.y,
          ball.dx,
          ball.dy,
          ball.radius,
          ball.grip,
          ball.offset,
          ball.heldTicks,
          List.copyOf(ball.watch.bounces),
          ball.watch.idleBounces,
          ball.watch.idleTicks);
    }
  }

  record BlockState(
      Brick kind, Spot home, int fullStrength, double left, int strength, int timer, int heading) {
    static BlockState of(Block block) {
      return new BlockState(
          block.kind,
          block.home,
          block.fullStrength,
          block.left,
          block.strength,
          block.timer,
          block.heading);
    }
  }

  record DropState(Capsule capsule, double x, double y) {}

  record EnemyState(Enemy.Kind kind, double x, double y, int heading, double phase) {
    static EnemyState of(Enemy enemy) {
      return new EnemyState(enemy.kind, enemy.x, enemy.y, enemy.heading, enemy.phase);
    }
  }

  record EnemiesState(List<EnemyState> all, int countdown, int sinceLast, int hatch) {}

  record RescueState(List<Rescue.Missile> missiles, int quietTicks, int unlaunched, boolean sent) {}

  record IdolState(int hitsLeft, int clock, List<Idol.Shot> shots) {}

  static SavedRound of(Round round) {
    Paddle paddle = round.paddle;
    Enemies enemies = round.enemies;
    Map<Capsule, Integer> effects = new EnumMap<>(Capsule.class);
    round
        .effects
        .running()
        .forEach(capsule -> effects.put(capsule, round.effects.ticksLeft(capsule)));
    return new SavedRound(
        new PaddleState(paddle.x, paddle.goal, paddle.lastMovedLeft, paddle.restingTicks),
        round.balls.all.stream().map(BallState::of).toList(),
        round.wall.blocks().stream().map(BlockState::of).toList(),
        round.wall.bottom,
        List.copyOf(round.demolition.fuses),
        round.drops.falling.stream()
            .map(drop -> new DropState(drop.capsule, drop.x, drop.y))
            .toList(),
        List.copyOf(round.drops.emptied),
        effects,
        round.stats.hits,
        round.stats.widened,
        round.exitOpen,
        List.copyOf(round.beams.flying),
        round.beams.reload,
        new EnemiesState(
            enemies.all.stream().map(EnemyState::of).toList(),
            enemies.countdown,
            enemies.sinceLast,
            enemies.hatch),
        new RescueState(
            List.copyOf(round.rescue.flying),
            round.rescue.quietTicks,
            round.rescue.unlaunched,
            round.rescue.sent),
        round.idol == null
            ? null
            : new IdolState(round.idol.hitsLeft, round.idol.clock, List.copyOf(round.idol.shots)));
  }

  Round restore(Run run, Level level) {
    Round round = new Round(run, level);
    round.paddle.x = place(paddle.x());
    round.paddle.goal = place(paddle.goal());
    round.paddle.lastMovedLeft = paddle.lastMovedLeft();
    round.paddle.restingTicks = paddle.restingTicks();
    effects.forEach(round.effects::add);
    round.stats.hits = hits;
    round.stats.widened = widened;
    round.exitOpen = exitOpen;
    round.applyStats();
    balls.stream().limit(Balls.MOST).forEach(state -> round.balls.all.add(ball(state)));
    blocks.forEach(state -> round.wall.add(block(state, round.field)));
    round.wall.bottom = Math.max(round.wall.bottom, place(wallBottom));
    fuses.forEach(
        fuse ->
            round.demolition.fuses.add(
                new Demolition.Fuse(place(fuse.x()), place(fuse.y()), fuse.dueAt())));
    drops.forEach(
        drop ->
            round.drops.falling.add(
                new Drop(requireNonNull(drop.capsule()), place(drop.x()), place(drop.y()))));
    round.drops.emptied.addAll(List.copyOf(emptied));
    beams.forEach(beam -> round.beams.flying.add(new Beam(place(beam.x()), place(beam.y()))));
    round.beams.reload = reload;
    restoreEnemies(round.enemies);
    restoreRescue(round.rescue);
    round.idol().ifPresent(boss -> restoreIdol(boss, requireNonNull(idol)));
    return round;
  }

  private void restoreEnemies(Enemies into) {
    enemies.all().stream()
        .limit(Enemies.MOST)
        .forEach(
            state -> {
              Enemy enemy =
                  new Enemy(
                      requireNonNull(state.kind()),
                      place(state.x()),
                      place(state.y()),
                      Integer.signum(state.heading()));
              enemy.phase = new Bounds(0, Integer.MAX_VALUE).require(state.phase());
              into.all.add(enemy);
            });
    into.countdown = enemies.countdown();
    into.sinceLast = enemies.sinceLast();
    into.hatch = enemies.hatch();
  }

  private void restoreRescue(Rescue into) {
    rescue
        .missiles()
        .forEach(
            missile -> into.flying.add(new Rescue.Missile(place(missile.x()), place(missile.y()))));
    into.quietTicks = rescue.quietTicks();
    into.unlaunched = rescue.unlaunched();
    into.sent = rescue.sent();
  }

  private static void restoreIdol(Idol into, IdolState state) {
    into.hitsLeft = Numbers.clamp(state.hitsLeft(), 0, Idol.HITS);
    into.clock = Math.max(0, state.clock());
    state
        .shots()
        .forEach(
            shot ->
                into.shots.add(
                    new Idol.Shot(
                        place(shot.x()),
                        place(shot.y()),
                        STEP.require(shot.dx()),
                        STEP.require(shot.dy()))));
  }

  private static Ball ball(BallState state) {
    Ball ball =
        new Ball(
            place(state.x()), place(state.y()), Stats.BALL_SIZE.require(2 * state.radius()) / 2);
    new Bounds(0.99, 1.01).require(Numbers.length(state.dx(), state.dy()));
    ball.dx = state.dx();
    ball.dy = state.dy();
    ball.grip = requireNonNull(state.grip());
    ball.offset = place(Math.abs(state.offset())) * Math.signum(state.offset());
    ball.heldTicks = state.heldTicks();
    ball.watch.bounces.addAll(List.copyOf(state.bounces()));
    ball.watch.idleBounces = state.idleBounces();
    ball.watch.idleTicks = state.idleTicks();
    return ball;
  }

  private static Block block(BlockState state, Field field) {
    new Bounds(0, field.columns() - 1).require(state.home().column());
    new Bounds(0, Wall.ROWS - 1).require(state.home().row());
    Block block = new Block(state.kind(), state.home(), field, Math.max(1, state.fullStrength()));
    block.left =
        state.kind() == Brick.MOVING
            ? new Bounds(field.left(), field.right() - Field.BRICK_WIDTH).require(state.left())
            : block.left;
    block.strength = Math.max(state.kind() == Brick.REGENERATING ? 0 : 1, state.strength());
    block.timer = state.timer();
    block.heading = state.heading() < 0 ? -1 : 1;
    return block;
  }

  private static double place(double value) {
    return PLACE.require(value);
  }
}
