package tricade.bricks;

import java.util.EnumMap;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import tricade.bricks.level.Capsule;
import tricade.bricks.level.Modifiers;
import tricade.core.Ids;
import tricade.core.Snapshot;
import tricade.core.Ticks;

/** The capsules that are running, and the time each has left. */
public final class Effects {
  private static final int LONGEST = Ticks.of(60);

  private final EnumMap<Capsule, Integer> ticksLeft = new EnumMap<>(Capsule.class);
  private final Consumer<Modifiers> lasting;
  private Modifiers modifiers = new Modifiers();

  public Effects() {
    this(modifiers -> {});
  }

  /** With changes that hold whatever is running, and come on top of it. */
  Effects(Consumer<Modifiers> lasting) {
    this.lasting = lasting;
    lasting.accept(modifiers);
  }

  /** What they change, all together. */
  public Modifiers modifiers() {
    return modifiers;
  }

  public List<Capsule> running() {
    return List.copyOf(ticksLeft.keySet());
  }

  public int ticksLeft(Capsule capsule) {
    return ticksLeft.getOrDefault(capsule, 0);
  }

  /** How long it is until no running capsule makes that change any more. */
  public int ticksLeftOf(Predicate<Modifiers> change) {
    return ticksLeft.keySet().stream()
        .filter(capsule -> change.test(Capsule.modifiersOf(List.of(capsule))))
        .mapToInt(this::ticksLeft)
        .max()
        .orElse(0);
  }

  /** Whether the paddle holds the balls that it meets. */
  public boolean grips() {
    return modifiers.grip != Modifiers.Grip.NONE;
  }

  public boolean armed() {
    return modifiers.weapon != Modifiers.Weapon.NONE;
  }

  public void start(Capsule capsule) {
    if (capsule.has(Capsule.Trait.RESTARTS)) {
      ticksLeft.remove(capsule);
    }
    add(capsule, Ticks.of(capsule.seconds()));
  }

  /** Starts it, or adds to its time. */
  void add(Capsule capsule, int ticks) {
    ticksLeft.keySet().removeIf(capsule::replaces);
    ticksLeft.put(capsule, Math.min(ticksLeft(capsule) + ticks, LONGEST));
    recompute();
  }

  public void tick() {
    if (!ticksLeft.isEmpty()) {
      ticksLeft.replaceAll((capsule, ticks) -> ticks - 1);
      if (ticksLeft.values().removeIf(ticks -> ticks <= 0)) {
        recompute();
      }
    }
  }

  void clear() {
    ticksLeft.clear();
    recompute();
  }

  public Snapshot snapshot() {
    Snapshot.Builder saved = Snapshot.builder();
    ticksLeft.forEach((capsule, ticks) -> saved.put(capsule.name(), ticks));
    return saved.build();
  }

  public void restore(Snapshot saved) {
    for (String name : saved.values().keySet()) {
      Capsule capsule = Ids.parse(name, "capsule", Capsule.ALL);
      // A capsule that lasted when this was saved may act at once today.
      if (capsule.seconds() > 0) {
        add(capsule, saved.tuned(name, 1, LONGEST));
      }
    }
  }

  void recompute() {
    modifiers = Capsule.modifiersOf(ticksLeft.keySet());
    lasting.accept(modifiers);
  }
}
