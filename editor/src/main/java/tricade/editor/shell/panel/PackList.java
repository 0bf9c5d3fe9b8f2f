package tricade.editor.shell.panel;

import static tricade.language.Messages.msg;

import java.awt.Dimension;
import java.util.Collection;
import java.util.List;
import java.util.stream.IntStream;
import javax.swing.DefaultListModel;
import javax.swing.JList;
import tricade.content.FileNames;
import tricade.content.Parsed;
import tricade.core.Text;
import tricade.editor.shell.frame.Shell;
import tricade.editor.shell.widget.Texts;
import tricade.play.GameLevels;

/** The levels of a pack that match a search, as thumbnails. Selecting one opens it. */
public final class PackList extends JList<Parsed<?>> {
  private List<? extends Parsed<?>> all = List.of();
  private List<Parsed<?>> shown = List.of();
  private String search = "";

  PackList(Shell shell, Dimension pictureSize) {
    setName("levels");
    Texts.name(this, msg("Levels of the pack"));
    ThumbnailRenderer renderer =
        new ThumbnailRenderer(shell, pictureSize, parsed -> 1 + rowOf(parsed));
    setCellRenderer(renderer);
    // With a fixed size, only the rows in view are ever drawn.
    setFixedCellHeight(renderer.rowHeight());
    setFixedCellWidth(100);
  }

  /** The place in the whole pack of what is at that index of the list, or of its end. */
  public int rowAt(int index) {
    return index >= shown.size() ? all.size() : rowOf(shown.get(index));
  }

  public void select(Collection<? extends Parsed<?>> levels) {
    setSelectedIndices(
        IntStream.range(0, shown.size())
            .filter(index -> levels.contains(shown.get(index)))
            .toArray());
  }

  List<Parsed<?>> shown() {
    return shown;
  }

  void show(List<? extends Parsed<?>> levels, String typed) {
    all = levels;
    search = Text.folded(typed.strip());
    List<Parsed<?>> matching =
        levels.stream().filter(this::matches).<Parsed<?>>map(parsed -> parsed).toList();
    if (!matching.equals(shown)) {
      shown = matching;
      DefaultListModel<Parsed<?>> model = new DefaultListModel<>();
      model.addAll(shown);
      setModel(model);
    }
  }

  /** By its name, its file's or its author. */
  <T> boolean matches(Parsed<T> parsed) {
    return search.isEmpty()
        || Text.folded(
                parsed.title()
                    + " "
                    + GameLevels.shownTitle(parsed)
                    + " "
                    + FileNames.stem(parsed.file())
                    + " "
                    + (parsed.level() == null ? "" : parsed.type().author(parsed.levelOrThrow())))
            .contains(search);
  }

  private int rowOf(Parsed<?> parsed) {
    return IntStream.range(0, all.size())
        .filter(row -> all.get(row).file().equals(parsed.file()) && all.get(row).equals(parsed))
        .findFirst()
        .orElse(0);
  }
}
