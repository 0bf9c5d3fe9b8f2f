package tricade.invaders.onslaught;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import tricade.content.flight.Curves;
import tricade.content.shooter.Definitions;
import tricade.core.Controls;
import tricade.core.Event;
import tricade.core.Numbers;
import tricade.core.Rng;
import tricade.core.RunFigures;
import tricade.core.Snapshot;
import tricade.core.Ticks;
import tricade.core.World;
import tricade.invaders.InvadersEvent;
import tricade.invaders.Playfield;
import tricade.invaders.waves.AlienKind;
import tricade.invaders.waves.Planet;
import tricade.invaders.waves.ShotKind;
import tricade.invaders.waves.Wave;

/** All that flies in one wave of Onslaught, and what touches what. */
public final class Field {
  static final int BEAM_HALF_WIDTH = 16;

  /** In world units a second. */
  static final double SHOT_SPEED = 276;

  public static final int PIECE_POINTS = 500;

  /** How far to either side of its fighter a nova burns. */
  public static final int NOVA_REACH = 230;

  /** With these limits, half a minute of snapshots fits a small heap. */
  private static final int MOST_ALIENS = 700;

  private static final int MOST_ENEMY_SHOTS = 1000;

  final List<Fighter> fighters = new ArrayList<>();
  final List<Alien> aliens = new ArrayList<>();
  final List<Bolt> shots = new ArrayList<>();
  final List<Bolt> enemyShots = new ArrayList<>();
  final List<Prize> prizes = new ArrayList<>();
  final transient Twist.Modifiers twist;
  final transient OnslaughtRules rules;
  final Rng rng;
  final RunFigures figures = new RunFigures(RunFigures.Feat.ACCURACY);
  @Nullable Boss boss;
  WorldTally tally = new WorldTally(1);

  /** Of the world's paths. */
  transient Curves curves = new Curves(Definitions.none()::path);

  /** Shared by the players. */
  int lives;

  /** The factor on the speed of divers and shots. */
  double pace = 1;

  Ground ground = Ground.HARMLESS;

  /** How many lives the score has earned so far. */
  private int livesEarned;

  private final Consumer<Event> events;

  Field(
      int players,
      int lives,
      OnslaughtRules rules,
      Twist.Modifiers twist,
      Rng rng,
      Consumer<Event> events) {
    this.rules = rules;
    this.twist = twist;
    this.rng = rng;
    this.events = events;
    this.lives = lives;
    IntStream.range(0, players).forEach(player -> fighters.add(new Fighter(player, players)));
  }

  /** Whoever starts in a later world is given the refits to cope. */
  void beginWorld(Planet planet, boolean fromFirstWave) {
    tally = new WorldTally(planet.waves().size());
    tally.scoreAtStart = score();
    tally.whole = fromFirstWave;
    for (Fighter fighter : fighters) {
      fighter.shieldSpent = false;
      while (rules.growth() && fighter.refits.size() < planet.heading().rank() - 1) {
        fighter.refits.add(rng.pick(fighter.lacking()));
      }
    }
  }

  void beginWave(Planet planet, Wave wave) {
    curves = new Curves(planet.definitions()::path);
    aliens.clear();
    enemyShots.clear();
    pace = (0.95 + 0.13 * (planet.heading().rank() - 1)) * rules.pressure().pace();
    boss =
        planet
            .bossOf(wave)
            .map(design -> new Boss(design, fighters.size(), rules.difficulty()))
            .orElse(null);
  }

  void fly(List<Controls> players, boolean mayFire) {
    for (Fighter fighter : fighters) {
      if (fighter.runTimers()) {
        emit(InvadersEvent.WEAPON_ENDED.at(fighter.x, Playfield.PLAYER_Y));
      }
      if (fighter.present()) {
        Controls controls = players.get(fighter.player);
        fighter.focused = rules.growth() && controls.focus();
        fighter.steer(controls, ground.belt());
        if (mayFire && controls.special() && fighter.charged()) {
          new Hits(this).nova(fighter);
        }
        shots.addAll(mayFire ? fighter.fireDrone(controls) : List.of());
        List<Bolt> fired = mayFire ? fighter.fire(controls) : List.of();
        if (!fired.isEmpty()) {
          shots.addAll(fired);
          for (int i = 0; i < fired.size() && fighter.weapon == Weapon.BOLT; i++) {
            tally.shots++;
            figures.noteShot();
          }
          emit(InvadersEvent.FIRED.at(fighter.x, Playfield.PLAYER_Y));
        }
      }
    }
  }

  void collide() {
    Hits hits = new Hits(this);
    shots.removeIf(shot -> ends(shot) || hits.strike(shot));
    enemyShots.removeIf(this::ends);
    boss().ifPresent(hits::moveShells);
    if (ground.geyserBegins()) {
      emit(InvadersEvent.GEYSER_ERUPTED.at(ground.geyser().orElseThrow().x(), Playfield.PLAYER_Y));
    }
    prizes.replaceAll(Prize::fallen);
    prizes.removeIf(prize -> prize.y() > World.HEIGHT + 40);
    aliens.stream().filter(Alien::burning).map(Alien::x).toList().forEach(this::burn);
    for (Fighter fighter : fighters) {
      if (fighter.present()) {
        prizes.removeIf(prize -> takes(fighter, prize));
        if (isStruck(fighter)) {
          destroy(fighter);
        }
      }
    }
    if (lives > 0 && livesEarned < rules.extraLives().earnedBy(score())) {
      livesEarned = rules.extraLives().earnedBy(score());
      lives = Numbers.cappedSum(lives, 1);
      emit(InvadersEvent.EXTRA_SHIP.at(fighters.get(0).x, Playfield.PLAYER_Y));
    }
  }

  void refit(Refit refit, int player) {
    fighters.get(player).refits.add(refit);
    emit(InvadersEvent.REFIT_TAKEN.at(fighters.get(player).x, Playfield.PLAYER_Y, player, refit));
  }

  /** Fires down the field, so many units across for each unit down. */
  void fire(double x, double y, double lean, double speed, ShotKind kind) {
    if (enemyShots.size() >= MOST_ENEMY_SHOTS) {
      return;
    }
    double step = speed / Ticks.PER_SECOND * pace / Numbers.length(1, lean);
    Bolt shot = new Bolt(Weapon.BOLT, 0, x, y, lean * step, step);
    shot.kind = kind;
    enemyShots.add(shot);
    emit(InvadersEvent.ENEMY_FIRED.at(x, y));
  }

  void fireAt(double x, double y, Fighter target) {
    fire(x, y, leanTo(x, y, target), SHOT_SPEED, ShotKind.EMBER);
  }

  static double leanTo(double x, double y, Fighter target) {
    return Numbers.clamp((target.x - x) / Math.max(60, Playfield.PLAYER_Y - y), -1.1, 1.1);
  }

  void burn(double x) {
    fighters.stream()
        .filter(fighter -> fighter.touches(x, Playfield.PLAYER_Y, BEAM_HALF_WIDTH))
        .forEach(this::destroy);
  }

  /** One without a place, which dives once and is gone. */
  void sendDiver(AlienKind kind, double x, double y) {
    if (aliens.size() >= MOST_ALIENS) {
      return;
    }
    Alien alien = new Alien(kind, -1, aliens.size());
    alien.x = x;
    alien.y = y;
    alien.diveAt(pickFighter().x + rng.between(-110, 110), rng.below(3));
    aliens.add(alien);
  }

  Fighter pickFighter() {
    return rng.pick(fighters);
  }

  /** Its keys stand among the world's own. */
  Snapshot.Builder save(Snapshot.Builder saved) {
    return saved
        .put(RunFigures.KEY, figures.snapshot())
        .put("lives", lives)
        .put("lives_earned", livesEarned)
        .put("random", rng.state())
        .put("tally", tally.snapshot())
        .putIfPresent("boss", boss, Boss::snapshot)
        .putAll("fighters", fighters, Fighter::snapshot)
        .putAll("aliens", aliens, Alien::snapshot)
        .putAll("shots", shots, Bolt::snapshot)
        .putAll("enemy_shots", enemyShots, Bolt::snapshot)
        .putAll("prizes", prizes, Prize::snapshot);
  }

  /** Into a wave that has just begun, and whose current set has so many groups. */
  void restore(Snapshot saved, int groups) {
    figures.restoreFrom(saved);
    lives = saved.count("lives");
    livesEarned = saved.has("lives_earned") ? saved.count("lives_earned") : 0;
    rng.restore(saved.longValue("random"));
    tally.restore(saved.part("tally"));
    boss = boss != null && saved.has("boss") ? boss.restore(saved.part("boss")) : null;
    List<Snapshot> savedFighters = saved.list("fighters", fighter -> fighter);
    Snapshot.check(savedFighters.size() == fighters.size(), "fighters");
    fighters.forEach(fighter -> fighter.restore(savedFighters.get(fighter.player)));
    aliens.addAll(saved.list("aliens", alien -> Alien.restore(alien, groups)));
    shots.addAll(saved.list("shots", shot -> Bolt.restore(shot, fighters.size())));
    enemyShots.addAll(saved.list("enemy_shots", shot -> Bolt.restore(shot, 1)));
    prizes.addAll(saved.list("prizes", Prize::restore));
  }

  void emit(Event event) {
    events.accept(event);
  }

  /** Moves a shot, and says whether it has left the field or met a pillar. */
  private boolean ends(Bolt shot) {
    if (shot.flyOut(ground.wind())) {
      return true;
    }
    boolean stopped = ground.stops(shot);
    if (stopped) {
      emit(InvadersEvent.SHIELD_HIT.at(shot.x, shot.y, 0, ground.hazard()));
    }
    return stopped;
  }

  private boolean isStruck(Fighter fighter) {
    return enemyShots.stream().anyMatch(shot -> fighter.touches(shot.x, shot.y, Bolt.RADIUS))
        || aliens.stream()
            .anyMatch(
                alien ->
                    alien.state == Alien.State.DIVING
                        && alien.inReach()
                        && fighter.touches(alien.x, alien.y, Alien.RADIUS - 14))
        || ground
            .geyser()
            .filter(
                geyser ->
                    geyser.erupts()
                        && fighter.touches(
                            geyser.x(), Playfield.PLAYER_Y, Ground.GEYSER_RADIUS - 8))
            .isPresent()
        || (boss != null
            && boss.shells.stream()
                .anyMatch(shell -> fighter.touches(shell.x(), shell.y(), Shell.RADIUS - 14)));
  }

  private boolean takes(Fighter fighter, Prize prize) {
    boolean near = fighter.touches(prize.x(), prize.y(), Prize.REACH - Fighter.HALF_WIDTH);
    if (near) {
      fighter.arm(prize.weapon());
      emit(InvadersEvent.WEAPON_TAKEN.at(fighter.x, Playfield.PLAYER_Y, 0, prize.weapon()));
    }
    return near;
  }

  private void destroy(Fighter fighter) {
    if (fighter.recovering() || lives == 0) {
      return;
    }
    if (fighter.absorbsHit()) {
      emit(InvadersEvent.SHIELD_BROKEN.at(fighter.x, Playfield.PLAYER_Y));
    } else {
      lives--;
      fighter.destroy();
      emit(new Event(InvadersEvent.PLAYER_KILLED, fighter.x, Playfield.PLAYER_Y, 0, "ship"));
    }
  }

  /** How many of one species in a row win its weapon. */
  public int runLength() {
    return twist.runLength;
  }

  public int score() {
    return fighters.stream().mapToInt(Fighter::score).reduce(0, Numbers::cappedSum);
  }

  public OnslaughtRules rules() {
    return rules;
  }

  public Ground ground() {
    return ground;
  }

  public int lives() {
    return lives;
  }

  public WorldTally tally() {
    return tally;
  }

  public Optional<Boss> boss() {
    return Optional.ofNullable(boss);
  }

  public List<Fighter> fighters() {
    return Collections.unmodifiableList(fighters);
  }

  public List<Alien> aliens() {
    return Collections.unmodifiableList(aliens);
  }

  public List<Bolt> shots() {
    return Collections.unmodifiableList(shots);
  }

  public List<Bolt> enemyShots() {
    return Collections.unmodifiableList(enemyShots);
  }

  public List<Prize> prizes() {
    return Collections.unmodifiableList(prizes);
  }
}
