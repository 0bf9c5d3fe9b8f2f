package tricade.editor;

import static tricade.language.Messages.msg;
import static tricade.language.Messages.tr;

import java.awt.Dimension;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import javax.swing.JComponent;
import javax.swing.JMenuBar;
import javax.swing.JMenuItem;
import javax.swing.JOptionPane;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTabbedPane;
import javax.swing.ScrollPaneConstants;
import net.miginfocom.swing.MigLayout;
import tricade.editor.shell.frame.Shell;
import tricade.editor.shell.frame.Workbench;
import tricade.editor.shell.widget.Accelerators;
import tricade.editor.shell.widget.ActionFactory;
import tricade.editor.shell.widget.Panels;
import tricade.editor.shell.widget.Texts;
import tricade.language.Message;

/** The sheet of keys: those of the menus, and those of each kind of level. */
final class KeySheet {
  private static final Dimension USUAL_SIZE = new Dimension(980, 420);
  private static final int MOST_IN_ONE_COLUMN = 18;

  /** What the dialog's frame and a scroll bar take of the window's width. */
  private static final int MARGIN = 70;

  private KeySheet() {}

  static void show(Shell shell, JMenuBar menuBar) {
    int room = Math.max(USUAL_SIZE.width, menuBar.getRootPane().getWidth()) - MARGIN;
    JTabbedPane tabs = Texts.name(new JTabbedPane(), msg("Keys"));
    tabs.setName("keys");
    tabs.addTab(tr("Menus"), table(ofMenus(menuBar), room));
    for (Workbench<?> workbench : shell.windows().workbenches()) {
      tabs.addTab(shell.gameName(workbench.type()), table(workbench.keys(), room));
    }
    tabs.setPreferredSize(
        new Dimension(
            Math.max(USUAL_SIZE.width, Math.min(room, tabs.getPreferredSize().width) + 20),
            USUAL_SIZE.height));
    JOptionPane.showMessageDialog(
        menuBar.getRootPane(), tabs, tr("Keys"), JOptionPane.PLAIN_MESSAGE);
  }

  private static List<Workbench.Shortcut> ofMenus(JMenuBar menuBar) {
    return IntStream.range(0, menuBar.getMenuCount())
        .mapToObj(menuBar::getMenu)
        .flatMap(menu -> Arrays.stream(menu.getMenuComponents()))
        .filter(
            part ->
                part instanceof JMenuItem item && item.isVisible() && item.getAccelerator() != null)
        .map(JMenuItem.class::cast)
        .map(
            item ->
                new Workbench.Shortcut(
                    Message.verbatim(Accelerators.nameOf(item.getAccelerator())),
                    Message.verbatim(ActionFactory.labelOf(item.getAction()))))
        .toList();
  }

  /** A long list is set in up to three columns, as many as there is room for. */
  private static JComponent table(List<Workbench.Shortcut> rows, int room) {
    int columns = rows.size() > MOST_IN_ONE_COLUMN ? 3 : 1;
    JPanel panel = inColumns(rows, columns);
    while (columns > 1 && panel.getPreferredSize().width > room) {
      panel = inColumns(rows, --columns);
    }
    JScrollPane scroller = Panels.scrolling(panel);
    scroller.setHorizontalScrollBarPolicy(ScrollPaneConstants.HORIZONTAL_SCROLLBAR_AS_NEEDED);
    return scroller;
  }

  private static JPanel inColumns(List<Workbench.Shortcut> rows, int columns) {
    int height = (rows.size() + columns - 1) / columns;
    JPanel panel = new JPanel(new MigLayout("insets 10, gap 14 2"));
    for (int i = 0; i < rows.size(); i++) {
      panel.add(Panels.heading(rows.get(i).keys()), "cell " + 2 * (i / height) + " " + i % height);
      panel.add(
          Texts.label(rows.get(i).effect()), "cell " + (2 * (i / height) + 1) + " " + i % height);
    }
    return panel;
  }
}
