package tricade.input.pad;

import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import net.java.games.input.Component;
import net.java.games.input.Component.Identifier;
import net.java.games.input.Controller;
import tricade.core.Platform;

/** A controller of any shape, whose values a test sets. */
final class MockPad {
  private final Map<Identifier, Float> values = new HashMap<>();
  private final List<Component> parts = new ArrayList<>();
  private int unplugged;
  private final String name;

  MockPad(String name, Identifier... shape) {
    this.name = name;
    for (Identifier id : shape) {
      add(id);
    }
  }

  /** Adds buttons that have only numbers, as on Windows and macOS. */
  MockPad numbered(int buttons) {
    IntStream.range(0, buttons).forEach(i -> add(new Identifier.Button(Integer.toString(i))));
    return this;
  }

  MockPad set(Identifier id, float value) {
    values.put(id, value);
    return this;
  }

  Identifier button(int index) {
    return parts.stream()
        .map(Component::getIdentifier)
        .filter(Identifier.Button.class::isInstance)
        .toList()
        .get(index);
  }

  Pad on(Platform platform) {
    return new Pad(controller(), platform);
  }

  /** A new handle, as each scan gives. It is dead for good once the pad has been unplugged. */
  Controller controller() {
    int plugging = unplugged;
    return mock(
        Controller.class,
        (proxy, method, arguments) ->
            switch (method.getName()) {
              case "getName" -> name;
              case "poll" -> plugging == unplugged;
              case "getComponents" -> parts.toArray(Component[]::new);
              case "getComponent" ->
                  parts.stream()
                      .filter(part -> part.getIdentifier().equals(arguments[0]))
                      .findFirst()
                      .orElse(null);
              default -> throw new AssertionError(method);
            });
  }

  void unplug() {
    unplugged++;
  }

  /** Of an axis that is listed several times, only the last moves. */
  private void add(Identifier id) {
    int index = parts.size();
    parts.add(
        mock(
            Component.class,
            (proxy, method, arguments) ->
                method.getName().equals("getIdentifier")
                    ? id
                    : parts.stream()
                            .skip(index + 1L)
                            .anyMatch(later -> later.getIdentifier().equals(id))
                        ? 0f
                        : values.getOrDefault(id, 0f)));
  }

  private static <T> T mock(Class<T> type, InvocationHandler handler) {
    return type.cast(Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type}, handler));
  }
}
