package tricade.bricks;

import static java.util.Objects.requireNonNull;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tricade.core.Controls;
import tricade.core.Event;
import tricade.level.Brick;
import tricade.level.Capsule;
import tricade.level.Level;
import tricade.level.LevelCheck;
import tricade.level.Spot;

/** One level in play. */
public final class Round {
  private static final int ESCAPE_POINTS = 25;

  final Run run;
  final Level level;
  final Field field;
  final Wall wall;
  final Paddle paddle;
  final Effects effects = new Effects();
  final Stats stats;
  final Balls balls;
  final Drops drops;
  final Beams beams;
  final Enemies enemies;
  final Demolition demolition;
  final Rescue rescue;
  final @Nullable Idol idol;
  boolean exitOpen;
  private boolean escaped;

  Round(Run run, Level level) {
    this.run = run;
    this.level = level;
    field = new Field(level.layout().columns());
    wall = new Wall(field);
    paddle = new Paddle(field);
    stats = new Stats(this, run.tuning());
    balls = new Balls(this);
    drops = new Drops(this);
    beams = new Beams(this);
    enemies = new Enemies(this);
    demolition = new Demolition(this);
    rescue = new Rescue(this);
    idol = level.rules().boss() ? new Idol(this) : null;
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
    applyStats();
    paddle.move(effects.has(Capsule.FREEZE) ? Controls.NONE : controls, stats.paddleSpeed());
    demolition.tick();
    wall.tick(balls.all, this::emit);
    enemies.tick();
    beams.tick(controls);
    balls.tick(controls);
    drops.tick();
    rescue.tick();
    leaveByExit();
    if (idol != null && idol.alive() && idol.tick()) {
      balls.all.clear();
    }
  }

  /** Clears away what the last life left, and glues on a new ball. */
  void newLife() {
    effects.clear();
    stats.reset();
    drops.falling.clear();
    beams.flying.clear();
    if (idol != null) {
      idol.rest();
    }
    applyStats();
    balls.glueNew();
  }

  void applyStats() {
    paddle.resize(stats.paddleWidth(), effects.has(Capsule.TWIN));
    paddle.ghostly = effects.has(Capsule.GHOST);
    paddle.goal = effects.has(Capsule.FREEZE) ? paddle.x : paddle.goal;
    balls.resize(stats.ballRadius());
  }

  boolean finished() {
    return escaped
        || (idol == null
            ? wall.remaining() == 0
            : !idol.alive() && idol.clock >= Idol.ENDING_TICKS);
  }

  /** Whether the ball is being played, which it is not while a beaten boss crumbles. */
  public boolean live() {
    return idol == null || idol.alive();
  }

  /** Whether the player may leave it unfinished: help has been needed, or bricks are walled in. */
  public boolean maySkip() {
    return rescue.sent || LevelCheck.hasSealedBricks(level);
  }

  public Optional<Idol> idol() {
    return Optional.ofNullable(idol);
  }

  public Rescue rescue() {
    return rescue;
  }

  void emit(Event event) {
    run.events().add(event);
  }

  private void leaveByExit() {
    if (exitOpen && paddle.right() >= field.right() - 0.5) {
      escaped = true;
      run.tally().score += ESCAPE_POINTS;
      emit(BricksEvent.ESCAPED.at(field.right(), Paddle.Y, ESCAPE_POINTS, Capsule.BREAK));
    }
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
    return exitOpen;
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
