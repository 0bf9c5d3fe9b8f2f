package tricade.blaster;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import tricade.blaster.mode.Armoury;
import tricade.blaster.mode.ModeRules;
import tricade.blaster.mode.Weapon;
import tricade.blaster.stage.BulletKind;
import tricade.blaster.stage.Power;
import tricade.blaster.stage.Surroundings;
import tricade.core.Bounds;
import tricade.core.Controls;
import tricade.core.Numbers;
import tricade.core.Snapshot;
import tricade.core.Ticks;
import tricade.core.Value;
import tricade.core.World;

/** The player: where the ship is, and what is acting on it. */
public final class Ship {
  public static final int POWER_TICKS = Ticks.of(10);
  public static final int STUN_TICKS = Ticks.of(5);

  static final Bounds ACROSS = new Bounds(26, World.WIDTH - 26);
  static final Bounds DOWN = new Bounds(76, World.HEIGHT - 30);

  /** World units a tick for each unit of speed. */
  static final double UNIT = 40 * Ticks.SECONDS;

  private static final double FOCUSED_SPEED = 0.45;
  private static final int ABSENT_TICKS = Ticks.of(1.2);
  private static final int RETURN_GRACE_TICKS = Ticks.of(2.5);

  /** The colour that shows what is acting on the ship. */
  public enum Tint {
    NONE,
    MAGENTA,
    CYAN,
    YELLOW,
    RED
  }

  /** From 0. */
  final int player;

  final Fittings fittings = new Fittings();
  private final transient Armoury armoury;
  boolean focused;
  int grazes;

  double x;
  double y = 600;
  int score;
  Weapon weapon;
  int weaponLevel = 1;
  int bombs;

  /** Ticks until a destroyed ship is replaced. */
  private int absent;

  private @Nullable Power power;
  private int powerTicks;
  private int stunTicks;
  private int healTicks;
  private int graceTicks;
  private int reload;

  Ship(int player, int players, ModeRules.Arms arms) {
    armoury = arms.armoury();
    this.player = player;
    weapon = arms.weapon();
    x = World.WIDTH * (player + 1.0) / (players + 1);
  }

  public double x() {
    return x;
  }

  public double y() {
    return y;
  }

  public int player() {
    return player;
  }

  public int score() {
    return score;
  }

  public Weapon weapon() {
    return weapon;
  }

  public int weaponLevel() {
    return weaponLevel;
  }

  public Fittings fittings() {
    return fittings;
  }

  public boolean justFired() {
    return reload > armoury.level(weapon, weaponLevel).reload() - 4;
  }

  public boolean focused() {
    return focused;
  }

  public int bombs() {
    return bombs;
  }

  public boolean present() {
    return absent == 0;
  }

  /**
   * How near an enemy may come. With the cannon it is the hull; with any other weapon only the
   * core.
   */
  int radius() {
    return weapon == Weapon.CANNON ? 13 : 5;
  }

  double distanceTo(double pointX, double pointY) {
    return Numbers.length(pointX - x, pointY - y);
  }

  /** The running power-up. Invincibility and speed never run together. */
  public Optional<Power> power() {
    return Optional.ofNullable(power);
  }

  public int powerTicks() {
    return powerTicks;
  }

  public int stunTicks() {
    return stunTicks;
  }

  /** Whether it has just been hurt, and shots cannot hurt it again yet. */
  public boolean recovering() {
    return graceTicks > 0;
  }

  /** The ticks since it took a lost ship's place, for as long as it cannot be hurt. */
  public OptionalInt sinceReturn() {
    return present() && recovering()
        ? OptionalInt.of(Math.max(0, RETURN_GRACE_TICKS - graceTicks))
        : OptionalInt.empty();
  }

  public boolean invincible() {
    return power == Power.INVINCIBILITY;
  }

  /** In steps of {@link #UNIT}. */
  public int speed() {
    return 10 + (power == Power.SPEED ? 5 : 0) - (stunTicks > 0 ? 5 : 0);
  }

  public Tint tint() {
    if (healTicks > 0) {
      return Tint.MAGENTA;
    } else if (stunTicks > 0) {
      return Tint.RED;
    }
    return power == null ? Tint.NONE : invincible() ? Tint.CYAN : Tint.YELLOW;
  }

  public boolean canTake(Power offered) {
    return !offered.timed() || power == null;
  }

  void earn(int points) {
    score = Numbers.cappedSum(score, points);
  }

  void showHealing() {
    healTicks = Ticks.of(1);
  }

  void startPower(Power offered) {
    power = offered;
    powerTicks = POWER_TICKS;
    stunTicks = invincible() ? 0 : stunTicks;
  }

  void stun() {
    stunTicks = STUN_TICKS;
  }

  /** Nothing can hurt it for that long. */
  void spare(int ticks) {
    graceTicks = Math.max(graceTicks, ticks);
  }

  /** Another takes its place after a moment, at the bottom of the screen. */
  void destroy() {
    clearEffects();
    absent = ABSENT_TICKS;
    spare(ABSENT_TICKS + RETURN_GRACE_TICKS);
    y = 640;
  }

  /** For a rehearsal: it is aimed at, but neither seen nor hurt. */
  void keepAway() {
    absent = 2;
    spare(Ticks.PER_SECOND);
  }

  void clearEffects() {
    power = null;
    powerTicks = 0;
    stunTicks = 0;
    healTicks = 0;
    graceTicks = 0;
  }

  /** Lets a tick pass on every timer, and says whether the power-up has just worn off. */
  boolean runTimers() {
    absent = Math.max(0, absent - 1);
    stunTicks = Math.max(0, stunTicks - 1);
    healTicks = Math.max(0, healTicks - 1);
    graceTicks = Math.max(0, graceTicks - 1);
    reload = Math.max(0, reload - 1);
    boolean ends = power != null && --powerTicks == 0;
    power = ends ? null : power;
    return ends;
  }

  /** The steering that leads to that point, or as near to it as the ship can go. */
  public Controls steeringTo(double goalX, double goalY) {
    return Controls.towards(ACROSS.clamp(goalX) - x, DOWN.clamp(goalY) - y, step());
  }

  /** Where a ship's centre can be. */
  static Bounds across(Surroundings around) {
    return new Bounds(around.way().min() + ACROSS.min(), around.way().max() - ACROSS.min());
  }

  /** How far it flies in a tick. */
  double step() {
    return speed() * UNIT * (focused ? FOCUSED_SPEED : 1);
  }

  /** One of its own, from that far right of and below its centre. */
  Bullet shot(BulletKind kind, double right, double below, double degrees, double speed) {
    Bullet shot = Bullet.fired(kind, x + right, y + below, degrees, speed);
    shot.player = player;
    return shot;
  }

  void steer(Controls controls, Surroundings around) {
    double step = step() / Math.max(1, Numbers.length(controls.x(), controls.y()));
    x = across(around).clamp(x + controls.x() * step + around.wind());
    y = DOWN.clamp(y + controls.y() * step);
  }

  /** The shots of its weapon that leave now. */
  List<Bullet> fire(Controls controls) {
    if (!controls.fireHeld() || reload > 0) {
      return List.of();
    }
    Armoury.Level level = armoury.level(weapon, weaponLevel);
    reload =
        power == Power.SPEED
            ? level.reload() / 2
            : fittings.inOverdrive() ? level.reload() * 2 / 3 : level.reload();
    return IntStream.range(0, level.shots())
        .mapToDouble(i -> i - (level.shots() - 1) / 2.0)
        .mapToObj(
            place ->
                shot(
                    weapon.bullet,
                    weapon.offset(place, focused),
                    -12,
                    weapon.heading(place, focused),
                    weapon.speed))
        .toList();
  }

  Snapshot snapshot() {
    return Snapshot.at(x, y)
        .put("score", score)
        .put("fittings", fittings.snapshot())
        .put("focused", focused)
        .put("grazes", grazes)
        .put("weapon", weapon)
        .put("weapon_level", weaponLevel)
        .put("bombs", bombs)
        .put("absent", absent)
        .putIfPresent("power", power, running -> new Value.Words(running.name()))
        .put("power_ticks", powerTicks)
        .put("stun_ticks", stunTicks)
        .put("heal_ticks", healTicks)
        .put("grace_ticks", graceTicks)
        .put("reload", reload)
        .build();
  }

  void restore(Snapshot saved) {
    x = saved.tuned("x", ACROSS);
    y = saved.tuned("y", DOWN);
    score = saved.count("score");
    weapon = saved.choice("weapon", Weapon.class);
    weaponLevel = saved.tuned("weapon_level", 1, armoury.topLevel());
    if (saved.has("fittings")) {
      fittings.restore(saved.part("fittings"));
      focused = saved.flag("focused");
      grazes = saved.counter("grazes");
    }
    bombs = saved.tuned("bombs", 0, ModeRules.MOST_BOMBS);
    absent = saved.count("absent");
    power = saved.has("power") ? saved.choice("power", Power.class) : null;
    powerTicks = saved.tuned("power_ticks", power == null ? 0 : 1, POWER_TICKS);
    stunTicks = saved.count("stun_ticks");
    healTicks = saved.count("heal_ticks");
    graceTicks = saved.count("grace_ticks");
    reload = saved.count("reload");
  }
}
