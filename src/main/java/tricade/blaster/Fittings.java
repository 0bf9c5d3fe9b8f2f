package tricade.blaster;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import tricade.blaster.mode.Fitting;
import tricade.blaster.stage.BulletKind;
import tricade.core.Numbers;
import tricade.core.Snapshot;
import tricade.core.Ticks;
import tricade.core.Value;

/** The fittings of one ship, and what they do. */
public final class Fittings {
  /** How far a wingman flies behind. */
  public static final int WINGMAN_Y = 16;

  private static final int ORBIT = 58;
  private static final int ORBITER_RADIUS = 14;
  private static final int OVERDRIVE_TICKS = Ticks.of(2);
  private static final int PELLET_SPEED = 840;

  private final Set<Fitting> all = EnumSet.noneOf(Fitting.class);
  private int clock;
  private int overdrive;
  private boolean shieldSpent;

  /** How far a wingman flies to either side of that ship. */
  public static int wingmanX(Ship ship) {
    return ship.focused ? 32 : 54;
  }

  public boolean has(Fitting fitting) {
    return all.contains(fitting);
  }

  public List<Fitting> all() {
    return List.copyOf(all);
  }

  public boolean shielded() {
    return has(Fitting.SHIELD) && !shieldSpent;
  }

  public boolean inOverdrive() {
    return overdrive > 0;
  }

  /** From the ship's centre. */
  public double orbiterX() {
    return ORBIT * StrictMath.cos(clock * 0.07);
  }

  public double orbiterY() {
    return ORBIT * StrictMath.sin(clock * 0.07);
  }

  void add(Fitting fitting) {
    all.add(fitting);
  }

  void replace(List<Fitting> others) {
    all.clear();
    all.addAll(others);
  }

  List<Fitting> lacking() {
    return Fitting.ALL.stream().filter(fitting -> !has(fitting)).toList();
  }

  int extraBombs() {
    return has(Fitting.BOMB_BAY) ? 1 : 0;
  }

  void beginStage() {
    shieldSpent = false;
  }

  /** Says whether the shield took the hit. */
  boolean absorbsHit() {
    boolean absorbs = shielded();
    shieldSpent |= absorbs;
    return absorbs;
  }

  void grazed() {
    overdrive = has(Fitting.OVERDRIVE) ? OVERDRIVE_TICKS : 0;
  }

  void tick(Battle battle, Ship ship, boolean firing) {
    clock++;
    overdrive = Math.max(0, overdrive - 1);
    if (has(Fitting.ORBITER)) {
      double x = ship.x + orbiterX();
      double y = ship.y + orbiterY();
      if (battle.bullets.removeIf(
          bullet ->
              Numbers.length(bullet.x - x, bullet.y - y) < ORBITER_RADIUS + bullet.kind.radius)) {
        battle.emit(BlasterEvent.SHOT_BLOCKED.at(x, y));
      }
    }
    for (int side = -1; side <= 1 && firing; side += 2) {
      fire(battle, ship, side);
    }
  }

  private void fire(Battle battle, Ship ship, int side) {
    if (fires(Fitting.WINGMEN, 16)) {
      battle.shots.add(
          ship.shot(BulletKind.PELLET, side * wingmanX(ship), WINGMAN_Y, 90, PELLET_SPEED));
    }
    if (fires(Fitting.MISSILES, 64)) {
      battle.shots.add(ship.shot(BulletKind.MISSILE, side * 20, 8, 90 - side * 30, 540));
    }
    if (fires(Fitting.REAR_GUN, 9)) {
      battle.shots.add(ship.shot(BulletKind.PELLET, side * 6, 20, 270 + side * 9, PELLET_SPEED));
    }
    if (fires(Fitting.SIDE_GUNS, 10)) {
      battle.shots.add(
          ship.shot(
              BulletKind.PELLET, side * 24, 0, 90 - side * (ship.focused ? 12 : 52), PELLET_SPEED));
    }
  }

  private boolean fires(Fitting gun, int reload) {
    return has(gun) && clock % reload == 0;
  }

  Snapshot snapshot() {
    return Snapshot.builder()
        .putAll("all", all, fitting -> new Value.Words(fitting.name()))
        .put("clock", clock)
        .put("overdrive", overdrive)
        .put("shield_spent", shieldSpent)
        .build();
  }

  void restore(Snapshot saved) {
    all.clear();
    all.addAll(saved.choices("all", Fitting.class));
    clock = saved.counter("clock");
    overdrive = saved.tuned("overdrive", 0, OVERDRIVE_TICKS);
    shieldSpent = saved.flag("shield_spent");
  }
}
