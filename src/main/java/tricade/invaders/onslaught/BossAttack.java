package tricade.invaders.onslaught;

import java.util.ArrayList;
import java.util.List;
import tricade.content.shooter.Attack;
import tricade.content.shooter.Volley;
import tricade.core.Numbers;
import tricade.core.Ticks;
import tricade.core.World;
import tricade.invaders.InvadersEvent;
import tricade.invaders.Playfield;
import tricade.invaders.waves.AttackPattern;

/** The attack that a boss is signalling or making. */
record BossAttack(Boss boss, Attack<AttackPattern> attack) {
  private static final int RAIN_ROW = Boss.FRONT - 60;

  /** One tick of it. */
  void strike(Field field) {
    boolean beamBegins = false;
    for (Attack.Timed<AttackPattern> timed : attack.patterns(boss.exposed(), boss.difficulty)) {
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
    for (Attack.Timed<AttackPattern> timed : attack.patterns(boss.exposed(), boss.difficulty)) {
      if (timed.pattern() instanceof AttackPattern.Beam beam && timed.timing().pending(elapsed)) {
        for (BossBody.Target origin : origins(beam.from())) {
          new Volley(beam.count(), 0, beam.gap())
              .offsets(0)
              .forEach(
                  offset ->
                      beams.add(
                          new Boss.Beam(origin.x() + offset, timed.timing().covers(elapsed))));
        }
      }
    }
    return beams;
  }

  private void fire(AttackPattern pattern, int number, Field field) {
    if (pattern instanceof AttackPattern.Shoot shoot) {
      origins(shoot.from())
          .forEach(origin -> shoot(shoot, origin.x(), boss.body().front(origin), number, field));
    } else if (pattern instanceof AttackPattern.Rain rain) {
      int first = Playfield.LEFT + Math.floorMod(rain.x() + number * rain.shift(), rain.gap());
      for (int x = first; x < Playfield.RIGHT; x += rain.gap()) {
        field.fire(x, RAIN_ROW, 0, rain.speed(), boss.look().shot);
      }
    } else if (pattern instanceof AttackPattern.Summon summon) {
      int offset = summon.x() + number * summon.shift();
      field.sendDiver(summon.kind(), Numbers.clamp(boss.x + offset, 0, World.WIDTH), Boss.FRONT);
    }
  }

  private void shoot(AttackPattern.Shoot shoot, double x, double y, int number, Field field) {
    double aim =
        switch (shoot.aim()) {
          case MARK -> (boss.mark - x) / (Playfield.PLAYER_Y - y);
          case SHIP -> Field.leanTo(x, y, field.pickFighter());
          case DOWN -> 0;
        };
    double slant = shoot.slant().after(boss.clock * Ticks.SECONDS);
    shoot
        .volley()
        .offsets(number)
        .forEach(
            offset ->
                field.fire(x, y, aim + (slant + offset) / 100, shoot.speed(), boss.look().shot));
  }

  private List<BossBody.Target> origins(AttackPattern.Origin from) {
    return from == AttackPattern.Origin.CORE ? List.of(boss.body().core()) : boss.body().pieces();
  }
}
