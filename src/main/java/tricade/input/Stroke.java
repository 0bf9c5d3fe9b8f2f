package tricade.input;

/** One thing that the keyboard did, in the order it happened. */
public sealed interface Stroke {
  /**
   * A key went down.
   *
   * @param code its position, which is what play goes by
   * @param meaning the code that the layout gives it, which is what menus and text go by
   * @param repeat whether this is the keyboard repeating a held key
   * @param shortcut whether Ctrl or Cmd was held
   */
  record Key(int code, int meaning, boolean repeat, boolean shortcut) implements Stroke {
    /** A fresh press of something that no layout moves, such as a pad's button. */
    public static Key of(int code) {
      return new Key(code, code, false, false);
    }
  }

  /** A character was typed. */
  record Typed(char character, boolean repeat) implements Stroke {}
}
