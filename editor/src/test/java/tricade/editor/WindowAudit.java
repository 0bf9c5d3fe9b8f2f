package tricade.editor;

import com.formdev.flatlaf.ui.FlatFileChooserUI;
import com.formdev.flatlaf.ui.FlatTitlePane;
import java.awt.Component;
import java.awt.Container;
import java.awt.Dialog;
import java.awt.Dimension;
import java.awt.Rectangle;
import java.awt.Window;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import javax.accessibility.AccessibleContext;
import javax.swing.AbstractButton;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JFileChooser;
import javax.swing.JFrame;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.JMenu;
import javax.swing.JMenuBar;
import javax.swing.JMenuItem;
import javax.swing.JPanel;
import javax.swing.JProgressBar;
import javax.swing.JScrollBar;
import javax.swing.JScrollPane;
import javax.swing.JSlider;
import javax.swing.JSpinner;
import javax.swing.JTabbedPane;
import javax.swing.JTable;
import javax.swing.JTextArea;
import javax.swing.JToolBar;
import javax.swing.JViewport;
import javax.swing.ListCellRenderer;
import javax.swing.ListModel;
import javax.swing.SwingUtilities;
import javax.swing.plaf.basic.BasicArrowButton;
import javax.swing.table.TableColumn;
import javax.swing.text.JTextComponent;
import tricade.editor.shell.widget.FittedLabel;
import tricade.editor.shooter.DropPalette;

/** Notes what is wrong with the texts and controls of a window as it is laid out just now. */
final class WindowAudit {
  /** The pseudo-language leaves no vowel without an accent. */
  private static final Pattern ENGLISH = Pattern.compile("\\p{L}[aeiouAEIOU]|[aeiouAEIOU]\\p{L}");

  /**
   * The games' names, the tests' set, keys as the system names them, paths, and quoted lines of
   * files.
   */
  private static final Pattern NEVER_TRANSLATED =
      Pattern.compile(
          "Bricks|Invaders|Blaster|(Fixture .)?LBreakout|^((Ctrl|Shift|Alt|Meta)\\+)+[\\w ]+$|\\S*[/\\\\]\\S*|'[^']*'");

  /** The drop-down list whose rows are users' texts. */
  private static final String PACKS = "packs";

  final Set<String> cut = new TreeSet<>();
  final Set<String> overlapping = new TreeSet<>();
  final Set<String> unnamed = new TreeSet<>();

  /** It means something only in the pseudo-language. */
  final Set<String> english = new TreeSet<>();

  void look(Window window) {
    window.validate();
    read(window instanceof Dialog dialog ? dialog.getTitle() : ((JFrame) window).getTitle());
    walk(window, true);
  }

  void look(JComponent part) {
    SwingUtilities.getWindowAncestor(part).validate();
    walk(part, true);
  }

  /** For a part whose room does not depend on its text. */
  void lookWithoutLayout(JComponent part) {
    walk(part, true);
  }

  private void walk(Component component, boolean laidOut) {
    if (component instanceof FlatTitlePane
        || component instanceof FlatFileChooserUI.FlatShortcutsPanel) {
      // FlatLaf adds these on Windows, with words of its own or the system's.
      return;
    }
    boolean shown = laidOut && component.isVisible();
    if (component instanceof JComponent part) {
      readTexts(part);
      checkName(part);
      if (shown) {
        checkRoom(part);
        checkOverlap(part);
      }
    }
    if (component instanceof JMenu menu) {
      Arrays.stream(menu.getMenuComponents()).forEach(item -> walk(item, false));
    } else if (component instanceof JTabbedPane tabs) {
      // Each page has its bounds, though only one is visible.
      IntStream.range(0, tabs.getTabCount())
          .mapToObj(tabs::getComponentAt)
          .filter(JScrollPane.class::isInstance)
          .forEach(page -> walk(((JScrollPane) page).getViewport(), shown && page.getWidth() > 0));
    } else if (component instanceof Container whole
        && !(component instanceof JList
            || component instanceof JComboBox
            || component instanceof JTable)) {
      Arrays.stream(whole.getComponents()).forEach(child -> walk(child, shown));
    }
  }

  private void readTexts(JComponent part) {
    read(part.getToolTipText());
    read(textOf(part));
    read(nameOf(part));
    if (part instanceof JTabbedPane tabs) {
      IntStream.range(0, tabs.getTabCount()).mapToObj(tabs::getTitleAt).forEach(this::read);
    } else if (part instanceof JProgressBar bar && bar.isStringPainted()) {
      read(bar.getString());
    } else if (part instanceof JTable table) {
      Collections.list(table.getColumnModel().getColumns())
          .forEach(column -> read(String.valueOf(column.getHeaderValue())));
    } else if (SwingUtilities.getAncestorOfClass(JFileChooser.class, part) != null) {
      // Its lists hold the names of files.
      return;
    } else if (part instanceof JList<?> list) {
      forEachRow(
          list,
          list.getModel(),
          list.getCellRenderer(),
          row -> {
            checkRow(list, row);
            readRow(row);
          });
    } else if (part instanceof JComboBox<?> combo) {
      forEachRow(new JList<>(), combo.getModel(), combo.getRenderer(), this::readRow);
    }
  }

  private void readRow(JComponent row) {
    read(textOf(row));
    read(nameOf(row));
    read(row.getToolTipText());
  }

  private void checkRow(JList<?> list, JComponent row) {
    if (nameOf(row).isBlank()) {
      unnamed.add("a row of " + describe(list));
    }
    int room = list.getFixedCellWidth();
    if ((list instanceof DropPalette || SwingUtilities.getWindowAncestor(list) instanceof Dialog)
        && row.getPreferredSize().width > room) {
      cut.add(describe(row));
    }
  }

  @SuppressWarnings("unchecked") // The renderer and the model are those of one list.
  private static void forEachRow(
      JList<?> list, ListModel<?> model, ListCellRenderer<?> renderer, Consumer<JComponent> visit) {
    for (int row = 0; row < model.getSize(); row++) {
      visit.accept(
          (JComponent)
              ((ListCellRenderer<Object>) renderer)
                  .getListCellRendererComponent(list, model.getElementAt(row), row, false, false));
    }
  }

  private void read(String text) {
    if (text != null && ENGLISH.matcher(NEVER_TRANSLATED.matcher(text).replaceAll("")).find()) {
      english.add(text);
    }
  }

  private void checkName(JComponent part) {
    boolean control =
        (part instanceof AbstractButton
                && !(part instanceof BasicArrowButton)
                && !(part.getParent() instanceof JScrollBar))
            || part instanceof JTextComponent
            || part instanceof JComboBox
            || part instanceof JSlider
            || part instanceof JSpinner
            || part instanceof JList
            || part instanceof JTable
            || part instanceof JTabbedPane
            || part instanceof JProgressBar
            || (part.getClass().getName().startsWith("tricade.") && part.getUI() == null);
    // The look's own buttons that it keeps hidden are out of anyone's reach.
    if (control && nameOf(part).isBlank() && (part.isVisible() || part instanceof JMenuItem)) {
      unnamed.add(describe(part));
    }
  }

  private void checkRoom(JComponent part) {
    boolean isCut;
    if (part instanceof FittedLabel label) {
      isCut = label.isCut();
    } else if (part instanceof JTable table) {
      isCut =
          Collections.list(table.getColumnModel().getColumns()).stream()
              .anyMatch(column -> isCut(table, column));
    } else if (part instanceof JTabbedPane tabs) {
      isCut =
          tabs.getTabLayoutPolicy() == JTabbedPane.WRAP_TAB_LAYOUT
              && IntStream.range(0, tabs.getTabCount())
                  .mapToObj(tabs::getBoundsAt)
                  .anyMatch(tab -> tab.getMaxX() > tabs.getWidth());
    } else if (!textOf(part).isEmpty()
        || (part instanceof JComboBox && !PACKS.equals(part.getName()))) {
      Dimension needed = part.getPreferredSize();
      isCut = (!(part instanceof JTextArea) && part.getWidth() < needed.width) || sticksOut(part);
    } else {
      isCut =
          part instanceof AbstractButton
              && !(part.getParent() instanceof JScrollBar)
              && part.getWidth() > 0
              && sticksOut(part);
    }
    if (isCut) {
      cut.add(describe(part));
    }
  }

  private static boolean isCut(JTable table, TableColumn column) {
    return table
            .getTableHeader()
            .getDefaultRenderer()
            .getTableCellRendererComponent(
                table, column.getHeaderValue(), false, false, -1, column.getModelIndex())
            .getPreferredSize()
            .width
        > column.getWidth();
  }

  /** Of any panel around it. What can be scrolled to up and down is not lost. */
  private static boolean sticksOut(JComponent part) {
    boolean scrolls = false;
    for (Container around = part.getParent();
        around instanceof JComponent;
        around = around.getParent()) {
      scrolls |= around instanceof JViewport;
      Rectangle place = SwingUtilities.convertRectangle(part.getParent(), part.getBounds(), around);
      if (place.getMaxX() > around.getWidth()
          || (!scrolls && place.getMaxY() > around.getHeight())) {
        return true;
      }
    }
    return false;
  }

  private void checkOverlap(JComponent whole) {
    if (whole instanceof JPanel || whole instanceof JToolBar || whole instanceof JMenuBar) {
      List<Component> parts =
          Arrays.stream(whole.getComponents()).filter(Component::isVisible).toList();
      for (int first = 0; first < parts.size(); first++) {
        for (Component second : parts.subList(first + 1, parts.size())) {
          if (parts.get(first).getBounds().intersects(second.getBounds())) {
            overlapping.add(describe(parts.get(first)) + " and " + describe(second));
          }
        }
      }
    }
  }

  private static String textOf(Component part) {
    return Objects.toString(
        part instanceof JLabel label
            ? label.getText()
            : part instanceof AbstractButton button
                ? button.getText()
                : part instanceof JTextArea area && !area.isEditable() ? area.getText() : "",
        "");
  }

  private static String nameOf(Component part) {
    AccessibleContext context = part.getAccessibleContext();
    return context == null ? "" : Objects.toString(context.getAccessibleName(), "");
  }

  private static String describe(Component part) {
    return part.getClass().getName().replaceFirst(".*\\.", "")
        + " '"
        + (textOf(part).isEmpty() ? nameOf(part) : textOf(part))
        + "' ("
        + part.getName()
        + ")";
  }
}
