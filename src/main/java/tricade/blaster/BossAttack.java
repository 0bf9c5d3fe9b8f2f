package tricade.blaster;

import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import tricade.blaster.stage.AttackPattern;
import tricade.content.shooter.Attack;
import tricade.content.shooter.Timing;
import tricade.core.Ticks;
import tricade.core.World;

/** The attack that a boss is signalling or making. */
record BossAttack(Boss boss, Attack<AttackPattern> attack) {
  /** Volleys that come faster than this have the lighter sound. */
  private static final int RAPID_TICKS = 15;

  /** One tick of it. */
  void strike(Battle battle) {
    Set<BlasterEvent> sounds = EnumSet.noneOf(BlasterEvent.class);
    for (Attack.Timed<AttackPattern> timed : patterns()) {
      Timing timing = timed.timing();
      if (!timing.covers(boss.clock)) {
        continue;
      }
      boolean begins = timing.elapsed(boss.clock) == 0;
      if (timed.pattern() instanceof AttackPattern.Lunge lunge) {
        lunge(lunge, timing);
      } else if (timed.pattern() instanceof AttackPattern.Beam pattern) {
        for (Beam beam : beams(pattern, timing)) {
          if (begins) {
            battle.emit(BlasterEvent.BOSS_BEAM.at(beam.x(), boss.muzzleY()));
          }
          beam.burn(battle);
        }
      } else if (timed.pattern() instanceof AttackPattern.Floor floor) {
        if (begins) {
          sounds.add(BlasterEvent.BOSS_BEAM);
        }
        battle.ships.stream()
            .filter(ship -> ship.y > World.HEIGHT - floor.height())
            .forEach(battle::hurt);
      } else if (timing.volley(boss.clock).isPresent()) {
        new Launches(battle)
            .fire(
                timed.pattern(),
                Launches.Source.of(boss),
                timing.volley(boss.clock).getAsInt(),
                timing.elapsed(boss.clock));
        sounds.add(
            timing.every() > 0 && timing.every() < RAPID_TICKS
                ? BlasterEvent.ENEMY_FIRED
                : BlasterEvent.BOSS_FIRED);
      }
    }
    sounds.forEach(sound -> battle.emit(sound.at(boss.x, boss.muzzleY())));
  }

  /** Those that burn, and those that are yet to. */
  List<Beam> beams() {
    return toCome()
        .flatMap(
            timed ->
                timed.pattern() instanceof AttackPattern.Beam beam
                    ? beams(beam, timed.timing()).stream()
                    : Stream.empty())
        .toList();
  }

  /** The highest that burns, or else the highest that is yet to. */
  Optional<Boss.Floor> floor() {
    return toCome()
        .flatMap(
            timed ->
                timed.pattern() instanceof AttackPattern.Floor floor
                    ? Stream.of(
                        new Boss.Floor(
                            World.HEIGHT - floor.height(), timed.timing().covers(elapsed())))
                    : Stream.empty())
        .min(
            Comparator.comparing((Boss.Floor floor) -> !floor.burning())
                .thenComparingInt(Boss.Floor::top));
  }

  /** The edges from which walls have yet to begin coming. */
  List<AttackPattern.Edge> threatenedEdges() {
    return toCome()
        .flatMap(
            timed ->
                timed.pattern() instanceof AttackPattern.Wall wall
                        && elapsed() <= timed.timing().delay()
                    ? Stream.of(wall.edge())
                    : Stream.empty())
        .toList();
  }

  boolean lunges() {
    return toCome().anyMatch(timed -> timed.pattern() instanceof AttackPattern.Lunge);
  }

  private List<Beam> beams(AttackPattern.Beam beam, Timing timing) {
    double dx = beam.sweep() * Ticks.SECONDS;
    return Launches.Source.of(boss).places(beam.origin()).stream()
        .map(
            from ->
                new Beam(
                    from.x() + dx * Math.max(0, timing.elapsed(elapsed())),
                    from.y(),
                    dx,
                    timing.covers(elapsed())))
        .toList();
  }

  private List<Attack.Timed<AttackPattern>> patterns() {
    return attack.patterns(boss.exposed(), boss.difficulty);
  }

  private Stream<Attack.Timed<AttackPattern>> toCome() {
    return patterns().stream().filter(timed -> timed.timing().pending(elapsed()));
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
        out ? boss.markY : boss.move().homeY(),
        lunge.speed() / Ticks.PER_SECOND);
  }
}
