package tricade.editor.panel;

import java.util.List;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import net.miginfocom.swing.MigLayout;
import tricade.bricks.level.LevelCheck;
import tricade.content.Lines;
import tricade.content.Problem;
import tricade.core.Numbers;
import tricade.editor.canvas.LevelWindows;

/**
 * The problems that the {@code check} command finds in the active level. Selecting one marks its
 * cells.
 */
public final class ProblemsPanel extends JPanel {
  private final LevelWindows levelWindows;
  private final JLabel heading = Headings.of("");
  private final JList<String> list = new JList<>();
  private List<Problem> problems = List.of();

  public ProblemsPanel(LevelWindows levelWindows) {
    super(new MigLayout("fill, insets 4 8 4 4, wrap, gap 2", "[fill]", "[][fill, grow]"));
    this.levelWindows = levelWindows;
    list.setName("problems");
    list.setVisibleRowCount(3);
    list.setFixedCellWidth(100);
    list.addListSelectionListener(event -> markSelected());
    add(heading);
    add(new JScrollPane(list), "wmin 0");
    levelWindows.onChange(this::inspect);
  }

  public JComponent problemList() {
    return list;
  }

  private void inspect() {
    problems =
        levelWindows
            .active()
            .map(frame -> LevelCheck.inspect(frame.document().level(), Lines.UNKNOWN))
            .orElse(List.of());
    heading.setText(problems.isEmpty() ? "No problems" : Numbers.count(problems.size(), "problem"));
    int selected = list.getSelectedIndex();
    list.setToolTipText(
        problems.isEmpty()
            ? null
            : String.join("; ", problems.stream().map(Problem::cause).toList()));
    list.setListData(problems.stream().map(Problem::cause).toArray(String[]::new));
    list.setSelectedIndex(selected);
    markSelected();
  }

  private void markSelected() {
    int selected = list.getSelectedIndex();
    levelWindows
        .active()
        .ifPresent(
            frame ->
                frame
                    .view()
                    .mark(
                        selected >= 0 && selected < problems.size()
                            ? problems.get(selected).cells()
                            : List.of()));
  }
}
