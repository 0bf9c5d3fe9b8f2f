package tricade.editor.shell.panel;

import static tricade.language.Messages.msg;
import static tricade.language.Messages.tr;
import static tricade.language.Messages.trn;

import java.awt.Color;
import java.awt.event.ComponentAdapter;
import java.awt.event.ComponentEvent;
import java.util.List;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;
import javax.swing.ListCellRenderer;
import javax.swing.ScrollPaneConstants;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;
import tricade.content.Problem;
import tricade.editor.shell.document.LevelSource;
import tricade.editor.shell.frame.LevelWindows;
import tricade.editor.shell.widget.ActionFactory;
import tricade.editor.shell.widget.Dialogs;
import tricade.editor.shell.widget.Panels;
import tricade.editor.shell.widget.Texts;

/**
 * The problems that the {@code check} command finds in the active level. Selecting one leads to its
 * place.
 */
public final class ProblemsPanel extends JPanel {
  private final LevelWindows levelWindows;
  private final JLabel heading = Panels.bold(new JLabel());
  private final JList<String> list = new JList<>();
  private List<Problem> problems = List.of();
  private @Nullable LevelSource<?> inspected;

  public ProblemsPanel(LevelWindows levelWindows) {
    super(new MigLayout("fill, insets 4 8 4 4, wrap, gap 2", "[fill]", "[][fill, grow]"));
    this.levelWindows = levelWindows;
    list.setName("problems");
    Texts.name(list, msg("Problems"));
    ActionFactory.leaveClipboardKeysToMenus(list);
    list.setFixedCellWidth(100);
    list.setCellRenderer(wrappingRenderer());
    list.addListSelectionListener(event -> pointAtSelected());
    list.addComponentListener(
        new ComponentAdapter() {
          @Override
          public void componentResized(ComponentEvent event) {
            // The rows' heights go by the width, and this has them measured again.
            list.setFixedCellHeight(1);
            list.setFixedCellHeight(-1);
          }
        });
    add(heading);
    add(
        new JScrollPane(
            list,
            ScrollPaneConstants.VERTICAL_SCROLLBAR_AS_NEEDED,
            ScrollPaneConstants.HORIZONTAL_SCROLLBAR_NEVER),
        "wmin 0, h 0:0:");
    levelWindows.onChange(this::inspect);
    Texts.follow(this, this::showProblems);
  }

  public JComponent problemList() {
    return list;
  }

  private static ListCellRenderer<String> wrappingRenderer() {
    JTextArea row = Dialogs.wrapped("");
    row.setOpaque(true);
    return (owner, text, index, selected, focused) -> {
      row.setFont(owner.getFont().deriveFont(owner.getFont().getSize2D() - 2));
      row.setText("• " + text);
      row.getAccessibleContext().setAccessibleName(text);
      row.setSize(Math.max(100, owner.getWidth()), Short.MAX_VALUE);
      row.setBackground(
          new Color((selected ? owner.getSelectionBackground() : owner.getBackground()).getRGB()));
      row.setForeground(selected ? owner.getSelectionForeground() : owner.getForeground());
      return row;
    };
  }

  private void inspect() {
    LevelSource<?> source =
        levelWindows.active().map(frame -> frame.document().source()).orElse(null);
    if (source == null || !source.equals(inspected)) {
      inspected = source;
      problems = source == null ? List.of() : source.parsed().findings();
      showProblems();
    }
  }

  private void showProblems() {
    heading.setText(
        problems.isEmpty() ? tr("No problems") : trn("%d problem", "%d problems", problems.size()));
    list.setListData(
        levelWindows.active().stream()
            .flatMap(frame -> problems.stream().map(frame.view()::explain))
            .toArray(String[]::new));
  }

  private void pointAtSelected() {
    int selected = list.getSelectedIndex();
    levelWindows
        .active()
        .ifPresent(
            frame ->
                frame
                    .view()
                    .pointAt(
                        selected >= 0 && selected < problems.size()
                            ? problems.get(selected)
                            : null));
  }
}
