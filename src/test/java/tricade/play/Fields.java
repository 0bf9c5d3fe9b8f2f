package tricade.play;

import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import tricade.bricks.BricksWorld;
import tricade.bricks.level.Level;
import tricade.bricks.level.text.LevelWriter;
import tricade.core.Event;

/**
 * Every field that can be reached from an object, as lines of text, so that two worlds can be
 * compared.
 */
final class Fields {
  private final List<String> lines = new ArrayList<>();
  private final IdentityHashMap<Object, String> seen = new IdentityHashMap<>();

  private Fields() {}

  /** Leaves out transient fields, which are scratch space, and events on their way to a view. */
  static List<String> of(Object root) {
    Fields fields = new Fields();
    fields.add("", root);
    return fields.lines;
  }

  private void add(String path, Object value) {
    if (value == null
        || value instanceof Number
        || value instanceof Boolean
        || value instanceof String
        || value instanceof Enum
        || value instanceof OptionalInt) {
      lines.add(path + "=" + value);
    } else if (value instanceof Level level) {
      lines.add(path + "=" + LevelWriter.canonical(level));
    } else if (value instanceof Collection<?> items) {
      int index = 0;
      for (Object item : items) {
        add(path + "[" + index++ + "]", item);
      }
    } else if (value instanceof Object[] items) {
      add(path, Arrays.asList(items));
    } else if (value instanceof Map<?, ?> map) {
      map.forEach((key, item) -> add(path + "." + key, item));
    } else if (!(value instanceof Event
        || value instanceof BricksWorld.Finder
        || value.getClass().isSynthetic())) {
      addObject(path, value);
    }
  }

  private void addObject(String path, Object value) {
    String earlier = value instanceof Record ? null : seen.putIfAbsent(value, path);
    if (earlier != null) {
      lines.add(path + " is " + earlier);
      return;
    }
    for (Class<?> type = value.getClass(); type != Object.class; type = type.getSuperclass()) {
      for (java.lang.reflect.Field field : type.getDeclaredFields()) {
        if (!Modifier.isStatic(field.getModifiers())
            && !Modifier.isTransient(field.getModifiers())) {
          field.setAccessible(true);
          try {
            add(path + "." + field.getName(), field.get(value));
          } catch (IllegalAccessException e) {
            throw new LinkageError(path, e);
          }
        }
      }
    }
  }
}
