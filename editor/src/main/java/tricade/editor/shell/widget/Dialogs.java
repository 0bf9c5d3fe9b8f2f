package tricade.editor.shell.widget;

import static tricade.language.Messages.msg;
import static tricade.language.Messages.tr;
import static tricade.language.Messages.trn;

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
import javax.swing.BorderFactory;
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
import tricade.language.Message;
import tricade.language.Messages;
import tricade.store.Disk;

/** The editor's modal dialogs. They show all text as plain text, never as HTML. */
public final class Dialogs {
  private static final int MOST_PICTURES = 8;

  /** An answer as an option pane shows it. */
  private record Offer(Answer answer) {
    @Override
    public String toString() {
      return answer.label().shown();
    }
  }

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
          parent, paragraph(e.message()), tr("That did not work"), JOptionPane.ERROR_MESSAGE);
      return false;
    }
  }

  public void showMessage(Message title, Message message) {
    JOptionPane.showMessageDialog(
        parent, paragraph(message), title.shown(), JOptionPane.INFORMATION_MESSAGE);
  }

  /** Returns the answer chosen. The first is the default; closing the dialog cancels. */
  public Answer ask(Message title, Message question, Answer... answers) {
    return ask(title, question, List.of(), answers);
  }

  /** Likewise, with pictures of the levels that it is about. */
  public Answer ask(Message title, Message question, List<JLabel> levels, Answer... answers) {
    JPanel pictures = new JPanel(new MigLayout("insets 0, gap 10 4, wrap 4"));
    levels.stream().limit(MOST_PICTURES).forEach(pictures::add);
    if (levels.size() > MOST_PICTURES) {
      pictures.add(
          new JLabel(trn("and %d more", "and %d more", levels.size() - MOST_PICTURES)), "span");
    }
    Object[] labels = Stream.of(answers).map(answer -> answer.label().shown()).toArray();
    int chosen =
        JOptionPane.showOptionDialog(
            parent,
            new Object[] {paragraph(question), pictures},
            title.shown(),
            JOptionPane.DEFAULT_OPTION,
            JOptionPane.QUESTION_MESSAGE,
            null,
            labels,
            labels[0]);
    return chosen < 0 ? Answer.CANCEL : answers[chosen];
  }

  /** Offers a button with a picture for each name, and returns the one that is pressed. */
  public Optional<Message> pick(Message title, Message question, Map<Message, Icon> pictures) {
    JPanel panel = new JPanel(new MigLayout("insets 0, gap 8"));
    panel.add(new JLabel(question.shown()), "span, wrap");
    List<Message> picked = new ArrayList<>();
    pictures.forEach(
        (name, picture) -> {
          JButton button = new JButton(name.shown(), picture);
          button.setName(name.english());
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
  public boolean showForm(Message title, Answer accept, JComponent... fields) {
    JPanel panel = new JPanel(new MigLayout("insets 0, wrap 2", "[right][260:pref:460, fill]"));
    for (JComponent field : fields) {
      JLabel label = new JLabel(field.getAccessibleContext().getAccessibleName());
      label.setLabelFor(field);
      panel.add(label);
      panel.add(field);
    }
    return showPanel(title, panel, fields[0], accept).isPresent();
  }

  /**
   * Shows any content above the answers and Cancel, and returns the answer. The first is the
   * default.
   */
  public Optional<Answer> showPanel(
      Message title, JComponent content, JComponent focused, Answer... answers) {

    List<Offer> offers =
        Stream.concat(Stream.of(answers), Stream.of(Answer.CANCEL)).map(Offer::new).toList();
    JOptionPane pane =
        new JOptionPane(
            content,
            JOptionPane.PLAIN_MESSAGE,
            JOptionPane.DEFAULT_OPTION,
            null,
            offers.toArray(),
            answers.length == 0 ? null : offers.get(0)) {
          @Override
          public void selectInitialValue() {
            super.selectInitialValue();
            focused.requestFocusInWindow();
          }
        };
    JDialog dialog = pane.createDialog(parent, title.shown());
    dialog.setVisible(true);
    dialog.dispose();
    return Stream.of(answers)
        .filter(answer -> new Offer(answer).equals(pane.getValue()))
        .findFirst();
  }

  public static JTextField textField(Message name, String text) {
    JTextField field = Texts.name(new JTextField(text), name);
    field.setName(name.english());
    field.selectAll();
    return field;
  }

  public Optional<Path> chooseToOpen(Message title, @Nullable Path folder) {
    JFileChooser chooser = chooser(title, folder == null ? lastFolder : folder.toFile());
    chooser.setFileSelectionMode(JFileChooser.FILES_AND_DIRECTORIES);
    return chosen(chooser, chooser.showOpenDialog(parent));
  }

  /** Asks before choosing a file that exists. */
  public Optional<Path> chooseToWrite(Message title, String stem, String ending) {
    JFileChooser chooser = chooser(title, lastFolder);
    chooser.setSelectedFile(new File(FileNames.safe(stem) + ending));
    return chosen(chooser, chooser.showSaveDialog(parent))
        .map(
            file ->
                Disk.name(file).toLowerCase(Locale.ROOT).endsWith(ending)
                    ? file
                    : file.resolveSibling(Disk.name(file) + ending))
        .filter(file -> !Files.exists(file) || mayReplace(file));
  }

  private static JFileChooser chooser(Message title, @Nullable File folder) {
    JFileChooser chooser = new JFileChooser(folder);
    chooser.setDialogTitle(title.shown());
    chooser.setLocale(Messages.locale());
    return chooser;
  }

  private boolean mayReplace(Path file) {
    return ask(
            msg("Replace?"),
            msg("%s exists already. Replacing it moves it to the trash.", Disk.name(file)),
            Answer.CANCEL,
            Answer.REPLACE)
        == Answer.REPLACE;
  }

  private Optional<Path> chosen(JFileChooser chooser, int answer) {
    lastFolder = chooser.getCurrentDirectory();
    return answer == JFileChooser.APPROVE_OPTION
        ? Optional.of(Disk.path(chooser.getSelectedFile().getPath()))
        : Optional.empty();
  }

  private static JComponent paragraph(Message message) {
    String text = message.shown();
    JTextArea area = wrapped(text.length() > 1500 ? text.substring(0, 1500) + "…" : text);
    area.setName("message");
    area.getAccessibleContext().setAccessibleName(area.getText());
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
    area.setBorder(BorderFactory.createEmptyBorder());
    return area;
  }
}
