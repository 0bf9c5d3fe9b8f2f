package tricade.invaders;

import static tricade.language.Messages.msg;
import static tricade.language.Messages.msgn;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tricade.core.Command;
import tricade.core.Controls;
import tricade.core.Difficulty;
import tricade.core.Event;
import tricade.core.Numbers;
import tricade.core.Outcome;
import tricade.core.Rng;
import tricade.core.RunFigures;
import tricade.core.Snapshot;
import tricade.core.Status;
import tricade.core.Ticks;
import tricade.core.Variable;
import tricade.core.World;
import tricade.language.Message;

/** A run of Invaders: wave after wave, without end. */
public final class InvadersWorld implements World {
  private static final double FIRST_SPEED = 42;
  private static final double SPEED_GAIN = 0.1;
  private static final int RESPAWN_TICKS = Ticks.of(1.5);

  final Mode mode;
  final Difficulty difficulty;
  final Rng rng;
  final List<Ship> ships;

  /** The first player's. */
  final Ship ship;

  final List<Shot> shots = new ArrayList<>();
  final List<Shot> enemyShots = new ArrayList<>();
  Formation formation = new Formation(0);
  March march = new March.Glide(0);
  Bunkers bunkers = new Bunkers();
  Saucer saucer = new Saucer();
  int level;
  int score;
  int lives;
  private final List<Event> events = new ArrayList<>();
  private final Heartbeat heartbeat = new Heartbeat();
  private EnemyFire enemyFire = new EnemyFire();
  private final RunFigures figures = new RunFigures(RunFigures.Feat.ACCURACY);
  private int tick;
  private boolean landed;

  public InvadersWorld(Mode mode, int players, long seed, Difficulty difficulty) {
    ships = IntStream.range(0, players).mapToObj(player -> new Ship(player, players)).toList();
    ship = ships.get(0);
    this.mode = mode;
    this.difficulty = difficulty;
    rng = new Rng(seed);
    lives = mode.lives + 2 * (players - 1);
    beginWave(1);
  }

  @Override
  public void tick(List<Controls> players, Consumer<Event> listener) {
    if (outcome() != Outcome.PLAYING) {
      return;
    }
    tick++;
    // The invaders wait while there is no ship to face them.
    boolean anyPresent = ships.stream().anyMatch(Ship::present);
    ships.forEach(each -> steerAndFire(each, players.get(each.player)));
    if (anyPresent) {
      advanceFormation();
      shots.removeIf(this::playerShotEnds);
      moveEnemyShots();
      judge();
    }
    events.forEach(listener);
    events.clear();
  }

  @Override
  public Snapshot snapshot() {
    return Snapshot.builder()
        .put("level", level)
        .put("tick", tick)
        .put(RunFigures.KEY, figures.snapshot())
        .put("score", score)
        .put("lives", lives)
        .put("landed", landed)
        .put("random", rng.state())
        .put("ship", ship.snapshot())
        .putAll("other_ships", ships.subList(1, ships.size()), Ship::snapshot)
        .put("formation", formation.snapshot())
        .put("march", march.snapshot())
        .put("heartbeat", heartbeat.snapshot())
        .put("enemy_fire", enemyFire.snapshot())
        .put("bunkers", bunkers.snapshot())
        .put("saucer", saucer.snapshot())
        .putAll("shots", shots, Shot::snapshot)
        .putAll("enemy_shots", enemyShots, Shot::snapshot)
        .build();
  }

  /** Replaces the state of a new world of the same mode and difficulty. */
  public InvadersWorld restore(Snapshot saved) {
    beginWave(saved.whole("level", 1, Integer.MAX_VALUE / 2));
    events.clear();
    tick = saved.counter("tick");
    score = saved.count("score");
    figures.restoreFrom(saved);
    lives = saved.whole("lives", 0, mostLives());
    // Release 2 saved the sentence.
    landed = saved.has("landed") ? saved.flag("landed") : saved.text("ending").contains("landed");
    rng.restore(saved.longValue("random"));
    ship.restore(saved.part("ship"));
    for (Ship other : ships.subList(1, ships.size())) {
      List<Snapshot> others = saved.list("other_ships", part -> part);
      Snapshot.check(others.size() == ships.size() - 1, "other_ships");
      other.restore(others.get(other.player - 1));
    }
    formation.restore(saved.part("formation"));
    march.restore(saved.part("march"));
    heartbeat.restore(saved.part("heartbeat"));
    enemyFire.restore(saved.part("enemy_fire"));
    bunkers.restore(saved.part("bunkers"));
    saucer.restore(saved.part("saucer"));
    shots.addAll(saved.list("shots", shot -> Shot.restore(shot, 1)));
    Snapshot.check(shots.stream().allMatch(shot -> shot.player < ships.size()), "player");
    enemyShots.addAll(saved.list("enemy_shots", shot -> Shot.restore(shot, difficulty.pace())));
    return this;
  }

  int mostLives() {
    return mode == Mode.CLASSIC ? 1 : 99;
  }

  void beginWave(int number) {
    level = number;
    boolean siege = mode == Mode.SIEGE;
    formation = new Formation(siege ? Math.min(number - 1, 5) : 0);
    double speed = FIRST_SPEED * (1 + SPEED_GAIN * (number - 1)) * difficulty.pace();
    march =
        siege ? new March.Ripple(9 * difficulty.pace()) : new March.Glide(speed * Ticks.SECONDS);
    bunkers = siege ? Bunkers.built() : new Bunkers();
    saucer = new Saucer();
    enemyFire = new EnemyFire();
    shots.clear();
    enemyShots.clear();
    events.add(InvadersEvent.WAVE_STARTED.at(formation.x, formation.y));
  }

  private void steerAndFire(Ship own, Controls controls) {
    if (!own.present()) {
      own.absent--;
      return;
    }
    own.steer(controls);
    if (own.wantsToFire(controls) && shotsInHand(own.player) > 0) {
      shots.add(own.fire());
      figures.noteShot();
      events.add(InvadersEvent.FIRED.at(own.x, Playfield.PLAYER_Y));
    }
  }

  private void advanceFormation() {
    march.tick(formation);
    heartbeat.tick(formation, events::add);
    enemyFire
        .tick(this, rng)
        .ifPresent(
            shot -> {
              enemyShots.add(shot);
              events.add(InvadersEvent.ENEMY_FIRED.at(shot.x, shot.y));
            });
    if (mode == Mode.SIEGE) {
      formation.living.forEach(invader -> bunkers.trample(invader, events::add));
      saucer.tick(formation.living.size(), rng, events::add);
    }
  }

  private boolean playerShotEnds(Shot shot) {
    shot.y += shot.step;
    return bunkers.absorb(shot, rng, events::add)
        || killsInvader(shot)
        || killsSaucer(shot)
        || stopsEnemyShot(shot)
        || shot.y < 0;
  }

  private boolean killsInvader(Shot shot) {
    for (Invader invader : formation.living) {
      if (invader.touches(shot.x, shot.y, Shot.HALF_WIDTH, 0)) {
        formation.living.remove(invader);
        award(shot, mode.points(invader.species()));
        events.add(
            InvadersEvent.INVADER_KILLED.at(
                invader.x, invader.y, mode.points(invader.species()), invader.species()));
        return true;
      }
    }
    return false;
  }

  private boolean killsSaucer(Shot shot) {
    int prize = saucer.shootDown(shot, rng);
    if (prize > 0) {
      award(shot, prize);
      events.add(
          new Event(InvadersEvent.SAUCER_KILLED, saucer.x, Playfield.SAUCER_Y, prize, "saucer"));
    }
    return prize > 0;
  }

  private boolean stopsEnemyShot(Shot shot) {
    boolean met =
        mode == Mode.SIEGE
            && enemyShots.removeIf(
                other ->
                    Math.abs(other.x - shot.x) <= 2 * Shot.HALF_WIDTH
                        && Math.abs(other.y - shot.y) <= Shot.HALF_LENGTH);
    if (met) {
      events.add(InvadersEvent.SHOTS_COLLIDED.at(shot.x, shot.y));
    }
    return met;
  }

  private void moveEnemyShots() {
    enemyShots.forEach(shot -> shot.y += shot.step);
    enemyShots.removeIf(
        shot -> bunkers.absorb(shot, rng, events::add) || shot.y > HEIGHT + Shot.HALF_LENGTH);
  }

  private void judge() {
    if (formation.living.isEmpty()) {
      beginWave(level + 1);
    } else if (formation.living.get(0).y + Invader.HALF_HEIGHT
        >= Playfield.PLAYER_Y - Ship.HALF_HEIGHT) {
      // The first is the lowest; to touch the ship it must be in the ship's row.
      ships.forEach(this::destroy);
      landed = true;
      lives = 0;
    } else {
      for (Ship each : ships) {
        if (each.present() && lives > 0 && enemyShots.stream().anyMatch(each::isHitBy)) {
          lives--;
          destroy(each);
        }
      }
    }
  }

  private void award(Shot shot, int points) {
    figures.noteHit();
    score = Numbers.cappedSum(score, points);
    Ship ship = ships.get(shot.player);
    ship.score = Numbers.cappedSum(ship.score, points);
  }

  private void destroy(Ship lost) {
    lost.absent = RESPAWN_TICKS;
    shots.removeIf(shot -> shot.player == lost.player);
    enemyShots.clear();
    events.add(new Event(InvadersEvent.PLAYER_KILLED, lost.x, Playfield.PLAYER_Y, 0, "ship"));
  }

  @Override
  public RunFigures figures() {
    return figures;
  }

  @Override
  public Outcome outcome() {
    return lives > 0 ? Outcome.PLAYING : Outcome.LOST;
  }

  @Override
  public Status status() {
    return new Status(tick, level, score, lives, InvadersConsole.details(this));
  }

  @Override
  public List<Command> commands() {
    return InvadersConsole.commands(this);
  }

  @Override
  public List<Variable> variables() {
    return InvadersConsole.variables(this);
  }

  @Override
  public Message verdict() {
    return landed ? msg("The invaders have landed") : msg("Your ship was shot down");
  }

  @Override
  public List<Message> goals() {
    return List.of(
        msg("Level %d: stop them landing", level),
        msgn("%d invader left", "%d invaders left", formation.living.size()));
  }

  public Mode mode() {
    return mode;
  }

  public int level() {
    return level;
  }

  public int shotsInHand(int player) {
    return mode.shots - (int) shots.stream().filter(shot -> shot.player == player).count();
  }

  public List<Ship> ships() {
    return ships;
  }

  public Saucer saucer() {
    return saucer;
  }

  public Bunkers bunkers() {
    return bunkers;
  }

  public List<Invader> invaders() {
    return Collections.unmodifiableList(formation.living);
  }

  public List<Shot> allShots() {
    return Stream.concat(shots.stream(), enemyShots.stream()).toList();
  }
}
