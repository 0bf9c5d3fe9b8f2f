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
import tricade.core.Ticks;
import tricade.core.World;
import tricade.invaders.InvadersEvent;
import tricade.invaders.Playfield;
import tricade.invaders.waves.AlienKind;

/** All that flies in one wave of Onslaught, and what touches what. */
public final class Field {
  static final int BEAM_HALF_WIDTH = 16;

  /** In world units a second. */
  static final double SHOT_SPEED = 276;

  public static final int PIECE_POINTS = 500;

  /** With these limits, half a minute of snapshots fits a small heap. */
  private static final int MOST_ALIENS = 700;

  private static final int MOST_ENEMY_SHOTS = 1000;

  final List<Fighter> fighters = new ArrayList<>();
  final List<Alien> aliens = new ArrayList<>();
  final List<Bolt> shots = new ArrayList<>();
  final List<Bolt> enemyShots = new ArrayList<>();
  final List<Prize> prizes = new ArrayList<>();
  final transient Twist.Modifiers twist;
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

  private final Consumer<Event> events;

  Field(int players, int lives, Twist.Modifiers twist, Rng rng, Consumer<Event> events) {
    this.twist = twist;
    this.rng = rng;
    this.events = events;
    this.lives = lives;
    IntStream.range(0, players).forEach(player -> fighters.add(new Fighter(player, players)));
  }

  void fly(List<Controls> players, boolean mayFire) {
    for (Fighter fighter : fighters) {
      if (fighter.runTimers()) {
        emit(InvadersEvent.WEAPON_ENDED.at(fighter.x, Playfield.PLAYER_Y));
      }
      if (fighter.present()) {
        fighter.steer(players.get(fighter.player));
        List<Bolt> fired = mayFire ? fighter.fire(players.get(fighter.player)) : List.of();
        if (!fired.isEmpty()) {
          shots.addAll(fired);
          if (fighter.weapon == Weapon.BOLT) {
            tally.shots++;
            figures.noteShot();
          }
          emit(InvadersEvent.FIRED.at(fighter.x, Playfield.PLAYER_Y));
        }
      }
    }
  }

  void collide() {
    shots.removeIf(shot -> shot.flyOut() || hitsAlien(shot) || hitsBoss(shot));
    enemyShots.removeIf(Bolt::flyOut);
    prizes.replaceAll(Prize::fallen);
    prizes.removeIf(prize -> prize.y() > World.HEIGHT + 40);
    aliens.stream().filter(Alien::burning).map(Alien::x).toList().forEach(this::burn);
    for (Fighter fighter : fighters) {
      if (fighter.present()) {
        prizes.removeIf(prize -> takes(fighter, prize));
        if (enemyShots.stream().anyMatch(shot -> fighter.touches(shot.x, shot.y, Bolt.RADIUS))
            || aliens.stream()
                .anyMatch(
                    alien ->
                        alien.state == Alien.State.DIVING
                            && alien.inReach()
                            && fighter.touches(alien.x, alien.y, Alien.RADIUS - 14))) {
          destroy(fighter);
        }
      }
    }
  }

  /** Fires down the field, so many units across for each unit down. */
  void fire(double x, double y, double lean, double speed) {
    if (enemyShots.size() >= MOST_ENEMY_SHOTS) {
      return;
    }
    double step = speed / Ticks.PER_SECOND * pace / Numbers.length(1, lean);
    enemyShots.add(new Bolt(Weapon.BOLT, 0, x, y, lean * step, step));
    emit(InvadersEvent.ENEMY_FIRED.at(x, y));
  }

  void fireAt(double x, double y, Fighter target) {
    fire(x, y, leanTo(x, y, target), SHOT_SPEED);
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

  double pace() {
    return pace;
  }

  void emit(Event event) {
    events.accept(event);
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
    if (!fighter.recovering() && lives > 0) {
      lives--;
      fighter.destroy();
      emit(new Event(InvadersEvent.PLAYER_KILLED, fighter.x, Playfield.PLAYER_Y, 0, "ship"));
    }
  }

  /** Says whether the shot is spent. */
  private boolean hitsAlien(Bolt shot) {
    Alien alien =
        aliens.stream()
            .filter(
                each ->
                    each.inReach()
                        && Math.abs(each.x - shot.x) <= Alien.RADIUS + 3
                        && Math.abs(each.y - shot.y) <= Alien.RADIUS - 4)
            .findFirst()
            .orElse(null);
    if (alien == null) {
      return false;
    }
    countHit(shot);
    Fighter fighter = fighters.get(shot.player);
    if (shot.weapon == Weapon.BURST) {
      emit(InvadersEvent.BLAST.at(shot.x, shot.y));
      aliens.stream()
          .filter(
              each ->
                  each.inReach()
                      && Numbers.length(each.x - shot.x, each.y - shot.y) < Weapon.BURST_RADIUS)
          .toList()
          .forEach(each -> damage(each, 2, fighter));
    } else {
      damage(alien, shot.weapon == Weapon.LANCE ? alien.strength : 1, fighter);
    }
    return shot.weapon != Weapon.LANCE;
  }

  private void damage(Alien alien, int amount, Fighter fighter) {
    alien.strength -= amount;
    if (alien.strength > 0) {
      emit(InvadersEvent.SHIELD_HIT.at(alien.x, alien.y, alien.strength, alien.kind));
      return;
    }
    aliens.remove(alien);
    int points = alien.kind.points * (alien.state != Alien.State.DIVING ? 1 : twist.diverFactor);
    fighter.earn(points);
    emit(InvadersEvent.INVADER_KILLED.at(alien.x, alien.y, points, alien.kind.species()));
    if (alien.kind == AlienKind.JELLY) {
      sendDiver(AlienKind.SPAWN, alien.x - 26, alien.y);
      sendDiver(AlienKind.SPAWN, alien.x + 26, alien.y);
    }
    if (fighter.extendRun(alien.kind, runLength())) {
      fighter.earn(10 * alien.kind.points);
      prizes.add(new Prize(Weapon.wonFrom(alien.kind), Fighter.ACROSS.clamp(alien.x), alien.y));
      emit(
          InvadersEvent.PRIZE_DROPPED.at(
              alien.x, alien.y, 10 * alien.kind.points, Weapon.wonFrom(alien.kind)));
    }
  }

  private boolean hitsBoss(Bolt shot) {
    Boss target = boss;
    if (target == null || target.stance == Boss.Stance.ARRIVING || shot.y > Boss.FRONT) {
      return false;
    }
    int damage = shot.weapon == Weapon.LANCE || shot.weapon == Weapon.BURST ? 2 : 1;
    Fighter fighter = fighters.get(shot.player);
    for (int piece = 0; piece < target.pieces.size(); piece++) {
      if (target.has(piece) && Math.abs(target.pieceX(piece) - shot.x) <= Boss.PIECE_REACH) {
        countHit(shot);
        target.pieces.set(piece, Math.max(0, target.pieces.get(piece) - damage));
        if (target.has(piece)) {
          emit(InvadersEvent.BOSS_HIT.at(shot.x, shot.y, piece + 1, target.look()));
        } else {
          fighter.earn(PIECE_POINTS);
          emit(
              InvadersEvent.PIECE_DESTROYED.at(
                  target.pieceX(piece), Boss.FRONT, piece + 1, target.look()));
        }
        return true;
      }
    }
    if (Math.abs(target.x - shot.x) > Boss.CORE_REACH) {
      return false;
    } else if (!target.exposed()) {
      emit(InvadersEvent.SHIELD_HIT.at(shot.x, shot.y, 1, target.look()));
      return true;
    }
    countHit(shot);
    target.core -= damage;
    if (target.core > 0) {
      emit(InvadersEvent.BOSS_HIT.at(shot.x, shot.y, 0, target.look()));
    } else {
      int points = target.design.body().points();
      fighter.earn(points);
      boss = null;
      emit(InvadersEvent.BOSS_KILLED.at(target.x, Boss.FRONT, points, target.look()));
    }
    return true;
  }

  private void countHit(Bolt shot) {
    if (shot.weapon == Weapon.BOLT) {
      tally.hits++;
      figures.noteHit();
    }
  }

  /** How many of one species in a row win its weapon. */
  public int runLength() {
    return twist.runLength;
  }

  public int score() {
    return fighters.stream().mapToInt(Fighter::score).reduce(0, Numbers::cappedSum);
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
