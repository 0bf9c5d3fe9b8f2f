package tricade.editor.bricks;

import static tricade.language.Messages.msg;
import static tricade.language.Messages.msgc;
import static tricade.language.Messages.msgn;

import com.formdev.flatlaf.FlatClientProperties;
import java.awt.Component;
import java.awt.Dimension;
import java.awt.Rectangle;
import java.awt.event.FocusAdapter;
import java.awt.event.FocusEvent;
import java.awt.event.KeyAdapter;
import java.awt.event.KeyEvent;
import java.text.ParseException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JFormattedTextField;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JSpinner;
import javax.swing.JTextField;
import javax.swing.SpinnerNumberModel;
import javax.swing.SwingConstants;
import javax.swing.SwingUtilities;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;
import tricade.bricks.level.Background;
import tricade.bricks.level.BossKind;
import tricade.bricks.level.BossSetup;
import tricade.bricks.level.EnemyMix;
import tricade.bricks.level.Layout;
import tricade.bricks.level.Level;
import tricade.bricks.level.Rules;
import tricade.bricks.level.text.LevelType;
import tricade.content.Parsed;
import tricade.core.Bounds;
import tricade.core.Text;
import tricade.editor.bricks.tool.GridEditor;
import tricade.editor.bricks.tool.LayoutEdits;
import tricade.editor.shell.document.Document;
import tricade.editor.shell.frame.LevelFrame;
import tricade.editor.shell.frame.LevelWindows;
import tricade.editor.shell.frame.Shell;
import tricade.editor.shell.widget.Answer;
import tricade.editor.shell.widget.Choices;
import tricade.editor.shell.widget.Dialogs;
import tricade.editor.shell.widget.Panels;
import tricade.editor.shell.widget.Texts;
import tricade.editor.shell.widget.Thumbnails;
import tricade.language.Message;

/** The active level's name, author and rules. Each change is made at once, and can be undone. */
public final class PropertiesPanel extends JPanel {
  private final LevelWindows levelWindows;
  private final JTextField name = new JTextField();
  private final JTextField author = new JTextField();
  private final Dialogs dialogs;
  private final Thumbnails thumbnails;
  private final Map<JSpinner, JLabel> complaints = new LinkedHashMap<>();
  private final JComboBox<Integer> columns =
      Choices.of(
          msg("Columns"),
          IntStream.rangeClosed(Layout.MIN_COLUMNS, Layout.MAX_COLUMNS).boxed().toList(),
          count -> Message.verbatim(count.toString()));
  private final JComboBox<Background> background =
      Choices.of(msg("Background"), List.of(Background.values()));
  private final JComboBox<EnemyMix> enemies =
      Choices.of(msg("Enemies"), List.of(EnemyMix.values()));
  private final JComboBox<Boolean> arena =
      Choices.of(
          msg("Played as"),
          List.of(false, true),
          duel -> duel ? msg("Duel arena") : msgc("played as", "Round"));
  private final JLabel arenaPicture =
      Texts.text(new JLabel("", SwingConstants.CENTER), msg("The top row is at the left"));
  private final JSpinner speed = spinner(Rules.BALL_SPEED, 10);
  private final JSpinner silver = spinner(Rules.SILVER_HITS, 1);
  private final JSpinner drops = spinner(Rules.DROPS, 1);
  private final JSpinner capsuleSpeed = spinner(Rules.CAPSULE_SPEED, 5);
  private final JComboBox<BossKind> boss = Choices.of(msg("Boss"), List.of(BossKind.values()));

  private final JSpinner bossAcross = spinner(BossSetup.ACROSS, 1);
  private final JSpinner bossDown = spinner(BossSetup.DOWN, 1);
  private final JSpinner bossHits = spinner(BossSetup.HITS, 1);

  /** The rows that show only while there is a boss. */
  private final List<Component> ofBoss;

  /** True while copying between the fields and the level, so that listeners do not copy back. */
  private boolean syncing;

  private @Nullable GridEditor shown;

  public PropertiesPanel(Shell shell) {
    super(
        new MigLayout("fillx, insets 8, wrap 2, gapy 2, hidemode 3", "[][grow, fill]", "[center]"));
    levelWindows = shell.windows();
    dialogs = shell.dialogs();
    thumbnails = shell.thumbnails();
    add(Panels.heading(msg("Level")), "span");
    row(msg("Name"), name);
    row(msg("Author"), author);
    row(msg("Played as"), arena);
    add(arenaPicture, "span, growx");
    row(msg("Columns"), columns);
    row(msg("Background"), background);
    row(msg("Enemies"), enemies);
    row(msg("Ball speed"), speed);
    row(msg("Silver hits"), silver);
    row(msg("Random drops %"), drops);
    row(msg("Capsule speed"), capsuleSpeed);
    row(msg("Boss"), boss);
    int before = getComponentCount();
    row(msg("Cells right"), bossAcross);
    row(msg("Cells down"), bossDown);
    row(msg("Hits (0: usual)"), bossHits);
    ofBoss =
        Arrays.stream(getComponents())
            .skip(before)
            .filter(part -> !complaints.containsValue(part))
            .toList();

    levelWindows.onChange(this::showLevel);
    showLevel();
  }

  /** As narrow as its scroll pane, which has no bar across. */
  @Override
  public Dimension getPreferredSize() {
    return new Dimension(0, super.getPreferredSize().height);
  }

  /** Applies numbers that are typed but not yet confirmed; call it before saving. */
  public void commit() {
    for (JSpinner spinner : complaints.keySet()) {
      try {
        spinner.commitEdit();
      } catch (ParseException notANumberInRange) {
        complain(spinner);
        textOf(spinner).setValue(spinner.getValue());
      }
    }
  }

  private void row(Message label, JComponent field) {
    field.setName("level " + label.english());
    add(Texts.labelFor(field, label));
    add(field, field instanceof JComboBox<?> ? "wmin pref" : "wmin 0");
    columns.putClientProperty("JComboBox.isTableCellEditor", true);
    Runnable edited = field.equals(columns) ? this::resize : () -> apply(label);
    if (field instanceof JTextField text) {
      text.getDocument().addUndoableEditListener(event -> edited.run());
      text.addActionListener(event -> levelWindows.active().ifPresent(LevelFrame::activate));
    } else if (field instanceof JSpinner spinner) {
      spinner.addChangeListener(event -> edited.run());
      addComplaint(spinner);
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

  /** A refused number gives way to the old one, so its range stays up until the next good one. */
  private void addComplaint(JSpinner spinner) {
    SpinnerNumberModel range = (SpinnerNumberModel) spinner.getModel();
    JLabel complaint =
        Texts.text(
            new JLabel("", SwingConstants.RIGHT),
            msg("Only %1$d to %2$d", range.getMinimum(), range.getMaximum()));
    complaint.setName("complaint");
    complaint.putClientProperty(
        FlatClientProperties.STYLE,
        "font: bold; [dark]foreground: #ff9a90; [light]foreground: #b00020");
    complaint.setVisible(false);
    complaints.put(spinner, complaint);
    add(complaint, "span, growx, wmin 0");
    JFormattedTextField text = textOf(spinner);
    text.addKeyListener(
        new KeyAdapter() {
          @Override
          public void keyPressed(KeyEvent event) {
            if (event.getKeyCode() == KeyEvent.VK_ENTER) {
              commit();
            }
          }
        });
    text.addFocusListener(
        new FocusAdapter() {
          @Override
          public void focusLost(FocusEvent event) {
            if (!text.isEditValid()) {
              complain(spinner);
            }
          }
        });
  }

  /** About that field alone, or about none. */
  private void complain(@Nullable JSpinner refused) {
    complaints.forEach(
        (spinner, complaint) -> {
          complaint.setVisible(spinner.equals(refused));
          spinner.putClientProperty(
              FlatClientProperties.OUTLINE,
              spinner.equals(refused) ? FlatClientProperties.OUTLINE_ERROR : null);
        });
  }

  private void resize() {
    GridEditor grid = front().orElse(null);
    int wanted = Choices.chosen(columns);
    if (syncing || grid == null || wanted == grid.layout().columns()) {
      return;
    }
    Layout layout = grid.layout();
    Map<Answer, Layout> ways = new LinkedHashMap<>();
    List<JLabel> pictures = new ArrayList<>();
    for (LayoutEdits.Anchor anchor : LayoutEdits.Anchor.values()) {
      Layout resized = LayoutEdits.resized(layout, wanted, anchor);
      Optional<Message> lost = LayoutEdits.lost(layout, resized);
      ways.put(
          switch (anchor) {
            case LEFT -> Answer.KEEP_LEFT;
            case CENTRE -> Answer.KEEP_CENTRE;
            case RIGHT -> Answer.KEEP_RIGHT;
          },
          resized);
      pictures.add(
          thumbnails.captioned(
              lost.map(
                      what ->
                          // Translators: "Left: loses 5 bricks, 1 capsule", of the part of a grid
                          // that stays.
                          msg("%1$s: loses %2$s", anchor.label(), what))
                  .orElse(msg("%s: all stays", anchor.label())),
              Parsed.of(LevelType.LEVELS, grid.document().level().withLayout(resized))));
    }
    Layout fromLeft = LayoutEdits.resized(layout, wanted, LayoutEdits.Anchor.LEFT);
    Optional<Message> onTheRight = LayoutEdits.lost(layout, fromLeft);
    if (onTheRight.isEmpty()) {
      grid.change(msg("Columns"), fromLeft);
      return;
    }
    columns.setPopupVisible(false);
    Layout chosen =
        ways.get(
            dialogs.ask(
                msg("Fewer columns"),
                msgn(
                    "With %1$d column, this would go on the right: %2$s. Which part stays?",
                    "With %1$d columns, this would go on the right: %2$s. Which part stays?",
                    wanted,
                    onTheRight.get()),
                pictures,
                Stream.concat(Stream.of(Answer.CANCEL), ways.keySet().stream())
                    .toArray(Answer[]::new)));
    if (chosen != null) {
      grid.change(msg("Columns"), chosen);
    }
    showLevel();
  }

  private void apply(Message editGroup) {
    if (!syncing) {
      complain(null);
    }
    Rules rules =
        new Rules(
            background.getItemAt(background.getSelectedIndex()),
            enemies.getItemAt(enemies.getSelectedIndex()),
            value(speed),
            value(silver),
            value(drops),
            boss.getItemAt(boss.getSelectedIndex()),
            value(capsuleSpeed),
            new BossSetup(value(bossAcross), value(bossDown), value(bossHits)),
            Choices.chosen(arena));
    sync(
        () ->
            front()
                .ifPresent(
                    grid ->
                        grid.document()
                            .changeInGroup(
                                editGroup,
                                source ->
                                    source.withLevel(
                                        new Level(
                                            name.getText(),
                                            author.getText(),
                                            rules,
                                            source.level().layout(),
                                            source.level().extras())))));
  }

  private Optional<GridEditor> front() {
    return levelWindows.front(GridPage.class).map(GridPage::gridEditor);
  }

  private void showLevel() {
    GridEditor front = front().orElse(null);
    if (!Objects.equals(front, shown)) {
      shown = front;
      complain(null);
    }
    Level level = front().map(grid -> grid.document().level()).orElse(Level.BLANK);
    // A level without a name goes by its file's.
    name.putClientProperty(
        FlatClientProperties.PLACEHOLDER_TEXT,
        front().map(grid -> grid.document().title()).orElse(""));
    sync(
        () -> {
          showText(name, level.name());
          showText(author, level.author());
          arena.setSelectedItem(level.rules().arena());
          columns.setSelectedItem(level.layout().columns());
          background.setSelectedItem(level.rules().background());
          enemies.setSelectedItem(level.rules().enemies());
          speed.setValue(level.rules().ballSpeed());
          silver.setValue(level.rules().silverHits());
          drops.setValue(level.rules().drops());
          boss.setSelectedItem(level.rules().boss());
          capsuleSpeed.setValue(level.rules().capsuleSpeed());
          bossAcross.setValue(level.rules().bossSetup().across());
          bossDown.setValue(level.rules().bossSetup().down());
          bossHits.setValue(level.rules().bossSetup().hits());
        });
    showArena(level);
    if (ofBoss.get(0).isVisible() != level.rules().hasBoss()) {
      ofBoss.forEach(part -> part.setVisible(level.rules().hasBoss()));
      if (boss.isFocusOwner()) {
        SwingUtilities.invokeLater(
            () -> scrollRectToVisible(new Rectangle(0, getPreferredSize().height - 1, 1, 1)));
      }
    }
  }

  /** The grid is drawn upright, so this shows it turned, as it is played. */
  private void showArena(Level level) {
    arenaPicture.setVisible(level.rules().arena());
    if (level.rules().arena()) {
      arenaPicture.setHorizontalTextPosition(SwingConstants.CENTER);
      arenaPicture.setVerticalTextPosition(SwingConstants.BOTTOM);
      arenaPicture.setIcon(
          thumbnails.of(
              Parsed.of(LevelType.LEVELS, level),
              new Dimension(2 * Thumbnails.FULL_SIZE.width, 2 * Thumbnails.FULL_SIZE.height)));
    }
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

    // Translators: The least and the greatest number that a field takes.
    return Texts.tip(spinner, msg("%1$d to %2$d", (int) bounds.min(), (int) bounds.max()));
  }
}
