package tricade.blaster.stage;

import java.util.EnumMap;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import tricade.core.Bounds;
import tricade.core.Numbers;
import tricade.core.Ticks;
import tricade.core.World;

/** What a stage's conditions come to at one tick. */
public record Surroundings(double scroll, Bounds way, double wind, double storm, double dark) {
  public static final Surroundings CALM =
      new Surroundings(Stage.SCROLL, new Bounds(0, World.WIDTH), 0, 0, 0);

  private static final int RUSH_FACTOR = 4;

  /** Of several of one kind, the strongest counts. */
  public static Surroundings of(Stage stage, int clock) {
    if (stage.conditions().isEmpty()) {
      return CALM;
    }
    Map<Condition.Kind, Condition> now = new EnumMap<>(Condition.Kind.class);
    stage.conditions().stream()
        .filter(condition -> condition.strength(clock) > 0)
        .forEach(
            condition ->
                now.merge(
                    condition.kind(),
                    condition,
                    (one, other) -> one.strength(clock) >= other.strength(clock) ? one : other));
    ToDoubleFunction<Condition.Kind> strength =
        kind -> now.containsKey(kind) ? now.get(kind).strength(clock) : 0;
    Condition storm = now.get(Condition.Kind.STORM);
    Condition walls = now.get(Condition.Kind.WALLS);
    return new Surroundings(
        Stage.SCROLL * (1 + (RUSH_FACTOR - 1) * strength.applyAsDouble(Condition.Kind.RUSH)),
        walls == null ? CALM.way : between(walls, clock),
        storm == null ? 0 : storm.swayAt(clock) * Ticks.SECONDS,
        strength.applyAsDouble(Condition.Kind.STORM),
        strength.applyAsDouble(Condition.Kind.DARK));
  }

  private static Bounds between(Condition walls, int clock) {
    double closed = walls.strength(clock) * (World.WIDTH - walls.width()) / 2;
    double sway = Numbers.clamp(walls.swayAt(clock), -closed, closed);
    return new Bounds(closed + sway, World.WIDTH - closed + sway);
  }
}
