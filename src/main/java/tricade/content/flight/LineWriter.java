package tricade.content.flight;

import java.util.StringJoiner;

/** Builds one line as {@link LineReader} reads it. */
public final class LineWriter {
  private final StringJoiner text = new StringJoiner(" ");

  public LineWriter(String firstWord) {
    text.add(firstWord);
  }

  public LineWriter word(String word) {
    if (!word.isEmpty()) {
      text.add(word);
    }
    return this;
  }

  public <V> LineWriter word(Setting<V> setting, V value) {
    return word(setting.writer().apply(value));
  }

  /** Leaves a usual value out. */
  public <V> LineWriter put(Setting<V> setting, V value) {
    return value.equals(setting.usual())
        ? this
        : word(setting.key() + "=" + setting.writer().apply(value));
  }

  @Override
  public String toString() {
    return text.toString();
  }
}
