package tricade.blaster;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import tricade.blaster.stage.AttackPattern;
import tricade.content.shooter.Attack;
import tricade.content.shooter.Timing;
import tricade.core.Ticks;

/** The attack that a boss is signalling or making. */
record BossAttack(Boss boss, Attack<AttackPattern> attack) {
  static final int BEAM_HALF_WIDTH = 22;

  /** Volleys that come faster than this have the lighter sound. */
  private static final int RAPID_TICKS = 15;

  /** One tick of it. */
  void strike(Battle battle) {
    Set<BlasterEvent> sounds = EnumSet.noneOf(BlasterEvent.class);
    for (Attack.Timed<AttackPattern> timed : attack.patterns(boss.exposed())) {
      Timing timing = timed.timing();
      if (!timing.covers(boss.clock)) {
        continue;
      }
      if (timed.pattern() instanceof AttackPattern.Lunge lunge) {
        lunge(lunge, timing);
      } else if (timed.pattern() instanceof AttackPattern.Beam beam) {
        burn(boss.x + beam.x(), timing.elapsed(boss.clock) == 0, battle);
      } else {
        timing
            .volley(boss.clock)
            .ifPresent(
                number -> {
                  new Launches(battle)
                      .fire(
                          timed.pattern(),
                          new Launches.Source(boss.x, boss.y, boss.muzzleY()),
                          number,
                          timing.elapsed(boss.clock));
                  sounds.add(
                      timing.every() > 0 && timing.every() < RAPID_TICKS
                          ? BlasterEvent.ENEMY_FIRED
                          : BlasterEvent.BOSS_FIRED);
                });
      }
    }
    sounds.forEach(sound -> battle.emit(sound.at(boss.x, boss.muzzleY())));
  }

  /** Those that burn, and those that are yet to. */
  List<Boss.Beam> beams() {
    List<Boss.Beam> beams = new ArrayList<>();
    for (Attack.Timed<AttackPattern> timed : toCome()) {
      if (timed.pattern() instanceof AttackPattern.Beam beam) {
        beams.add(new Boss.Beam(boss.x + beam.x(), timed.timing().covers(elapsed())));
      }
    }
    return beams;
  }

  boolean lunges() {
    return toCome().stream().anyMatch(timed -> timed.pattern() instanceof AttackPattern.Lunge);
  }

  private List<Attack.Timed<AttackPattern>> toCome() {
    return attack.patterns(boss.exposed()).stream()
        .filter(timed -> timed.timing().pending(elapsed()))
        .toList();
  }

  private int elapsed() {
    return boss.stance == Boss.Stance.ATTACKING ? boss.clock : 0;
  }

  /** Out for half of its time, and back for the rest. */
  private void lunge(AttackPattern.Lunge lunge, Timing timing) {
    int end = timing.until() == 0 ? attack.ticks() : Math.min(timing.until(), attack.ticks());
    boolean out = boss.clock <= (timing.delay() + end) / 2;
    boss.headFor(
        out ? boss.markX : boss.x,
        out ? boss.markY : boss.design.homeY(),
        lunge.speed() / Ticks.PER_SECOND);
  }

  private void burn(double x, boolean begins, Battle battle) {
    if (begins) {
      battle.emit(BlasterEvent.BOSS_BEAM.at(x, boss.muzzleY()));
    }
    for (Ship ship : battle.ships) {
      if (ship.y > boss.y && Math.abs(ship.x - x) < BEAM_HALF_WIDTH + ship.radius()) {
        battle.hurt(ship);
      }
    }
  }
}
