package tricade.invaders.onslaught;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import tricade.content.shooter.Attack;
import tricade.content.shooter.Volley;
import tricade.core.Numbers;
import tricade.core.Ticks;
import tricade.core.World;
import tricade.invaders.InvadersEvent;
import tricade.invaders.Playfield;
import tricade.invaders.waves.AttackPattern;
import tricade.invaders.waves.BossLook;

/** The attack that a boss is signalling or making. */
record BossAttack(Boss boss, Attack<AttackPattern> attack) {
  private static final int RAIN_ROW = Boss.FRONT - 60;

  /** One tick of it. */
  void strike(Field field) {
    boolean beamBegins = false;
    for (Attack.Timed<AttackPattern> timed : attack.patterns(boss.exposed())) {
      beamBegins |=
          timed.pattern() instanceof AttackPattern.Beam beam
              && timed.timing().elapsed(boss.clock) == 0
              && !origins(beam.from()).isEmpty();
      timed.timing().volley(boss.clock).ifPresent(number -> fire(timed.pattern(), number, field));
    }
    if (beamBegins) {
      field.emit(InvadersEvent.BEAM_FIRED.at(boss.x, Boss.FRONT));
    }
    beams().stream().filter(Boss.Beam::burning).forEach(beam -> field.burn(beam.x()));
  }

  /** Those that burn, and those that are yet to. */
  List<Boss.Beam> beams() {
    int elapsed = boss.stance == Boss.Stance.ATTACKING ? boss.clock : 0;
    List<Boss.Beam> beams = new ArrayList<>();
    for (Attack.Timed<AttackPattern> timed : attack.patterns(boss.exposed())) {
      if (timed.pattern() instanceof AttackPattern.Beam beam && timed.timing().pending(elapsed)) {
        for (double x : origins(beam.from())) {
          new Volley(beam.count(), 0, beam.gap())
              .offsets(0)
              .forEach(
                  offset -> beams.add(new Boss.Beam(x + offset, timed.timing().covers(elapsed))));
        }
      }
    }
    return beams;
  }

  private void fire(AttackPattern pattern, int number, Field field) {
    if (pattern instanceof AttackPattern.Shoot shoot) {
      origins(shoot.from()).forEach(x -> shoot(shoot, x, number, field));
    } else if (pattern instanceof AttackPattern.Rain rain) {
      int first = Playfield.LEFT + Math.floorMod(rain.x() + number * rain.shift(), rain.gap());
      for (int x = first; x < Playfield.RIGHT; x += rain.gap()) {
        field.fire(x, RAIN_ROW, 0, rain.speed());
      }
    } else if (pattern instanceof AttackPattern.Summon summon) {
      int offset = summon.x() + number * summon.shift();
      field.sendDiver(summon.kind(), Numbers.clamp(boss.x + offset, 0, World.WIDTH), Boss.FRONT);
    }
  }

  private void shoot(AttackPattern.Shoot shoot, double x, int number, Field field) {
    double aim =
        switch (shoot.aim()) {
          case MARK -> (boss.mark - x) / (Playfield.PLAYER_Y - Boss.FRONT);
          case SHIP -> Field.leanTo(x, Boss.FRONT, field.pickFighter());
          case DOWN -> 0;
        };
    double slant = shoot.slant().after(boss.clock * Ticks.SECONDS);
    shoot
        .volley()
        .offsets(number)
        .forEach(offset -> field.fire(x, Boss.FRONT, aim + (slant + offset) / 100, shoot.speed()));
  }

  private List<Double> origins(AttackPattern.Origin from) {
    return from == AttackPattern.Origin.CORE
        ? List.of(boss.x)
        : IntStream.range(0, BossLook.PIECES).filter(boss::has).mapToObj(boss::pieceX).toList();
  }
}
