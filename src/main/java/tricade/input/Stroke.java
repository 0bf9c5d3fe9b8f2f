package tricade.input;

/** One thing that the keyboard did, in the order it happened. */
public sealed interface Stroke {
  /**
   * A key went down.
   *
   * @param repeat whether this is the keyboard repeating a held key
   * @param shortcut whether Ctrl or Cmd was held
   */
  record Key(int code, boolean repeat, boolean shortcut) implements Stroke {}

  /** A character was typed. */
  record Typed(char character, boolean repeat) implements Stroke {}
}
