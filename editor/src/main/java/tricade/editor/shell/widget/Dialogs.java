package tricade.editor.shell.widget;

import java.awt.Color;
import java.awt.Component;
import java.awt.Dimension;
import java.awt.Insets;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javax.swing.Icon;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JDialog;
import javax.swing.JFileChooser;
import javax.swing.JLabel;
import javax.swing.JOptionPane;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import javax.swing.JTextField;
import javax.swing.SwingConstants;
import javax.swing.SwingUtilities;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;
import tricade.content.FileNames;
import tricade.core.BadInput;
import tricade.store.Disk;

/** The editor's modal dialogs. They show all text as plain text, never as HTML. */
public final class Dialogs {
  private static final int MOST_PICTURES = 8;

  private final Component parent;
  private @Nullable File lastFolder;

  public Dialogs(Component parent) {
    this.parent = parent;
  }

  /** Keeps Swing from reading a user's text as HTML, wherever it is shown. */
  public static String asPlainText(String text) {
    return text.startsWith("<") ? Character.toString(0x200B) + text : text;
  }

  /** Runs the task and returns true, or shows its {@link BadInput} error and returns false. */
  public boolean runOrShowError(Runnable task) {
    try {
      task.run();
      return true;
    } catch (BadInput e) {
      JOptionPane.showMessageDialog(
          parent, paragraph(e.getMessage()), "That did not work", JOptionPane.ERROR_MESSAGE);
      return false;
    }
  }

  public void showMessage(String title, String message) {
    JOptionPane.showMessageDialog(
        parent, paragraph(message), title, JOptionPane.INFORMATION_MESSAGE);
  }

  /**
   * Returns the answer chosen. The first is the default; closing the dialog gives none, an empty
   * text.
   */
  public String ask(String title, String question, String... answers) {
    return ask(title, question, List.of(), answers);
  }

  /** Likewise, with pictures of the levels that it is about. */
  public String ask(String title, String question, List<JLabel> levels, String... answers) {
    JPanel pictures = new JPanel(new MigLayout("insets 0, gap 10 4, wrap 4"));
    levels.stream().limit(MOST_PICTURES).forEach(level -> pictures.add(level, "wmax 140"));
    if (levels.size() > MOST_PICTURES) {
      pictures.add(new JLabel("and " + (levels.size() - MOST_PICTURES) + " more"), "span");
    }
    int chosen =
        JOptionPane.showOptionDialog(
            parent,
            new Object[] {paragraph(question), pictures},
            title,
            JOptionPane.DEFAULT_OPTION,
            JOptionPane.QUESTION_MESSAGE,
            null,
            answers,
            answers[0]);
    return chosen < 0 ? "" : answers[chosen];
  }

  /** Offers a button with a picture for each name, and returns the one that is pressed. */
  public Optional<String> pick(String title, String question, Map<String, Icon> pictures) {
    JPanel panel = new JPanel(new MigLayout("insets 0, gap 8"));
    panel.add(new JLabel(question), "span, wrap");
    List<String> picked = new ArrayList<>();
    pictures.forEach(
        (name, picture) -> {
          JButton button = new JButton(name, picture);
          button.setName(name);
          button.setMargin(new Insets(6, 6, 4, 6));
          button.setVerticalTextPosition(SwingConstants.BOTTOM);
          button.setHorizontalTextPosition(SwingConstants.CENTER);
          button.addActionListener(
              event -> {
                picked.add(name);
                SwingUtilities.getWindowAncestor(button).setVisible(false);
              });
          ActionFactory.onKey(button, "ENTER", button::doClick);
          ActionFactory.onKey(button, "RIGHT", button::transferFocus);
          ActionFactory.onKey(button, "LEFT", button::transferFocusBackward);
          panel.add(button);
        });
    showPanel(title, panel, (JComponent) panel.getComponent(1));
    return picked.stream().findFirst();
  }

  /** Shows the fields, each labelled with its name, and says whether they were accepted. */
  public boolean showForm(String title, String accept, JComponent... fields) {
    JPanel panel = new JPanel(new MigLayout("insets 0, wrap 2", "[right][260!, fill]"));
    for (JComponent field : fields) {
      panel.add(new JLabel(field.getName()));
      panel.add(field);
    }
    return showPanel(title, panel, fields[0], accept).isPresent();
  }

  /**
   * Shows any content above the answers and Cancel, and returns the answer. The first is the
   * default.
   */
  public Optional<String> showPanel(
      String title, JComponent content, JComponent focused, String... answers) {
    JOptionPane pane =
        new JOptionPane(
            content,
            JOptionPane.PLAIN_MESSAGE,
            JOptionPane.DEFAULT_OPTION,
            null,
            Stream.concat(Stream.of(answers), Stream.of("Cancel")).toArray(),
            answers.length == 0 ? null : answers[0]) {
          @Override
          public void selectInitialValue() {
            super.selectInitialValue();
            focused.requestFocusInWindow();
          }
        };
    JDialog dialog = pane.createDialog(parent, title);
    dialog.setVisible(true);
    dialog.dispose();
    return Stream.of(answers).filter(answer -> answer.equals(pane.getValue())).findFirst();
  }

  public static JTextField textField(String name, String text) {
    JTextField field = new JTextField(text);
    field.setName(name);
    field.selectAll();
    return field;
  }

  public Optional<Path> chooseToOpen(String title, @Nullable Path folder) {
    JFileChooser chooser = new JFileChooser(folder == null ? lastFolder : folder.toFile());
    chooser.setDialogTitle(title);
    chooser.setFileSelectionMode(JFileChooser.FILES_AND_DIRECTORIES);
    return chosen(chooser, chooser.showOpenDialog(parent));
  }

  /** Asks before choosing a file that exists. */
  public Optional<Path> chooseToWrite(String title, String stem, String ending) {
    JFileChooser chooser = new JFileChooser(lastFolder);
    chooser.setDialogTitle(title);
    chooser.setSelectedFile(new File(FileNames.safe(stem) + ending));
    return chosen(chooser, chooser.showSaveDialog(parent))
        .map(
            file ->
                Disk.name(file).toLowerCase(Locale.ROOT).endsWith(ending)
                    ? file
                    : file.resolveSibling(Disk.name(file) + ending))
        .filter(file -> !Files.exists(file) || mayReplace(file));
  }

  private boolean mayReplace(Path file) {
    return ask(
            "Replace?",
            Disk.name(file) + " exists already. Replacing it moves it to the trash.",
            "Cancel",
            "Replace")
        .equals("Replace");
  }

  private Optional<Path> chosen(JFileChooser chooser, int answer) {
    lastFolder = chooser.getCurrentDirectory();
    return answer == JFileChooser.APPROVE_OPTION
        ? Optional.of(Disk.path(chooser.getSelectedFile().getPath()))
        : Optional.empty();
  }

  private static JComponent paragraph(String text) {
    JTextArea area = wrapped(text.length() > 1500 ? text.substring(0, 1500) + "…" : text);
    area.setName("message");
    area.setSize(440, Short.MAX_VALUE);
    area.setPreferredSize(new Dimension(440, area.getPreferredSize().height));
    return area;
  }

  /** Like a label, but it breaks its lines. */
  public static JTextArea wrapped(String text) {
    JTextArea area = new JTextArea(text);
    area.setEditable(false);
    area.setFocusable(false);
    area.setOpaque(false);
    area.setBackground(new Color(0, true));
    area.setLineWrap(true);
    area.setWrapStyleWord(true);
    area.setBorder(null);
    return area;
  }
}
