package tricade.bricks;

import static tricade.language.Messages.msgn;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import tricade.bricks.level.BossSetup;
import tricade.bricks.level.Level;
import tricade.bricks.level.LevelCheck;
import tricade.bricks.level.Rules;
import tricade.core.Controls;
import tricade.core.Event;
import tricade.core.Ids;
import tricade.core.LevelResult;
import tricade.core.Numbers;
import tricade.core.Rng;
import tricade.core.Snapshot;
import tricade.core.World;
import tricade.language.Message;

/** One level in play. It wires its parts together, and gives each its turn in a tick. */
public final class Round {
  final Level level;
  final Field field;
  final Wall wall;
  final Paddles paddles;

  /** The first player's. */
  final Paddle paddle;

  final Effects effects;
  final Exit exit = new Exit();
  final Stats stats;
  final Tally tally;
  final Balls balls;
  final Drops drops;
  final Beams beams;
  final Enemies enemies;
  final BrickDamage damage;
  final Seekers seekers;
  final CapsuleCatcher capsules;
  final @Nullable Boss boss;
  final Overrides overrides;
  private final Totals totals;
  private final Consumer<Event> events;

  private Round(Run run, Level written) {
    level = run.hasPlainBosses() ? written.withBossSetup(BossSetup.USUAL) : written;
    effects = new Effects(run.lasting());
    overrides = run.overrides();
    totals = run.totals();
    events = run.events()::add;
    Rng rng = run.rng();
    Rules rules = level.rules();
    double pace = run.difficulty().pace();
    List<Ball> inPlay = new ArrayList<>();
    field = new Field(level.layout().columns());
    wall = new Wall(field);
    paddles = new Paddles(field, run.players(), totals);
    paddle = paddles.all.get(0);
    stats = new Stats(field, effects, run.overrides(), rules.ballSpeed() * pace, run.difficulty());
    Arena arena =
        new Arena(field, wall, paddles, inPlay, totals, pace, run.hasPlainBosses(), rng, events);
    boss = Boss.of(level, arena);
    tally = new Tally(level, totals.score());
    enemies = new Enemies(field, wall, paddles, rules.enemies(), pace, totals, rng, events);
    drops = new Drops(level, run, paddles, effects);
    seekers = new Seekers(level, arena, boss, drops);
    damage =
        new BrickDamage(
            field,
            wall,
            inPlay,
            new BrickRewards(drops, enemies, seekers, boss, tally, totals),
            () -> totals.tick,
            rng,
            events);
    beams = new Beams(wall, paddles, enemies, boss, damage, events);
    BallMover mover =
        new BallMover(field, wall, paddles, enemies, boss, damage, stats, effects, rng, events);
    balls = new Balls(inPlay, mover, paddles, stats, effects, rng, events, run.eachServes());
    capsules =
        new CapsuleCatcher(
            paddles, balls, drops, seekers, exit, stats, effects, totals, rng, events);
  }

  /** The level as it begins, with any paddles of the round before where they were left. */
  static Round begin(Run run, Level level, List<Paddle> before) {
    Round round = new Round(run, level);
    round.wall.build(round.level, round.effects.modifiers().extraHits);
    for (Paddle earlier : before) {
      Paddle own = round.paddles.all.get(earlier.player);
      own.x = earlier.x;
      own.goal = earlier.x;
    }
    // Help and a boss's fire go to two players in turn, until one of them touches a ball.
    round.paddles.touchedBy(round.paddles.all.get(run.totals().tick % run.players()));
    round.newLife();
    return round;
  }

  public void tick(List<Controls> players) {
    if (boss != null && !boss.alive()) {
      boss.clock = Numbers.cappedSum(boss.clock, 1);
      seekers.flying.clear();
      drops.falling.clear();
      beams.flying.clear();
      balls.all.clear();
      movePaddles(players, false);
      return;
    }
    int bossHits = boss == null ? 0 : boss.hitsLeft;
    if (!balls.awaitingServe()) {
      tally.tick();
    }
    effects.tick();
    capsules.applySizes();
    movePaddles(players, effects.modifiers().frozenPaddle);
    damage.tick();
    wall.tick(balls.all, events);
    enemies.tick();
    beams.tick(players, effects.modifiers().weapon);
    balls.tick(players);
    drops.tick(capsules::grant);
    if (boss != null && boss.alive()) {
      tickBoss(boss, bossHits);
    }
    seekers.tick(!balls.awaitingServe(), damage::destroy);
    exit.tick(field, paddles, totals, events);
  }

  private void movePaddles(List<Controls> players, boolean frozen) {
    for (Paddle each : paddles.all) {
      each.move(frozen ? Controls.NONE : players.get(each.player), stats.paddleSpeed());
    }
  }

  private void tickBoss(Boss fighting, int hitsBefore) {
    if (fighting.tick(balls.awaitingServe())) {
      fighting.kind.shotEffect().ifPresentOrElse(capsules::grant, balls.all::clear);
    }
    if (fighting.hitsLeft < hitsBefore) {
      seekers.noteProgress();
    }
  }

  /** Whether the last ball has gone, in a round that is still to be won. */
  public boolean outOfBalls() {
    return live() && balls.all.isEmpty();
  }

  /** Takes a life, and says whether there is another to go on with. */
  public boolean loseLife() {
    events.accept(BricksEvent.LIFE_LOST.at(paddles.current().x, Paddle.Y));
    paddles.passTheServe();
    tally.noteLostLife();
    if (--totals.lives > 0) {
      newLife();
    }
    return totals.lives > 0;
  }

  /** Pays and announces what it has earned, as the round of that number. */
  public LevelResult payBonus(int number) {
    LevelResult result = tally.result(number, level, totals.score(), exit.taken);
    totals.addShared(result.bonus(), paddles.all.size());
    events.accept(
        BricksEvent.ROUND_CLEARED.at(World.WIDTH / 2.0, World.HEIGHT / 2.0, result.bonus()));
    return result;
  }

  /** Clears away what the last life left, and puts a new ball on the paddle. */
  void newLife() {
    effects.clear();
    stats.reset();
    drops.falling.clear();
    beams.flying.clear();
    if (boss != null) {
      boss.rest();
    }
    capsules.applySizes();
    balls.placeNew();
  }

  public Snapshot snapshot() {
    return Snapshot.builder()
        .put("effects", effects.snapshot())
        .put("stats", stats.snapshot())
        .put("paddle", paddles.snapshot())
        .putAll("balls", balls.all, Ball::snapshot)
        .put("wall", wall.snapshot())
        .put("damage", damage.snapshot())
        .put("drops", drops.snapshot())
        .put("beams", beams.snapshot())
        .put("enemies", enemies.snapshot())
        .put("seekers", seekers.snapshot())
        .put("exit", exit.snapshot())
        .put("tally", tally.snapshot())
        .putIfPresent(Ids.of(level.rules().boss()), boss, Boss::snapshot)
        .build();
  }

  public static Round restore(Run run, Level level, Snapshot saved) {
    Round round = new Round(run, level);
    round.restoreParts(saved);
    return round;
  }

  private void restoreParts(Snapshot saved) {
    effects.restore(saved.part("effects"));
    stats.restore(saved.part("stats"));
    // Before the balls are back, which resizing would move.
    capsules.applySizes();
    paddles.restore(saved.part("paddle"));
    saved.list("balls", Ball::restore).stream().limit(Balls.MOST).forEach(balls.all::add);
    Snapshot.check(balls.all.stream().allMatch(ball -> ball.player < paddles.all.size()), "balls");
    wall.restore(saved.part("wall"));
    damage.restore(saved.part("damage"));
    drops.restore(saved.part("drops"));
    beams.restore(saved.part("beams"));
    enemies.restore(saved.part("enemies"));
    seekers.restore(saved.part("seekers"));
    exit.restore(saved.part("exit"));
    if (saved.has("tally")) {
      tally.restore(saved.part("tally"));
    } else {
      tally.assumeSlow();
    }
    if (boss != null) {
      boss.restore(saved.part(Ids.of(boss.kind)));
    }
  }

  public boolean finished() {
    return exit.taken || (boss == null ? wall.remaining() == 0 : boss.hasCrumbled());
  }

  /** Whether the ball is being played, which it is not while a beaten boss crumbles. */
  public boolean live() {
    return boss == null || boss.alive();
  }

  /**
   * Whether the player may leave it unfinished: help has been needed, or what has to be broken is
   * walled in.
   */
  boolean maySkip() {
    return seekers.helpSent() || LevelCheck.isSealed(level);
  }

  /** What is left to do, in words. */
  public Message objective() {
    return boss != null
        ? msgn(

            // Translators: %2$s is a boss's name, of any gender.
            "%1$d hit to fell the %2$s",
            "%1$d hits to fell the %2$s", boss.hitsLeft(), boss.kind.label())
        : msgn("%d brick to break", "%d bricks to break", wall.remaining());
  }

  public Optional<Boss> boss() {
    return Optional.ofNullable(boss);
  }

  public Totals totals() {
    return totals;
  }

  /** In world units a second. */
  public double ballSpeed() {
    return stats.ballSpeed();
  }

  /** In world units a second. */
  public double paddleSpeed() {
    return stats.paddleSpeed();
  }

  /** How far a capsule falls in a tick. */
  public double capsuleFall() {
    return drops.fallStep;
  }

  /** Of a ball that is about to reach a paddle, in world units a second. */
  public double landingSpeed() {
    return stats.ballSpeed() * effects.modifiers().lowBallSpeed;
  }

  public Tally tally() {
    return tally;
  }

  public Seekers seekers() {
    return seekers;
  }

  public Level level() {
    return level;
  }

  public Field field() {
    return field;
  }

  public Wall wall() {
    return wall;
  }

  public Paddle paddle() {
    return paddle;
  }

  public Paddle paddleNearest(double x) {
    return paddles.nearest(x);
  }

  public List<Paddle> paddles() {
    return paddles.all;
  }

  public Effects effects() {
    return effects;
  }

  public boolean awaitingServe() {
    return balls.awaitingServe();
  }

  public boolean exitOpen() {
    return exit.open;
  }

  public List<Ball> balls() {
    return Collections.unmodifiableList(balls.all);
  }

  public List<Drop> drops() {
    return Collections.unmodifiableList(drops.falling);
  }

  public List<Point> beams() {
    return Collections.unmodifiableList(beams.flying);
  }

  public Enemies enemies() {
    return enemies;
  }
}
