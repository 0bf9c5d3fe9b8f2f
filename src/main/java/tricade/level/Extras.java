package tricade.level;

import java.util.List;

/** What a file holds besides the level, kept so that saving loses none of it. */
public record Extras(List<Pair> unknownKeys, List<Remark> remarks) {
  public static final Extras NONE = new Extras(List.of(), List.of());

  /** A header line. */
  public record Pair(String key, String value) {}

  /**
   * A comment or a title.
   *
   * @param anchor the line it stands above: a key, a section such as {@code [bricks]}, a row such
   *     as {@code [bricks]3}, or empty for the end of the file
   */
  public record Remark(String anchor, String text) {}

  public Extras {
    unknownKeys = List.copyOf(unknownKeys);
    remarks = List.copyOf(remarks);
  }
}
