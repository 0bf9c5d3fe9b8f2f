package tricade.editor.panel;

import java.awt.event.FocusAdapter;
import java.awt.event.FocusEvent;
import java.text.ParseException;
import java.util.Arrays;
import java.util.List;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JFormattedTextField;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JSpinner;
import javax.swing.JTextField;
import javax.swing.SpinnerNumberModel;
import net.miginfocom.swing.MigLayout;
import tricade.core.Bounds;
import tricade.core.Text;
import tricade.editor.document.Document;
import tricade.level.Background;
import tricade.level.BossKind;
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
  private final JComboBox<Background> background = Choices.of(List.of(Background.values()));
  private final JComboBox<EnemyMix> enemies = Choices.of(List.of(EnemyMix.values()));
  private final JSpinner speed = spinner(Rules.BALL_SPEED, 10);
  private final JSpinner silver = spinner(Rules.SILVER_HITS, 1);
  private final JSpinner drops = spinner(Rules.DROPS, 1);
  private final JSpinner capsuleSpeed = spinner(Rules.CAPSULE_SPEED, 5);
  private final JComboBox<BossKind> boss = Choices.of(List.of(BossKind.values()));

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
    row("Capsule speed", capsuleSpeed);
    row("Boss", boss);
    levelWindows.onChange(this::showLevel);
    showLevel();
  }

  public JComponent firstField() {
    return name;
  }

  /** Applies numbers that are typed but not yet confirmed; call it before saving. */
  public void commit() {
    for (JSpinner spinner : List.of(columns, speed, silver, drops, capsuleSpeed)) {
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
            boss.getItemAt(boss.getSelectedIndex()),
            value(capsuleSpeed));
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
          boss.setSelectedItem(level.rules().boss());
          capsuleSpeed.setValue(level.rules().capsuleSpeed());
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
}
