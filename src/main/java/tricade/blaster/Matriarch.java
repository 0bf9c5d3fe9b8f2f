package tricade.blaster;

import java.util.List;
import tricade.core.Bounds;
import tricade.core.Snapshot;
import tricade.core.World;

/** The chasers' mother. She flies figures of eight and spits; when hurt, she whirls and lunges. */
final class Matriarch extends Boss {
  private static final int MOUTH = 48;
  private static final int LUNGE_OUT_TICKS = 50;

  private double course;

  Matriarch() {
    super(Kind.MATRIARCH);
  }

  @Override
  List<List<Attack>> phases() {
    return List.of(List.of(Attack.FAN), List.of(Attack.SPIRAL, Attack.LUNGE, Attack.FAN));
  }

  @Override
  void roam(MissionRun run) {
    course += 0.014 * run.pace();
    headFor(
        World.WIDTH / 2.0 + 360 * StrictMath.sin(course),
        HOME_Y + 44 * StrictMath.sin(2 * course),
        6);
  }

  @Override
  void strike(MissionRun run) {
    if (attack == Attack.LUNGE) {
      boolean out = clock <= LUNGE_OUT_TICKS;
      headFor(out ? markX : x, out ? markY : HOME_Y, 11);
    } else if (attack == Attack.SPIRAL && clock % 7 == 1) {
      for (int arm = 0; arm < 4; arm++) {
        run.fire(Bullet.Kind.SHARD, x, y, clock * 2.3 + arm * 90, 200);
      }
      run.emit(BlasterEvent.ENEMY_FIRED.at(x, y));
    } else if (attack == Attack.FAN && clock % 22 == 1) {
      int count = 5 - clock / 22 % 2;
      for (int i = 0; i < count; i++) {
        run.fire(
            Bullet.Kind.ORB,
            x,
            y + MOUTH,
            run.angleToShip(x, y + MOUTH) + (i - (count - 1) / 2.0) * 17,
            260);
      }
      run.emit(BlasterEvent.BOSS_FIRED.at(x, y + MOUTH));
    }
  }

  @Override
  void saveOwn(Snapshot.Builder saved) {
    super.saveOwn(saved);
    saved.put("course", course);
  }

  @Override
  void restoreOwn(Snapshot saved) {
    super.restoreOwn(saved);
    course = saved.number("course", Bounds.NOT_NEGATIVE);
  }
}
