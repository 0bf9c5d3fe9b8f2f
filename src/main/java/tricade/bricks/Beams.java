package tricade.bricks;

import java.util.ArrayList;
import java.util.Arrays;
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
    if (trigger && round.effects.has(Capsule.LASER)) {
      fire(RELOAD_TICKS, round.paddle.left() + MUZZLE_INSET, round.paddle.right() - MUZZLE_INSET);
    } else if (trigger && round.effects.has(Capsule.GUN)) {
      fire(RELOAD_TICKS / 2, round.paddle.x);
    }
    flying.replaceAll(beam -> new Beam(beam.x(), beam.y() - STEP));
    flying.removeIf(this::strikes);
  }

  private void fire(int reloadTicks, double... muzzles) {
    if (flying.size() + muzzles.length <= MOST) {
      Arrays.stream(muzzles).forEach(x -> flying.add(new Beam(x, Paddle.Y)));
      reload = reloadTicks;
      round.emit(BricksEvent.LASER_FIRED.at(round.paddle.x, Paddle.Y));
    }
  }

  private boolean strikes(Beam beam) {
    if (round.idol != null && round.idol.gapTo(new Ball(beam.x(), beam.y(), 0)) < 0) {
      return true;
    }
    Block block = round.wall.under(beam.x(), beam.y(), 1, STEP / 2);
    if (block != null) {
      round.demolition.hit(block);
      return true;
    }
    return round.enemies.shootAt(beam.x(), beam.y()) || beam.y() < Field.CEILING + STEP / 2;
  }
}
