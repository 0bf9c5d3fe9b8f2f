package tricade.invaders.onslaught;

import java.util.Comparator;
import java.util.List;
import tricade.core.Snapshot;
import tricade.core.Ticks;
import tricade.core.World;
import tricade.invaders.InvadersEvent;
import tricade.invaders.waves.AlienKind;
import tricade.invaders.waves.Group;
import tricade.invaders.waves.Hazard;
import tricade.invaders.waves.ShotKind;
import tricade.invaders.waves.Wave;

/** One wave in play: sends its sets one after another, and chooses who dives and who fires. */
final class Assault {
  private static final int LEAD_IN = Ticks.of(1.6);
  private static final int PAUSE_BETWEEN_SETS = Ticks.of(0.5);

  /** So few left dive three times as often, so that a set never drags. */
  private static final int LAST_FEW = 5;

  private static final int LOWEST_GUNNER = 420;

  private static final int PERFECT_POINTS = 3000;

  private final transient Wave wave;
  private final transient Hazard hazard;

  /** The set that is on the field; -1 before the first. */
  private int set = -1;

  private int clock;
  private int untilNext = LEAD_IN;
  private int untilDive;
  private int untilShot;
  private int untilStare;

  private boolean inBonus;

  /** How many of a bonus round have got away. */
  private int missed;

  Assault(Wave wave, Hazard hazard) {
    this.wave = wave;
    this.hazard = hazard;
  }

  Ground ground() {
    return wave.hasBoss() ? Ground.HARMLESS : new Ground(hazard, clock);
  }

  void tick(Field field) {
    clock++;
    if (inBonus && field.aliens.isEmpty()) {
      endBonus(field);
    }
    if (field.aliens.isEmpty() && set + 1 < wave.sets().size() && --untilNext <= 0) {
      sendNextSet(field);
    }
    field.ground = ground();
    int before = field.aliens.size();
    field.aliens.removeIf(alien -> alien.tick(groups(), clock, field.curves, field.pace));
    missed += before - field.aliens.size();
    List<Alien> holding =
        field.aliens.stream().filter(alien -> alien.state == Alien.State.HOLDING).toList();
    if (!holding.isEmpty()) {
      chooseDiver(field, holding);
      chooseGunner(field, holding);
      chooseGazer(field, holding);
    }
    for (Alien alien : field.aliens) {
      if (alien.state == Alien.State.DIVING
          && alien.kind == AlienKind.HORNET
          && alien.y - alien.dy < LOWEST_GUNNER
          && alien.y >= LOWEST_GUNNER) {
        field.fireAt(alien.x, alien.y, field.pickFighter());
      } else if (alien.state == Alien.State.BEAMING && alien.clock == Alien.STARE_TICKS) {
        field.emit(InvadersEvent.BEAM_FIRED.at(alien.x, alien.y));
      }
    }
  }

  boolean finished(Field field) {
    return wave.hasBoss()
        ? field.boss == null
        : set + 1 == wave.sets().size() && field.aliens.isEmpty() && !inBonus;
  }

  int set() {
    return Math.max(0, set);
  }

  void skipLeadIn() {
    untilNext = 1;
  }

  List<Group> groups() {
    return set < 0 ? List.of() : wave.sets().get(set);
  }

  private void sendNextSet(Field field) {
    set++;
    untilNext = PAUSE_BETWEEN_SETS;
    untilDive = wave.diveTicks();
    untilShot = Ticks.PER_SECOND;
    untilStare = Ticks.PER_SECOND;
    missed = 0;
    inBonus =
        wave.bonusSets().contains(set)
            && groups().stream().anyMatch(group -> group.on().has(field.rules.difficulty()));
    if (inBonus) {
      field.emit(InvadersEvent.BONUS_STARTED.at(World.WIDTH / 2.0, Boss.Y));
    }
    for (int group = 0; group < groups().size(); group++) {
      for (int member = 0;
          member < groups().get(group).count()
              && groups().get(group).on().has(field.rules.difficulty());
          member++) {
        Alien alien = Alien.of(groups().get(group), group, member, field.curves);
        alien.strength = inBonus ? 1 : alien.strength + field.twist.extraStrength;
        alien.state = inBonus ? Alien.State.PASSING : alien.state;
        field.aliens.add(alien);
      }
    }
  }

  private void endBonus(Field field) {
    inBonus = false;
    int points = missed == 0 ? PERFECT_POINTS : 0;
    field.fighters.forEach(fighter -> fighter.earn(points / field.fighters.size()));
    field.emit(InvadersEvent.BONUS_ENDED.at(World.WIDTH / 2.0, World.HEIGHT / 2.0, points));
  }

  /** Of two picked at random a hornet goes first, with a neighbour as its wingman. */
  private void chooseDiver(Field field, List<Alien> holding) {
    untilDive -= (field.aliens.size() <= LAST_FEW ? 3 : 1) * field.twist.diveRate;
    if (untilDive > 0) {
      return;
    }
    untilDive = wave.diveTicks();
    Alien first = field.rng.pick(holding);
    Alien leader = first.kind == AlienKind.HORNET ? first : field.rng.pick(holding);
    double target = field.pickFighter().x;
    int pattern = field.rng.below(3);
    for (Alien alien : holding) {
      if (alien.kind != AlienKind.GAZER
          && alien.group == leader.group
          && (alien.member == leader.member || alien.member == leader.member + 1)) {
        alien.diveAt(
            target + (alien.member - leader.member) * Math.copySign(70, alien.x - leader.x),
            pattern);
        field.emit(InvadersEvent.DIVE_STARTED.at(alien.x, alien.y));
      }
    }
  }

  private void chooseGunner(Field field, List<Alien> holding) {
    if (--untilShot > 0) {
      return;
    }
    untilShot =
        (int)
            (wave.diveTicks()
                * field.rng.between(0.15, 0.35)
                / field.twist.fireRate
                / field.rules.pressure().fireRate());
    Alien gunner = field.rng.pick(holding);
    // A shot from close by could not be dodged.
    if (gunner.y > LOWEST_GUNNER) {
      return;
    }
    if (gunner.kind == AlienKind.SQUID || gunner.kind == AlienKind.HORNET) {
      field.fireAt(gunner.x, gunner.y, field.pickFighter());
    } else {
      field.fire(gunner.x, gunner.y, 0, Field.SHOT_SPEED, ShotKind.EMBER);
    }
  }

  private void chooseGazer(Field field, List<Alien> holding) {
    if (--untilStare > 0) {
      return;
    }
    untilStare = Ticks.of(1.7);
    double target = field.pickFighter().x;
    holding.stream()
        .filter(alien -> alien.kind == AlienKind.GAZER && alien.state == Alien.State.HOLDING)
        .min(Comparator.comparingDouble(alien -> Math.abs(alien.x - target)))
        .ifPresent(
            gazer -> {
              gazer.stare();
              field.emit(InvadersEvent.BEAM_SIGNALLED.at(gazer.x, gazer.y));
            });
  }

  Snapshot snapshot() {
    return Snapshot.builder()
        .put("set", set)
        .put("clock", clock)
        .put("until_next", untilNext)
        .put("until_dive", untilDive)
        .put("until_shot", untilShot)
        .put("until_stare", untilStare)
        .put("in_bonus", inBonus)
        .put("missed", missed)
        .build();
  }

  void restore(Snapshot saved) {
    set = saved.whole("set", -1, wave.sets().size() - 1);
    clock = saved.counter("clock");
    untilNext = saved.whole("until_next");
    untilDive = saved.whole("until_dive");
    untilShot = saved.whole("until_shot");
    untilStare = saved.whole("until_stare");
    inBonus = saved.has("in_bonus") && saved.flag("in_bonus");
    missed = saved.has("missed") ? saved.counter("missed") : 0;
  }
}
