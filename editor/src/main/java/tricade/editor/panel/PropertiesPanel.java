package tricade.editor.panel;

import java.awt.Component;
import java.awt.event.FocusAdapter;
import java.awt.event.FocusEvent;
import java.text.ParseException;
import java.util.Arrays;
import java.util.List;
import javax.swing.DefaultListCellRenderer;
import javax.swing.JCheckBox;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JFormattedTextField;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.JSpinner;
import javax.swing.JTextField;
import javax.swing.SpinnerNumberModel;
import net.miginfocom.swing.MigLayout;
import tricade.core.Bounds;
import tricade.core.Ids;
import tricade.core.Text;
import tricade.editor.document.Document;
import tricade.level.Background;
import tricade.level.EnemyMix;
import tricade.level.Layout;
import tricade.level.Level;
import tricade.level.Rules;

/** The active level's name, author and rules. Each change is made at once, and can be undone. */
public final class PropertiesPanel extends JPanel {
  private final LevelWindows levelWindows;
  private final JTextField name = new JTextField();
  private final JTextField author = new JTextField();
  private final JSpinner columns = spinner(new Bounds(Layout.MIN_COLUMNS, Layout.MAX_COLUMNS), 1);
  private final JComboBox<Background> background = choice(Background.values());
  private final JComboBox<EnemyMix> enemies = choice(EnemyMix.values());
  private final JSpinner speed = spinner(Rules.BALL_SPEED, 10);
  private final JSpinner silver = spinner(Rules.SILVER_HITS, 1);
  private final JSpinner drops = spinner(Rules.DROPS, 1);
  private final JCheckBox boss = new JCheckBox("The Idol");

  /** True while copying between the fields and the level, so that listeners do not copy back. */
  private boolean syncing;

  public PropertiesPanel(LevelWindows levelWindows) {
    super(new MigLayout("fillx, insets 8, wrap 2, gapy 3", "[][grow, fill]", "[center]"));
    this.levelWindows = levelWindows;
    add(Headings.of("Level"), "span");
    row("Name", name);
    row("Author", author);
    row("Columns", columns);
    row("Background", background);
    row("Enemies", enemies);
    row("Ball speed", speed);
    row("Silver hits", silver);
    row("Random drops %", drops);
    row("Boss", boss);
    levelWindows.onChange(this::showLevel);
    showLevel();
  }

  public JComponent firstField() {
    return name;
  }

  /** Applies numbers that are typed but not yet confirmed; call it before saving. */
  public void commit() {
    for (JSpinner spinner : List.of(columns, speed, silver, drops)) {
      try {
        spinner.commitEdit();
      } catch (ParseException notANumberInRange) {
        textOf(spinner).setValue(spinner.getValue());
      }
    }
  }

  private void row(String label, JComponent field) {
    field.setName("level " + label);
    add(new JLabel(label));
    add(field, "wmin 0");
    Runnable edited = () -> apply(label);
    if (field instanceof JTextField text) {
      text.getDocument().addUndoableEditListener(event -> edited.run());
      text.addActionListener(event -> levelWindows.active().ifPresent(LevelFrame::activate));
    } else if (field instanceof JSpinner spinner) {
      spinner.addChangeListener(event -> edited.run());
    } else if (field instanceof JComboBox<?> combo) {
      combo.addActionListener(event -> edited.run());
    } else if (field instanceof JCheckBox box) {
      box.addActionListener(event -> edited.run());
    }
    (field instanceof JSpinner spinner ? textOf(spinner) : field)
        .addFocusListener(
            new FocusAdapter() {
              @Override
              public void focusLost(FocusEvent event) {
                levelWindows.documents().forEach(Document::endEditGroup);
              }
            });
  }

  private void apply(String editGroup) {
    Rules rules =
        new Rules(
            background.getItemAt(background.getSelectedIndex()),
            enemies.getItemAt(enemies.getSelectedIndex()),
            value(speed),
            value(silver),
            value(drops),
            boss.isSelected());
    sync(
        () ->
            levelWindows
                .active()
                .ifPresent(
                    frame ->
                        frame
                            .document()
                            .edit(
                                editGroup,
                                level ->
                                    new Level(
                                        name.getText(),
                                        author.getText(),
                                        rules,
                                        Layout.of(value(columns), level.layout()::at),
                                        level.extras()))));
  }

  private void showLevel() {
    Level level = levelWindows.active().map(frame -> frame.document().level()).orElse(Level.BLANK);
    Arrays.stream(getComponents())
        .forEach(component -> component.setEnabled(levelWindows.active().isPresent()));
    sync(
        () -> {
          showText(name, level.name());
          showText(author, level.author());
          columns.setValue(level.layout().columns());
          background.setSelectedItem(level.rules().background());
          enemies.setSelectedItem(level.rules().enemies());
          speed.setValue(level.rules().ballSpeed());
          silver.setValue(level.rules().silverHits());
          drops.setValue(level.rules().drops());
          boss.setSelected(level.rules().boss());
        });
  }

  private void sync(Runnable task) {
    if (!syncing) {
      syncing = true;
      try {
        task.run();
      } finally {
        syncing = false;
      }
    }
  }

  private static void showText(JTextField field, String text) {
    if (!Text.oneLine(field.getText()).equals(text)) {
      field.setText(text);
    }
  }

  private static int value(JSpinner spinner) {
    return ((Number) spinner.getValue()).intValue();
  }

  private static JFormattedTextField textOf(JSpinner spinner) {
    return ((JSpinner.DefaultEditor) spinner.getEditor()).getTextField();
  }

  private static JSpinner spinner(Bounds bounds, int step) {
    JSpinner spinner =
        new JSpinner(
            new SpinnerNumberModel(
                (int) bounds.min(), (int) bounds.min(), (int) bounds.max(), step));
    spinner.setEditor(new JSpinner.NumberEditor(spinner, "0"));
    spinner.setToolTipText(bounds.toString());
    return spinner;
  }

  private static <E extends Enum<E>> JComboBox<E> choice(E[] values) {
    JComboBox<E> combo = new JComboBox<>(values);
    combo.setRenderer(
        new DefaultListCellRenderer() {
          @Override
          public Component getListCellRendererComponent(
              JList<?> list, Object value, int index, boolean selected, boolean focused) {
            return super.getListCellRendererComponent(
                list,
                value instanceof Enum<?> constant ? Ids.label(constant) : value,
                index,
                selected,
                focused);
          }
        });
    return combo;
  }
}
