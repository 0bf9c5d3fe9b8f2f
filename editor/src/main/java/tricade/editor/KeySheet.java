package tricade.editor;

import java.awt.Dimension;
import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JMenuBar;
import javax.swing.JMenuItem;
import javax.swing.JOptionPane;
import javax.swing.JPanel;
import javax.swing.JTabbedPane;
import javax.swing.KeyStroke;
import net.miginfocom.swing.MigLayout;
import tricade.core.Ids;
import tricade.editor.shell.frame.Shell;
import tricade.editor.shell.frame.Workbench;
import tricade.editor.shell.widget.Panels;

/** The sheet of keys: those of the menus, and those of each kind of level. */
final class KeySheet {
  private KeySheet() {}

  static void show(Shell shell, JMenuBar menuBar) {
    JTabbedPane tabs = new JTabbedPane();
    tabs.setName("keys");
    tabs.addTab(
        "Menus",
        table(
            IntStream.range(0, menuBar.getMenuCount())
                .mapToObj(menuBar::getMenu)
                .flatMap(menu -> Arrays.stream(menu.getMenuComponents()))
                .filter(
                    part ->
                        part instanceof JMenuItem item
                            && item.isVisible()
                            && item.getAccelerator() != null)
                .map(JMenuItem.class::cast)
                .map(
                    item ->
                        nameOf(item.getAccelerator())
                            + "\t"
                            + item.getText().replaceFirst("(…|:.*)$", ""))
                .toList()));
    for (Workbench<?> workbench : shell.windows().workbenches()) {
      tabs.addTab(Ids.label(shell.game(workbench.type()).id()), table(workbench.keys()));
    }
    tabs.setPreferredSize(new Dimension(980, 420));
    JOptionPane.showMessageDialog(menuBar.getRootPane(), tabs, "Keys", JOptionPane.PLAIN_MESSAGE);
  }

  private static String nameOf(KeyStroke stroke) {
    String modifiers = InputEvent.getModifiersExText(stroke.getModifiers());
    return (modifiers.isEmpty() ? "" : modifiers + "+") + KeyEvent.getKeyText(stroke.getKeyCode());
  }

  /** A long list is set in three columns. */
  private static JComponent table(List<String> rows) {
    int columns = rows.size() > 18 ? 3 : 1;
    int height = (rows.size() + columns - 1) / columns;
    JPanel panel = new JPanel(new MigLayout("insets 10, gap 14 2"));
    for (int i = 0; i < rows.size(); i++) {
      List<String> parts = List.of(rows.get(i).split("\t", 2));
      panel.add(Panels.heading(parts.get(0)), "cell " + 2 * (i / height) + " " + i % height);
      panel.add(new JLabel(parts.get(1)), "cell " + (2 * (i / height) + 1) + " " + i % height);
    }
    return Panels.scrolling(panel);
  }
}
