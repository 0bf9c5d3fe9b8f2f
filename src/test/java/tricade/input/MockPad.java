package tricade.input;

import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.IntStream;
import net.java.games.input.Component;
import net.java.games.input.Component.Identifier;
import net.java.games.input.Controller;
import tricade.core.Platform;

/** A controller of any shape, whose values a test sets. */
final class MockPad {
  private final Map<Identifier, Float> values = new HashMap<>();
  private final Map<Identifier, Component> parts = new LinkedHashMap<>();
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
    return parts.keySet().stream().filter(Identifier.Button.class::isInstance).toList().get(index);
  }

  Pad on(Platform platform) {
    return new Pad(
        mock(
            Controller.class,
            (proxy, method, arguments) ->
                switch (method.getName()) {
                  case "getName" -> name;
                  case "poll" -> true;
                  case "getComponents" -> parts.values().toArray(Component[]::new);
                  case "getComponent" -> parts.get((Identifier) arguments[0]);
                  default -> throw new AssertionError(method);
                }),
        name,
        platform);
  }

  private void add(Identifier id) {
    parts.put(
        id,
        mock(
            Component.class,
            (proxy, method, arguments) ->
                method.getName().equals("getIdentifier") ? id : values.getOrDefault(id, 0f)));
  }

  private static <T> T mock(Class<T> type, InvocationHandler handler) {
    return type.cast(Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type}, handler));
  }
}
