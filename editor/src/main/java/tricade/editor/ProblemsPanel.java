package tricade.editor;

import java.util.List;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import net.miginfocom.swing.MigLayout;
import tricade.core.Numbers;
import tricade.level.LevelCheck;
import tricade.level.Problem;
import tricade.level.Reading;

/** What {@code check} would say of the active level. Choosing a finding marks its cells. */
final class ProblemsPanel extends JPanel {
  private final Desk desk;
  private final JLabel heading = Headings.of("");
  private final JList<String> list = new JList<>();
  private List<Problem> problems = List.of();

  ProblemsPanel(Desk desk) {
    super(new MigLayout("fill, insets 4 8 4 4, wrap, gap 2", "[fill]", "[][fill, grow]"));
    this.desk = desk;
    list.setName("problems");
    list.setVisibleRowCount(3);
    list.setFixedCellWidth(100);
    list.addListSelectionListener(event -> markChosen());
    add(heading);
    add(new JScrollPane(list), "wmin 0");
    desk.onChange(this::inspect);
  }

  JComponent findings() {
    return list;
  }

  private void inspect() {
    problems =
        desk.active()
            .map(frame -> LevelCheck.inspect(frame.document().level(), Reading.Lines.UNKNOWN))
            .orElse(List.of());
    heading.setText(problems.isEmpty() ? "No problems" : Numbers.count(problems.size(), "problem"));
    int chosen = list.getSelectedIndex();
    list.setListData(problems.stream().map(Problem::cause).toArray(String[]::new));
    list.setSelectedIndex(chosen);
    markChosen();
  }

  private void markChosen() {
    int chosen = list.getSelectedIndex();
    desk.active()
        .ifPresent(
            frame ->
                frame
                    .view()
                    .mark(
                        chosen >= 0 && chosen < problems.size()
                            ? problems.get(chosen).cells()
                            : List.of()));
  }
}
