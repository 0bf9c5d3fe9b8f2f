package tricade.invaders.onslaught;

import java.util.EnumSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tricade.core.Bounds;
import tricade.core.Controls;
import tricade.core.Numbers;
import tricade.core.Snapshot;
import tricade.core.Ticks;
import tricade.core.Value;
import tricade.core.World;
import tricade.invaders.Playfield;
import tricade.invaders.waves.AlienKind;

/** A player's ship, with its weapon and its run of one species. */
public final class Fighter {
  public static final double STEP = 480 * Ticks.SECONDS;
  static final int HALF_WIDTH = 15;
  static final int HALF_HEIGHT = 14;
  static final Bounds ACROSS = new Bounds(Playfield.LEFT + 22, Playfield.RIGHT - 22);
  private static final int ABSENT_TICKS = Ticks.of(1.3);
  private static final int GRACE_TICKS = Ticks.of(2);

  /** Every press fires, unless it comes sooner than this after the last. */
  private static final int QUICKEST_PRESS = 7;

  /** The kills that charge a nova. */
  private static final int FULL_CHARGE = 50;

  private static final double FOCUSED_SPEED = 0.45;
  private static final int DRONE_RELOAD = 26;

  final int player;
  final Set<Refit> refits = EnumSet.noneOf(Refit.class);
  int charge;
  boolean focused;
  boolean shieldSpent;
  private int droneReload;
  double x;
  int score;
  Weapon weapon = Weapon.BOLT;
  int weaponTicks;
  AlienKind runKind = AlienKind.CRAWLER;
  int run;

  /** Ticks until it can be hit again; it is absent for the first of them. */
  private int recovery;

  private int sinceShot = Weapon.BURST.reload;

  Fighter(int player, int players) {
    this.player = player;
    x = World.WIDTH * (player + 1.0) / (players + 1);
  }

  /** Lets a tick pass on every timer, and says whether the weapon has just worn off. */
  boolean runTimers() {
    recovery = Math.max(0, recovery - 1);
    sinceShot = Math.min(Weapon.BURST.reload, sinceShot + 1);
    boolean ends = weaponTicks > 0 && --weaponTicks == 0;
    weapon = ends ? Weapon.BOLT : weapon;
    return ends;
  }

  void steer(Controls controls, double belt) {
    x = ACROSS.clamp(x + controls.x() * step() + belt);
  }

  /** Its drone's bolt, if it has one that fires now. That counts for no accuracy. */
  List<Bolt> fireDrone(Controls controls) {
    droneReload = Math.max(0, droneReload - 1);
    if (!has(Refit.DRONE) || !controls.fireHeld() || droneReload > 0) {
      return List.of();
    }
    droneReload = DRONE_RELOAD;
    return List.of(
        new Bolt(Weapon.RAPID, player, droneX(), Playfield.PLAYER_Y - 14, 0, -Bolt.SPEED));
  }

  /** Counts a kill, and says whether that has filled the charge. */
  boolean addCharge() {
    boolean full = charged();
    charge = Math.min(FULL_CHARGE, charge + (has(Refit.CAPACITOR) ? 2 : 1));
    return charged() && !full;
  }

  /** Says whether its shield took the hit. */
  boolean absorbsHit() {
    boolean absorbs = shielded();
    if (absorbs) {
      shieldSpent = true;
      recovery = GRACE_TICKS;
    }
    return absorbs;
  }

  List<Refit> lacking() {
    return Refit.ALL.stream().filter(refit -> !has(refit)).toList();
  }

  /** The bolts that leave now, if any. */
  List<Bolt> fire(Controls controls) {
    boolean pressed =
        controls.firePressed()
            && sinceShot >= Math.max(QUICKEST_PRESS, weapon.reload - QUICKEST_PRESS);
    if (!pressed && !(controls.fireHeld() && sinceShot >= weapon.reload)) {
      return List.of();
    }
    sinceShot = 0;
    if (weapon == Weapon.BOLT && has(Refit.TWIN_BOLTS)) {
      return Stream.of(-11, 11)
          .map(
              aside -> new Bolt(weapon, player, x + aside, Playfield.PLAYER_Y - 24, 0, -Bolt.SPEED))
          .toList();
    }
    int side = weapon == Weapon.FORK ? 1 : 0;
    return IntStream.rangeClosed(-side, side)
        .mapToObj(
            lane ->
                new Bolt(
                    weapon,
                    player,
                    x,
                    Playfield.PLAYER_Y - 24,
                    (focused ? 0.8 : 2.4) * lane,
                    -Bolt.SPEED))
        .toList();
  }

  /** Counts a kill, and says whether it completes a run of that length. */
  boolean extendRun(AlienKind kind, int length) {
    if (weapon != Weapon.BOLT) {
      return false;
    }
    run = kind.species() == runKind ? run + 1 : 1;
    runKind = kind.species();
    run %= length;
    return run == 0;
  }

  void earn(int points) {
    score = Numbers.cappedSum(score, points);
  }

  void arm(Weapon prize) {
    weapon = prize;
    weaponTicks = fullWeaponTicks();
    run = 0;
  }

  void destroy() {
    recovery = ABSENT_TICKS + GRACE_TICKS;
    weapon = Weapon.BOLT;
    weaponTicks = 0;
    run = 0;
  }

  /** For a rehearsal: it is aimed at, but neither seen nor hurt. */
  void keepAway() {
    recovery = ABSENT_TICKS + GRACE_TICKS;
  }

  boolean touches(double otherX, double otherY, double radius) {
    return Math.abs(otherX - x) < HALF_WIDTH + radius
        && Math.abs(otherY - Playfield.PLAYER_Y) < HALF_HEIGHT + radius;
  }

  public boolean has(Refit refit) {
    return refits.contains(refit);
  }

  public List<Refit> refits() {
    return List.copyOf(refits);
  }

  public boolean shielded() {
    return has(Refit.SHIELD) && !shieldSpent;
  }

  public boolean focused() {
    return focused;
  }

  /** How far it flies in a tick. */
  public double step() {
    return focused ? FOCUSED_SPEED * STEP : STEP;
  }

  /** Of its nova, from 0 to 1. */
  public double charge() {
    return (double) charge / FULL_CHARGE;
  }

  public boolean charged() {
    return charge == FULL_CHARGE;
  }

  public double droneX() {
    return x + (player == 0 ? -1 : 1) * (focused ? 40 : 66);
  }

  public int fullWeaponTicks() {
    return Weapon.TICKS * (has(Refit.LONG_FUSE) ? 2 : 1);
  }

  public boolean present() {
    return recovery <= GRACE_TICKS;
  }

  public boolean recovering() {
    return recovery > 0;
  }

  /** The ticks since it came back, for as long as it cannot be hit. */
  public OptionalInt sinceReturn() {
    return present() && recovering() ? OptionalInt.of(GRACE_TICKS - recovery) : OptionalInt.empty();
  }

  public double x() {
    return x;
  }

  public int score() {
    return score;
  }

  public Weapon weapon() {
    return weapon;
  }

  public int weaponTicks() {
    return weaponTicks;
  }

  public AlienKind runKind() {
    return runKind;
  }

  public int run() {
    return run;
  }

  Snapshot snapshot() {
    return Snapshot.builder()
        .put("x", x)
        .put("score", score)
        .put("weapon", weapon)
        .put("weapon_ticks", weaponTicks)
        .put("run_kind", runKind)
        .put("run", run)
        .put("recovery", recovery)
        .put("since_shot", sinceShot)
        .putAll("refits", refits, refit -> new Value.Words(refit.name()))
        .put("charge", charge)
        .put("focused", focused)
        .put("shield_spent", shieldSpent)
        .put("drone_reload", droneReload)
        .build();
  }

  void restore(Snapshot saved) {
    x = saved.tuned("x", ACROSS);
    score = saved.count("score");
    weapon = saved.choice("weapon", Weapon.class);
    weaponTicks = saved.count("weapon_ticks");
    runKind = saved.choice("run_kind", AlienKind.class);
    run = saved.tuned("run", 0, 99);
    recovery = saved.count("recovery");
    sinceShot = saved.counter("since_shot");
    refits.clear();
    if (saved.has("refits")) {
      refits.addAll(saved.choices("refits", Refit.class));
      charge = saved.tuned("charge", 0, FULL_CHARGE);
      focused = saved.flag("focused");
      shieldSpent = saved.flag("shield_spent");
      droneReload = saved.count("drone_reload");
    }
  }
}
