package tricade.editor.bricks;

import static tricade.language.Messages.msg;
import static tricade.language.Messages.msgc;

import com.formdev.flatlaf.FlatClientProperties;
import java.awt.Component;
import java.awt.Dimension;
import java.awt.Rectangle;
import java.awt.event.FocusAdapter;
import java.awt.event.FocusEvent;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JTextField;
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
import tricade.core.Text;
import tricade.editor.bricks.tool.GridEditor;
import tricade.editor.shell.document.Document;
import tricade.editor.shell.frame.LevelFrame;
import tricade.editor.shell.frame.LevelWindows;
import tricade.editor.shell.frame.Shell;
import tricade.editor.shell.widget.Choices;
import tricade.editor.shell.widget.FormPanel;
import tricade.editor.shell.widget.Panels;
import tricade.editor.shell.widget.Texts;
import tricade.editor.shell.widget.Thumbnails;
import tricade.language.Message;

/** The active level's name, author and rules. Each change is made at once, and can be undone. */
final class PropertiesPanel extends FormPanel {
  private final LevelWindows levelWindows;
  private final JTextField name = new JTextField();
  private final JTextField author = new JTextField();
  private final Shell shell;
  private final List<NumberField> numbers = new ArrayList<>();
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
  private final NumberField speed = new NumberField(Rules.BALL_SPEED, 10, this::complain);
  private final NumberField silver = new NumberField(Rules.SILVER_HITS, 1, this::complain);
  private final NumberField drops = new NumberField(Rules.DROPS, 1, this::complain);
  private final NumberField capsuleSpeed = new NumberField(Rules.CAPSULE_SPEED, 5, this::complain);
  private final JComboBox<BossKind> boss = Choices.of(msg("Boss"), List.of(BossKind.values()));

  private final NumberField bossAcross = new NumberField(BossSetup.ACROSS, 1, this::complain);
  private final NumberField bossDown = new NumberField(BossSetup.DOWN, 1, this::complain);
  private final NumberField bossHits = new NumberField(BossSetup.HITS, 1, this::complain);

  /** The rows that show only while there is a boss. */
  private final List<Component> ofBoss;

  /** True while copying between the fields and the level, so that listeners do not copy back. */
  private boolean syncing;

  private @Nullable GridEditor shown;

  PropertiesPanel(Shell shell) {
    super(
        new MigLayout("fillx, insets 8, wrap 2, gapy 2, hidemode 3", "[][grow, fill]", "[center]"));
    levelWindows = shell.windows();
    this.shell = shell;
    // Arrow keys in the open list choose nothing until Enter.
    columns.putClientProperty("JComboBox.isTableCellEditor", true);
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
            .filter(part -> numbers.stream().noneMatch(field -> field.complaint.equals(part)))
            .toList();

    levelWindows.onChange(this::showLevel);
    showLevel();
  }

  /** Applies numbers that are typed but not yet confirmed; call it before saving. */
  void commit() {
    numbers.forEach(NumberField::commit);
  }

  private void row(Message label, JComponent field) {
    field.setName("level " + label.english());
    add(Texts.labelFor(field, label));
    add(field, field instanceof JComboBox<?> ? "wmin pref" : "wmin 0");
    Runnable edited = field.equals(columns) ? this::changeColumns : () -> apply(label);
    if (field instanceof JTextField text) {
      text.getDocument().addUndoableEditListener(event -> edited.run());
      text.addActionListener(event -> levelWindows.active().ifPresent(LevelFrame::activate));
    } else if (field instanceof NumberField number) {
      number.addChangeListener(event -> edited.run());
      numbers.add(number);
      add(number.complaint, "span, growx, wmin 0");
    } else if (field instanceof JComboBox<?> combo) {
      combo.addActionListener(event -> edited.run());
    }
    (field instanceof NumberField number ? number.text() : field)
        .addFocusListener(
            new FocusAdapter() {
              @Override
              public void focusLost(FocusEvent event) {
                levelWindows.documents().forEach(Document::endEditGroup);
              }
            });
  }

  /** About that field alone, or about none. */
  private void complain(@Nullable NumberField refused) {
    numbers.forEach(field -> field.showComplaint(field.equals(refused)));
  }

  private void changeColumns() {
    GridEditor grid = front().orElse(null);
    int wanted = Choices.chosen(columns);
    if (!syncing && grid != null && wanted != grid.layout().columns()) {
      columns.setPopupVisible(false);
      new ColumnChange(shell, grid, wanted).apply();
      showLevel();
    }
  }

  private void apply(Message editGroup) {
    if (!syncing) {
      complain(null);
    }
    Rules rules =
        new Rules(
            Choices.chosen(background),
            Choices.chosen(enemies),
            speed.number(),
            silver.number(),
            drops.number(),
            Choices.chosen(boss),
            capsuleSpeed.number(),
            new BossSetup(bossAcross.number(), bossDown.number(), bossHits.number()),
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
          shell
              .thumbnails()
              .of(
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
}
