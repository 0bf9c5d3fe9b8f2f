package tricade.invaders.onslaught;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalInt;
import tricade.core.Numbers;
import tricade.core.World;
import tricade.invaders.InvadersEvent;
import tricade.invaders.Playfield;
import tricade.invaders.waves.AlienKind;
import tricade.invaders.waves.BossLook;
import tricade.invaders.waves.ShotKind;

/** What the fighters' fire does to aliens and to a boss. */
record Hits(Field field) {

  private static final int NOVA_DAMAGE = 5;
  private static final int FLAK_REACH = 16;
  private static final int BONUS_POINTS = 100;
  private static final double REFLECTED_SPEED = 180;
  private static final int REFLECTIONS_APART = 220;

  /** Says whether the shot is spent. */
  boolean strike(Bolt shot) {
    return hitsShot(shot) || hitsAlien(shot) || hitsShell(shot) || hitsBoss(shot);
  }

  /**
   * Clears the field of shots, and burns all that is in a wide lane ahead. Its kills charge no
   * other.
   */
  void nova(Fighter fighter) {
    field.emit(InvadersEvent.NOVA.at(fighter.x, Playfield.PLAYER_Y));
    field.enemyShots.clear();
    field.aliens.stream()
        .filter(alien -> alien.inReach() && Math.abs(alien.x - fighter.x) < Field.NOVA_REACH)
        .toList()
        .forEach(alien -> damage(alien, NOVA_DAMAGE, fighter));
    field
        .boss()
        .filter(boss -> boss.stance != Boss.Stance.ARRIVING)
        .ifPresent(
            boss ->
                boss.body()
                    .targets()
                    .filter(
                        target ->
                            target.open() && Math.abs(target.x() - fighter.x) < Field.NOVA_REACH)
                    .toList()
                    .forEach(target -> damage(boss, target, 2 * NOVA_DAMAGE, fighter)));
    fighter.charge = 0;
  }

  /**
   * Moves a boss's shells. One that was shot back breaks on the nearest piece, or else on the core.
   */
  void moveShells(Boss boss) {
    List<Shell> flying = new ArrayList<>();
    for (Shell shell : boss.shells) {
      BossBody.Target target =
          boss.body().pieces().stream()
              .min(Comparator.comparingDouble(piece -> Math.abs(piece.x() - shell.x())))
              .orElse(boss.body().core());
      Shell next = shell.next(target.x(), target.y());
      if (next.returnedBy().isPresent()
          && Numbers.length(next.x() - target.x(), next.y() - target.y()) < Shell.RADIUS
          && field.boss != null) {
        field.emit(InvadersEvent.BLAST.at(next.x(), next.y()));
        damage(boss, target, Shell.DAMAGE, field.fighters.get(next.returnedBy().getAsInt()));
      } else if (next.y() < World.HEIGHT + 60) {
        flying.add(next);
      }
    }
    boss.shells.clear();
    boss.shells.addAll(flying);
  }

  private boolean hitsShot(Bolt shot) {
    boolean hits =
        field.fighters.get(shot.player).has(Refit.FLAK)
            && field.enemyShots.removeIf(
                other ->
                    Math.abs(other.x - shot.x) < FLAK_REACH
                        && Math.abs(other.y - shot.y) < FLAK_REACH);
    if (hits) {
      countHit(shot);
      field.emit(InvadersEvent.SHOTS_COLLIDED.at(shot.x, shot.y));
    }
    return hits;
  }

  private boolean hitsShell(Bolt shot) {
    List<Shell> shells = field.boss().map(boss -> boss.shells).orElse(List.of());
    for (int i = 0; i < shells.size(); i++) {
      Shell shell = shells.get(i);
      if (shell.returnedBy().isEmpty()
          && Numbers.length(shell.x() - shot.x, shell.y() - shot.y) < Shell.RADIUS + Bolt.RADIUS) {
        countHit(shot);
        shells.set(i, new Shell(shell.x(), shell.y(), OptionalInt.of(shot.player)));
        field.emit(InvadersEvent.SHOTS_COLLIDED.at(shot.x, shot.y));
        return true;
      }
    }
    return false;
  }

  private boolean hitsAlien(Bolt shot) {
    Alien alien =
        field.aliens.stream()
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
    Fighter fighter = field.fighters.get(shot.player);
    if (shot.weapon == Weapon.BURST) {
      field.emit(InvadersEvent.BLAST.at(shot.x, shot.y));
      field.aliens.stream()
          .filter(
              each ->
                  each.inReach()
                      && Numbers.length(each.x - shot.x, each.y - shot.y) < Weapon.BURST_RADIUS)
          .toList()
          .forEach(each -> damage(each, 2, fighter));
      return true;
    }
    damage(alien, shot.weapon == Weapon.LANCE ? alien.strength : 1, fighter);
    return shot.weapon != Weapon.LANCE && !(alien.strength <= 0 && fighter.has(Refit.PIERCING));
  }

  private void damage(Alien alien, int amount, Fighter fighter) {
    alien.strength -= amount;
    if (alien.strength > 0) {
      field.emit(InvadersEvent.SHIELD_HIT.at(alien.x, alien.y, alien.strength, alien.kind));
      return;
    }
    field.aliens.remove(alien);
    boolean passing = alien.state == Alien.State.PASSING;
    // A boss sends them without end, so points for them could be farmed.
    boolean minion = field.rules.growth() && field.boss != null;
    int points =
        minion
            ? 0
            : passing
                ? BONUS_POINTS
                : alien.kind.points
                    * (alien.state != Alien.State.DIVING ? 1 : field.twist.diverFactor);
    fighter.earn(points);
    field.emit(InvadersEvent.INVADER_KILLED.at(alien.x, alien.y, points, alien.kind.species()));
    if (field.rules.growth() && fighter.addCharge()) {
      field.emit(InvadersEvent.NOVA_CHARGED.at(fighter.x, Playfield.PLAYER_Y));
    }
    if (alien.kind == AlienKind.JELLY && !passing) {
      field.sendDiver(AlienKind.SPAWN, alien.x - 26, alien.y);
      field.sendDiver(AlienKind.SPAWN, alien.x + 26, alien.y);
    }
    if (fighter.extendRun(alien.kind, field.runLength())) {
      int bonus = minion ? 0 : 10 * alien.kind.points;
      fighter.earn(bonus);
      field.prizes.add(
          new Prize(Weapon.wonFrom(alien.kind), Fighter.ACROSS.clamp(alien.x), alien.y));
      field.emit(
          InvadersEvent.PRIZE_DROPPED.at(alien.x, alien.y, bonus, Weapon.wonFrom(alien.kind)));
    }
  }

  private boolean hitsBoss(Bolt shot) {
    Boss boss = field.boss;
    BossBody.Target target =
        boss == null || boss.stance == Boss.Stance.ARRIVING
            ? null
            : boss.body().struckAt(shot.x, shot.y).orElse(null);
    if (boss == null || target == null) {
      return false;
    }
    if (target.open()) {
      countHit(shot);
      damage(
          boss,
          target,
          shot.weapon == Weapon.LANCE || shot.weapon == Weapon.BURST ? 2 : 1,
          field.fighters.get(shot.player));
    } else {
      field.emit(InvadersEvent.SHIELD_HIT.at(shot.x, shot.y, 1, boss.look()));
      // One at a time, or held fire would come back as a wall.
      if (boss.look().plan == BossLook.Plan.MIRRORS
          && target.piece().isPresent()
          && field.enemyShots.stream()
              .noneMatch(
                  other -> other.kind == ShotKind.EMBER && other.y < shot.y + REFLECTIONS_APART)) {
        field.fire(shot.x, shot.y, 0, REFLECTED_SPEED, ShotKind.EMBER);
      }
    }
    return true;
  }

  private void damage(Boss boss, BossBody.Target target, int amount, Fighter fighter) {
    double front = boss.body().front(target);
    if (target.piece().isPresent()) {
      int piece = target.piece().getAsInt();
      boss.pieces.set(piece, Math.max(0, boss.pieces.get(piece) - amount));
      fighter.earn(boss.has(piece) ? 0 : Field.PIECE_POINTS);
      field.emit(
          (boss.has(piece) ? InvadersEvent.BOSS_HIT : InvadersEvent.PIECE_DESTROYED)
              .at(target.x(), front, piece + 1, boss.look()));
      return;
    }
    boss.core -= amount;
    if (boss.core > 0) {
      field.emit(InvadersEvent.BOSS_HIT.at(target.x(), front, 0, boss.look()));
    } else {
      int points = boss.design.body().points();
      fighter.earn(points);
      field.boss = null;
      field.emit(InvadersEvent.BOSS_KILLED.at(target.x(), front, points, boss.look()));
    }
  }

  private void countHit(Bolt shot) {
    if (shot.weapon == Weapon.BOLT) {
      field.tally.hits++;
      field.figures.noteHit();
    }
  }
}
