package tricade.bricks.level;

import java.util.List;
import tricade.content.SourceLine;

/** What a file holds besides the level, kept so that saving loses none of it. */
public record Extras(List<SourceLine.Pair> unknownKeys, List<Remark> remarks) {
  public static final Extras NONE = new Extras(List.of(), List.of());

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
