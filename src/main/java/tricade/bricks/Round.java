package tricade.bricks;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import tricade.core.Controls;
import tricade.core.Event;
import tricade.core.Rng;
import tricade.core.Snapshot;
import tricade.level.Brick;
import tricade.level.Level;
import tricade.level.LevelCheck;
import tricade.level.Rules;
import tricade.level.Spot;
import tricade.level.text.LevelReader;
import tricade.level.text.LevelWriter;

/** One level in play. It wires its parts together, and gives each its turn in a tick. */
public final class Round {
  final Level level;
  final Field field;
  final Wall wall;
  final Paddle paddle;
  final Effects effects = new Effects();
  final Exit exit = new Exit();
  final Stats stats;
  final Balls balls;
  final Drops drops;
  final Beams beams;
  final Enemies enemies;
  final BrickDamage damage;
  final Seekers seekers;
  final CapsuleCatcher capsules;
  final @Nullable Idol idol;
  private final Totals totals;
  private final Consumer<Event> events;

  private Round(Run run, Level level) {
    this.level = level;
    totals = run.totals();
    events = run.events()::add;
    Rng rng = run.rng();
    Rules rules = level.rules();
    double pace = run.difficulty().pace();
    List<Ball> inPlay = new ArrayList<>();
    field = new Field(level.layout().columns());
    wall = new Wall(field);
    paddle = new Paddle(field);
    stats = new Stats(field, effects, run.overrides(), rules.ballSpeed() * pace);
    idol = rules.boss() ? new Idol(field, paddle, totals, pace, events) : null;
    enemies = new Enemies(field, wall, paddle, rules.enemies(), pace, rng, events);
    drops = new Drops(level, paddle, effects, rng);
    seekers = new Seekers(field, wall, paddle, drops, rng, events);
    damage = new BrickDamage(field, wall, inPlay, drops, enemies, seekers, totals, rng, events);
    beams = new Beams(wall, paddle, enemies, idol, damage, events);
    BallMover mover =
        new BallMover(field, wall, paddle, enemies, idol, damage, stats, effects, rng, events);
    balls = new Balls(inPlay, mover, paddle, stats, effects, rng, events);
    capsules =
        new CapsuleCatcher(
            paddle, balls, drops, seekers, exit, stats, effects, totals, rng, events);
  }

  /** The level as it begins, with the paddle where the player left it. */
  static Round begin(Run run, Level level, double paddleX) {
    Round round = new Round(run, level);
    for (Spot spot : level.layout().bricks(brick -> true)) {
      Brick brick = requireNonNull(level.layout().at(spot).brick());
      round.wall.add(new Block(brick, spot, round.field, brick.hits(level)));
    }
    round.paddle.x = paddleX;
    round.paddle.goal = paddleX;
    round.newLife();
    return round;
  }

  void tick(Controls controls) {
    if (idol != null && !idol.alive()) {
      idol.clock++;
      balls.all.clear();
      paddle.move(controls, stats.paddleSpeed());
      return;
    }
    effects.tick();
    capsules.applySizes();
    paddle.move(effects.modifiers().frozenPaddle ? Controls.NONE : controls, stats.paddleSpeed());
    damage.tick();
    wall.tick(balls.all, events);
    enemies.tick();
    beams.tick(controls, effects.modifiers().weapon);
    balls.tick(controls);
    drops.tick(capsules::grant);
    seekers.tick(totals.tick, idol == null && !balls.awaitingServe(), damage::destroy);
    exit.tick(field, paddle, totals, events);
    if (idol != null && idol.alive() && idol.tick(balls.awaitingServe())) {
      balls.all.clear();
    }
  }

  /** Clears away what the last life left, and puts a new ball on the paddle. */
  void newLife() {
    effects.clear();
    stats.reset();
    drops.falling.clear();
    beams.flying.clear();
    if (idol != null) {
      idol.rest();
    }
    capsules.applySizes();
    balls.placeNew();
  }

  /** The level goes along, so that a saved round is safe from later edits to it. */
  Snapshot snapshot() {
    return Snapshot.builder()
        .put("level", LevelWriter.canonical(level))
        .put("effects", effects.snapshot())
        .put("stats", stats.snapshot())
        .put("paddle", paddle.snapshot())
        .putAll("balls", balls.all, Ball::snapshot)
        .put("wall", wall.snapshot())
        .put("damage", damage.snapshot())
        .put("drops", drops.snapshot())
        .put("beams", beams.snapshot())
        .put("enemies", enemies.snapshot())
        .put("seekers", seekers.snapshot())
        .put("exit", exit.snapshot())
        .putIfPresent("idol", idol, Idol::snapshot)
        .build();
  }

  static Round restore(Run run, Snapshot saved) {
    Round round = new Round(run, LevelReader.read("level", saved.text("level")).levelOrThrow());
    round.restoreParts(saved);
    return round;
  }

  private void restoreParts(Snapshot saved) {
    effects.restore(saved.part("effects"));
    stats.restore(saved.part("stats"));
    // Before the balls are back, which resizing would move.
    capsules.applySizes();
    paddle.restore(saved.part("paddle"));
    balls.all.addAll(saved.list("balls", Ball::restore));
    Snapshot.check(balls.all.size() <= Balls.MOST, "balls");
    wall.restore(saved.part("wall"));
    damage.restore(saved.part("damage"));
    drops.restore(saved.part("drops"));
    beams.restore(saved.part("beams"));
    enemies.restore(saved.part("enemies"));
    seekers.restore(saved.part("seekers"));
    exit.restore(saved.part("exit"));
    idol().ifPresent(boss -> boss.restore(saved.part("idol")));
  }

  boolean finished() {
    return exit.taken
        || (idol == null
            ? wall.remaining() == 0
            : !idol.alive() && idol.clock >= Idol.ENDING_TICKS);
  }

  /** Whether the ball is being played, which it is not while a beaten boss crumbles. */
  public boolean live() {
    return idol == null || idol.alive();
  }

  /** Whether the player may leave it unfinished: help has been needed, or bricks are walled in. */
  boolean maySkip() {
    return seekers.sent || LevelCheck.hasSealedBricks(level);
  }

  public Optional<Idol> idol() {
    return Optional.ofNullable(idol);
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

  public Effects effects() {
    return effects;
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

  public List<Beam> beams() {
    return Collections.unmodifiableList(beams.flying);
  }

  public Enemies enemies() {
    return enemies;
  }
}
