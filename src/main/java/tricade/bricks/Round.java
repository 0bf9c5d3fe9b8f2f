package tricade.bricks;

import static java.util.Objects.requireNonNull;

import java.util.Collections;
import java.util.List;
import tricade.core.Controls;
import tricade.core.Event;
import tricade.level.Brick;
import tricade.level.Capsule;
import tricade.level.Level;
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
    effects.tick();
    applyStats();
    paddle.move(controls, stats.paddleSpeed());
    wall.tick(balls.all, this::emit);
    enemies.tick();
    beams.tick(controls);
    balls.tick(controls);
    drops.tick();
    leaveByExit();
  }

  /** Clears away what the last life left, and glues on a new ball. */
  void newLife() {
    effects.clear();
    stats.reset();
    drops.falling.clear();
    beams.flying.clear();
    applyStats();
    balls.glueNew();
  }

  void applyStats() {
    paddle.resize(stats.paddleWidth(), effects.has(Capsule.TWIN));
    balls.resize(stats.ballRadius());
  }

  boolean finished() {
    return escaped || wall.remaining() == 0;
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
