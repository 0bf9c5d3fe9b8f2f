package tricade.bricks;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import tricade.bricks.level.Modifiers;
import tricade.core.Controls;
import tricade.core.Event;
import tricade.core.Snapshot;
import tricade.core.Ticks;

/** The paddle's laser. */
final class Beams {
  private static final double STEP = 15;
  private static final int RELOAD_TICKS = Ticks.of(0.3);
  private static final int MOST = 4;
  private static final int MUZZLE_INSET = 10;

  final List<Point> flying = new ArrayList<>();
  private int reload;
  private final Wall wall;
  private final Paddles paddles;
  private final Enemies enemies;
  private final @Nullable Boss boss;
  private final BrickDamage damage;
  private final Consumer<Event> events;

  Beams(
      Wall wall,
      Paddles paddles,
      Enemies enemies,
      @Nullable Boss boss,
      BrickDamage damage,
      Consumer<Event> events) {
    this.wall = wall;
    this.paddles = paddles;
    this.enemies = enemies;
    this.boss = boss;
    this.damage = damage;
    this.events = events;
  }

  void tick(List<Controls> players, Modifiers.Weapon weapon) {
    reload = Math.max(0, reload - 1);
    boolean loaded = reload == 0;
    for (Paddle paddle : paddles.all) {
      Controls controls = players.get(paddle.player);
      boolean trigger = controls.firePressed() || (controls.fireHeld() && loaded);
      if (trigger && weapon == Modifiers.Weapon.TWIN_BEAMS) {
        fire(paddle, RELOAD_TICKS, paddle.left() + MUZZLE_INSET, paddle.right() - MUZZLE_INSET);
      } else if (trigger && weapon == Modifiers.Weapon.RAPID_BEAM) {
        fire(paddle, RELOAD_TICKS / 2, paddle.x);
      }
    }
    flying.replaceAll(beam -> new Point(beam.x(), beam.y() - STEP));
    flying.removeIf(this::strikes);
  }

  Snapshot snapshot() {
    return Snapshot.builder()
        .putAll("flying", flying, Point::snapshot)
        .put("reload", reload)
        .build();
  }

  void restore(Snapshot saved) {
    flying.addAll(saved.list("flying", Point::restore));
    reload = saved.count("reload");
  }

  private void fire(Paddle paddle, int reloadTicks, double... muzzles) {
    if (flying.size() + muzzles.length <= MOST * paddles.all.size()) {
      Arrays.stream(muzzles).forEach(x -> flying.add(new Point(x, Paddle.Y)));
      reload = reloadTicks;
      events.accept(BricksEvent.LASER_FIRED.at(paddle.x, Paddle.Y));
    }
  }

  private boolean strikes(Point beam) {
    if (boss != null && boss.gapTo(new Ball(beam.x(), beam.y(), 0)) < 0) {
      return true;
    }
    Block block = wall.under(beam.x(), beam.y(), 1, STEP / 2);
    if (block != null) {
      damage.hit(block);
      return true;
    }
    return enemies.shootAt(beam.x(), beam.y()) || beam.y() < Field.CEILING + STEP / 2;
  }
}
