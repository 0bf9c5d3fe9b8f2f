package tricade.bricks;

import java.util.ArrayList;
import java.util.List;
import tricade.core.Controls;
import tricade.core.Ticks;
import tricade.level.Capsule;

/** The paddle's laser. */
final class Beams {
  private static final double STEP = 15;
  private static final int RELOAD_TICKS = Ticks.of(0.3);
  private static final int MOST = 4;
  private static final int MUZZLE_INSET = 10;

  final List<Beam> flying = new ArrayList<>();
  int reload;
  private final Round round;

  Beams(Round round) {
    this.round = round;
  }

  void tick(Controls controls) {
    reload = Math.max(0, reload - 1);
    boolean trigger = controls.firePressed() || (controls.fireHeld() && reload == 0);
    if (trigger && round.effects.has(Capsule.LASER) && flying.size() + 2 <= MOST) {
      flying.add(new Beam(round.paddle.left() + MUZZLE_INSET, Paddle.Y));
      flying.add(new Beam(round.paddle.right() - MUZZLE_INSET, Paddle.Y));
      reload = RELOAD_TICKS;
      round.emit(BricksEvent.LASER_FIRED.at(round.paddle.x, Paddle.Y));
    }
    flying.replaceAll(beam -> new Beam(beam.x(), beam.y() - STEP));
    flying.removeIf(this::strikes);
  }

  private boolean strikes(Beam beam) {
    Block block = round.wall.under(beam.x(), beam.y(), 1, STEP / 2);
    if (block != null) {
      round.demolition.hit(block);
      return true;
    }
    return round.enemies.shootAt(beam.x(), beam.y()) || beam.y() < Field.CEILING + STEP / 2;
  }
}
