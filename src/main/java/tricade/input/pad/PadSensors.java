package tricade.input.pad;

import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import net.java.games.input.Component;
import net.java.games.input.Component.Identifier;
import net.java.games.input.Controller;
import org.jspecify.annotations.Nullable;
import tricade.core.Numbers;
import tricade.core.Platform;
import tricade.input.Stick;

/**
 * One of jinput's controllers as a set of controls that are pressed or not: buttons ({@code b0}),
 * the halves of axes ({@code +x}) and the hat's ways ({@code up}). Each counts from its value at
 * rest, which is learnt, because pedals, triggers and some hats rest away from zero.
 */
final class PadSensors {
  private static final float PRESSED = 0.6f;
  private static final float NEAR_CENTRE = 0.15f;
  private static final int POLLS_TO_SETTLE = 60;

  private static final class Axis {
    final Component part;
    float rest;
    int pollsAtCentre;

    Axis(Component part) {
      this.part = part;
      rest = part.getPollData();
    }

    float deflection() {
      return part.getPollData() - rest;
    }

    /** A stick that was held over as the pad was found shows its true rest once it is let go. */
    void learn() {
      pollsAtCentre = Math.abs(part.getPollData()) < NEAR_CENTRE ? pollsAtCentre + 1 : 0;
      if (pollsAtCentre == POLLS_TO_SETTLE && Math.abs(rest) >= NEAR_CENTRE) {
        rest = 0;
      }
    }
  }

  private final Controller controller;
  private final Map<String, Component> buttons = new LinkedHashMap<>();
  private final Map<String, Axis> axes = new LinkedHashMap<>();

  /** Buttons that have been down from the start, such as switches. */
  private final Set<String> stuck = new HashSet<>();

  private final @Nullable Component hat;

  /** jinput on macOS takes a hat of 1 to 8 for one of 0 to 7: at rest it reads as up. */
  private boolean hatIsTurned;

  PadSensors(Controller controller, Platform platform) {
    this.controller = controller;
    controller.poll();
    hat = controller.getComponent(Identifier.Axis.POV);
    hatIsTurned = platform == Platform.MAC && hat != null && hat.getPollData() == Component.POV.UP;
    for (Component part : controller.getComponents()) {
      if (!(part.getIdentifier() instanceof Identifier.Axis)) {
        buttons.put("b" + buttons.size(), part);
      } else if (!part.getIdentifier().equals(Identifier.Axis.POV)) {
        // Some pads list an axis several times, and only one of those moves.
        String name = part.getIdentifier().getName();
        long earlier = axesCalled(name).count();
        axes.put(earlier == 0 ? name : name + (earlier + 1), new Axis(part));
      }
    }
    stuck.addAll(buttons.keySet());
    stuck.removeIf(button -> !isDown(button));
  }

  /** Says whether the pad is still there. */
  boolean poll() {
    boolean alive = controller.poll();
    axes.values().forEach(Axis::learn);
    stuck.removeIf(button -> !isDown(button));
    return alive;
  }

  void copyRest(PadSensors earlier) {
    axes.forEach((name, axis) -> axis.rest = earlier.axes.getOrDefault(name, axis).rest);
    stuck.retainAll(earlier.stuck);
    hatIsTurned = earlier.hatIsTurned;
  }

  Set<String> pressed() {
    Set<String> pressed = new LinkedHashSet<>();
    buttons.keySet().stream()
        .filter(button -> isDown(button) && !stuck.contains(button))
        .forEach(pressed::add);
    // The hat goes round in eighths: up-left is 1, up 2, and so on to left, 8.
    int eighth = hatEighth();
    addIf(eighth >= 1 && eighth <= 3, "up", pressed);
    addIf(eighth >= 3 && eighth <= 5, "right", pressed);
    addIf(eighth >= 5 && eighth <= 7, "down", pressed);
    addIf(eighth >= 7 || eighth == 1, "left", pressed);
    axes.forEach(
        (name, axis) ->
            addIf(
                Math.abs(axis.deflection()) > PRESSED,
                (axis.deflection() > 0 ? "+" : "-") + name,
                pressed));
    return pressed;
  }

  Stick stick() {
    return new Stick(deflection("x"), deflection("y"));
  }

  /** In the order in which the pad lists them. */
  List<String> buttons() {
    return List.copyOf(buttons.keySet());
  }

  Optional<String> button(Identifier name) {
    return buttonsWhere(name::equals).stream().findFirst();
  }

  List<String> unnamedButtons() {
    return buttonsWhere(name -> name.getName().equals("Unknown"));
  }

  boolean hasHat() {
    return hat != null;
  }

  private List<String> buttonsWhere(Predicate<Identifier> test) {
    return buttons.entrySet().stream()
        .filter(button -> test.test(button.getValue().getIdentifier()))
        .map(Map.Entry::getKey)
        .toList();
  }

  private int hatEighth() {
    int eighth = hat == null ? 0 : Math.round(hat.getPollData() * 8);
    if (!hatIsTurned) {
      return eighth;
    }
    return switch (eighth) {
      case 0 -> 1;
      case 1 -> 8;
      case 2 -> 0;
      default -> eighth - 1;
    };
  }

  private boolean isDown(String button) {
    return Objects.requireNonNull(buttons.get(button)).getPollData() > 0.5f;
  }

  private double deflection(String name) {
    return axesCalled(name)
        .map(axis -> Numbers.clamp(axis.deflection(), -1.0, 1.0))
        .max(Comparator.comparingDouble(Math::abs))
        .orElse(0.0);
  }

  private Stream<Axis> axesCalled(String name) {
    return axes.entrySet().stream()
        .filter(axis -> axis.getKey().replaceFirst("\\d+$", "").equals(name))
        .map(Map.Entry::getValue);
  }

  private static void addIf(boolean down, String control, Set<String> pressed) {
    if (down) {
      pressed.add(control);
    }
  }
}
