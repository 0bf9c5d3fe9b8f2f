package tricade.blaster;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import tricade.blaster.stage.BulletKind;
import tricade.blaster.stage.EnemyKind;
import tricade.blaster.stage.Power;
import tricade.core.Numbers;
import tricade.core.Ticks;

/** What touches what in a battle, and what comes of it. */
record Collisions(Battle battle) {
  private static final int BOMB_DAMAGE = 36;
  private static final int DEPOT_GEMS = 4;
  private static final int GRAZE_REACH = 26;
  private static final int GRAZE_POINTS = 20;

  void resolve() {
    battle.shots.removeIf(this::shotEnds);
    moveBullets();
    for (Ship ship : battle.ships) {
      if (ship.present()) {
        battle.pickups.removeIf(
            pickup ->
                ship.distanceTo(pickup.x(), pickup.y()) < Pickup.REACH
                    && battle.give(ship, pickup.power()));
        battle.enemies.stream()
            .filter(enemy -> enemy.gapTo(ship.x, ship.y) < ship.radius() && !enemy.kind.onGround())
            .toList()
            .forEach(enemy -> touch(ship, enemy));
        // Less than the hull counts, so that a near miss is a miss.
        if (battle.bullets.removeIf(
            bullet ->
                ship.distanceTo(bullet.x, bullet.y) < bullet.kind.radius + ship.radius() - 4)) {
          battle.hurt(ship);
        }
        if (battle.rules.arms().focus() && !ship.recovering() && !ship.invincible()) {
          graze(ship);
        }
      }
    }
  }

  private void moveBullets() {
    List<Bullet> bursting = new ArrayList<>();
    for (Bullet bullet : battle.bullets) {
      bullet.steer();
      bullet.x += battle.surroundings.wind();
      if (bullet.fuse > 0 && --bullet.fuse == 0) {
        bursting.add(bullet);
      }
    }
    battle.bullets.removeIf(bullet -> (bullet.burst > 0 && bullet.fuse == 0) || bullet.flyOut());
    bursting.forEach(new Volleys(battle)::burst);
  }

  /** Past a boss's par it pays nothing, or a fight could be farmed. */
  private void graze(Ship ship) {
    for (Bullet bullet : battle.bullets) {
      if (!bullet.grazed
          && ship.distanceTo(bullet.x, bullet.y) < bullet.kind.radius + GRAZE_REACH) {
        bullet.grazed = true;
        ship.grazes++;
        ship.fittings.grazed();
        ship.earn(
            battle.boss().filter(boss -> boss.quickBonus() == 0).isPresent() ? 0 : GRAZE_POINTS);
        battle.emit(BlasterEvent.GRAZED.at((ship.x + bullet.x) / 2, (ship.y + bullet.y) / 2));
      }
    }
  }

  void bomb(Ship ship) {
    battle.emit(BlasterEvent.BOMB_DROPPED.at(ship.x, ship.y));
    battle.ships.forEach(each -> each.spare(Ticks.of(1.5)));
    for (Enemy enemy : battle.enemies.stream().filter(Enemy::onScreen).toList()) {
      if (enemy instanceof Boss boss) {
        boss.parts().stream()
            .filter(Boss.Part::whole)
            .toList()
            .forEach(part -> damage(boss, part, BOMB_DAMAGE / 2, ship));
      }
      if (!(enemy instanceof Boss boss && boss.armoured())) {
        damage(enemy, BOMB_DAMAGE, ship);
      }
    }
    battle.bullets.clear();
  }

  private boolean shotEnds(Bullet shot) {
    if (shot.kind == BulletKind.SEEKER || shot.kind == BulletKind.MISSILE) {
      seek(shot);
    }
    if (shot.flyOut()) {
      return true;
    }
    for (Enemy enemy : battle.enemies) { // The box test spares most pairs the square roots.
      if (Math.abs(enemy.x - shot.x)
              < (enemy instanceof Boss boss ? boss.reach : enemy.kind.halfWidth())
                  + 3 * Boss.Part.RADIUS
          && enemy.onScreen()
          && !enemy.submerged()
          && strikes(shot, enemy)) {
        return shot.damage <= 0;
      }
    }
    return false;
  }

  /** Says whether the shot hit. It keeps what damage a kill has left over. */
  private boolean strikes(Bullet shot, Enemy enemy) {
    Ship ship = battle.ships.get(shot.player);
    boolean partAhead = false;
    if (enemy instanceof Boss boss) {
      for (Boss.Part part : boss.parts()) {
        if (part.whole()
            && Numbers.length(part.x() - shot.x, part.y() - shot.y)
                < Boss.Part.RADIUS + shot.kind.radius) {
          battle.emit(BlasterEvent.ENEMY_HIT.about(boss.kind, shot.x, shot.y, 0));
          damage(boss, part, shot.damage, ship);
          shot.damage = 0;
          return true;
        }
        partAhead |=
            part.whole()
                && part.y() < shot.y
                && Math.abs(part.x() - shot.x) < Boss.Part.RADIUS + shot.kind.radius;
      }
      // A shot passes over the body on its way to a part, and over armour.
      partAhead |= boss.armoured();
    }
    if (partAhead || enemy.gapTo(shot.x, shot.y) >= shot.kind.radius) {
      return false;
    }
    int dealt = enemy.shielded() ? 0 : Math.min(shot.damage, enemy.strength);
    shot.damage = dealt == 0 ? 0 : shot.damage - dealt;
    if (dealt < enemy.strength) {
      battle.emit(
          (dealt == 0
                  ? BlasterEvent.SHOT_BLOCKED
                  : enemy instanceof Boss ? BlasterEvent.BOSS_HIT : BlasterEvent.ENEMY_HIT)
              .about(enemy.kind, shot.x, shot.y, 0));
    }
    damage(enemy, dealt, ship);
    return true;
  }

  /** Only what is ahead of it counts, so that it never circles. */
  private void seek(Bullet shot) {
    double homing = shot.kind == BulletKind.MISSILE ? 0.15 : battle.rules.arms().armoury().homing();
    Enemy target = null;
    double least = 420;
    for (Enemy enemy : battle.enemies) {
      double distance = Math.abs(enemy.x - shot.x) + Math.abs(enemy.y - shot.y) / 2;
      if (distance < least && enemy.y < shot.y && enemy.onScreen()) {
        least = distance;
        target = enemy;
      }
    }
    Optional<Boss.Part> part =
        target instanceof Boss boss && boss.armoured() ? boss.nextTarget() : Optional.empty();
    if (part.isPresent()) {
      shot.seek(part.get().x(), part.get().y(), homing);
    } else if (target != null) {
      shot.seek(target.x, target.y, homing);
    }
  }

  private void touch(Ship ship, Enemy enemy) {
    if (ship.invincible()) {
      if (!(enemy instanceof Boss) || battle.rules.bosses().rammable()) {
        kill(enemy, ship);
      }
    } else if (enemy.kind != EnemyKind.CHASER) {
      battle.hurt(ship);
    } else if (!battle.atStunLimit()) {
      battle.enemies.remove(enemy);
      battle.tally.stuns++;
      battle.lives = Math.max(0, battle.lives - 1);
      ship.stun();
      battle.emit(BlasterEvent.STUNNED.at(enemy.x, enemy.y));
    }
  }

  private void damage(Boss boss, Boss.Part part, int amount, Ship ship) {
    part.strength = Math.max(0, part.strength - amount);
    part.hitAtAge = boss.age;
    if (!part.whole()) {
      ship.earn(Boss.Part.POINTS);
      battle.emit(
          BlasterEvent.PART_DESTROYED.about(boss.kind, part.x(), part.y(), Boss.Part.POINTS));
      boss.strength = Math.max(1, boss.strength - boss.fullStrength / 4 / boss.parts.size());
      if (!boss.isSetPiece() && boss.exposed() && !battle.rules.bosses().duels()) {
        battle.pickups.add(Pickup.falling(Power.valueOf(ship.weapon.name()), part.x(), part.y()));
      }
    }
  }

  private void damage(Enemy enemy, int amount, Ship ship) {
    enemy.strength -= amount;
    if (enemy.strength <= 0) {
      kill(enemy, ship);
    } else if (amount > 0 && enemy.sinceHit > 8) {
      enemy.sinceHit = 0;
    }
  }

  private void kill(Enemy enemy, Ship ship) {
    battle.enemies.remove(enemy);
    battle.tally.kills += enemy.minion ? 0 : 1;
    int points = enemy.minion ? 0 : enemy.kind.points() * battle.twist.killFactor;
    ship.earn(points);
    battle.emit(
        enemy instanceof Boss fallen
            ? BlasterEvent.BOSS_KILLED.at(enemy.x, enemy.y, points, fallen.look())
            : BlasterEvent.ENEMY_KILLED.about(enemy.kind, enemy.x, enemy.y, points));
    if (enemy.kind instanceof EnemyKind kind) {
      kind.remains().ifPresent(remains -> new Launches(battle).releaseRemains(remains, enemy));
    } else if (enemy instanceof Boss boss && battle.rules.bosses().duels()) {
      endDuel(boss, ship);
    }
    dropLoot(enemy);
    int bonus = battle.chain.killed(enemy);
    if (bonus > 0) {
      ship.earn(bonus);
      battle.tally.longestChain = Math.max(battle.tally.longestChain, battle.chain.length);
      battle.emit(BlasterEvent.FORMATION_CLEARED.about(enemy.kind, enemy.x, enemy.y, bonus));
      battle.twist.partingShots.forEach(
          shot -> new Launches(battle).fire(shot, enemy.x, Math.min(enemy.y, ship.y - 200)));
    }
  }

  private void endDuel(Boss boss, Ship ship) {
    battle.bullets.clear();
    battle.tally.quickBonus += boss.quickBonus();
    ship.earn(boss.quickBonus());
    if (boss.quickBonus() > 0) {
      battle.emit(BlasterEvent.QUICK_KILL.about(boss.kind, boss.x, boss.y, boss.quickBonus()));
    }
  }

  private void dropLoot(Enemy enemy) {
    if (enemy.cargo != null) {
      battle.ships.forEach(
          each ->
              battle.pickups.add(
                  Pickup.falling(
                      Objects.requireNonNull(enemy.cargo), enemy.x + 70 * each.player, enemy.y)));
    }
    int gems =
        enemy instanceof Boss
            ? battle.rules.bosses().gems()
            : enemy.kind == EnemyKind.DEPOT ? DEPOT_GEMS : enemy.kind.onGround() ? 1 : 0;
    for (int i = 0; i < gems && !enemy.minion; i++) {
      battle.pickups.add(
          Pickup.falling(Power.GEM, enemy.x + 26 * (i - (gems - 1) / 2.0), enemy.y + 18 * (i % 2)));
    }
  }
}
