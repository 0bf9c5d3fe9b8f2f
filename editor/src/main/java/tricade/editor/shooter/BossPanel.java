package tricade.editor.shooter;

import static tricade.language.Messages.msg;
import static tricade.language.Messages.tr;

import java.awt.Font;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import javax.swing.DefaultListCellRenderer;
import javax.swing.Icon;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.JMenuItem;
import javax.swing.JPanel;
import javax.swing.JPopupMenu;
import javax.swing.ListSelectionModel;
import net.miginfocom.swing.MigLayout;
import tricade.content.shooter.Difficulties;
import tricade.content.shooter.Fight;
import tricade.content.shooter.ShooterLevel;
import tricade.core.BadInput;
import tricade.core.Numbers;
import tricade.editor.shell.document.Kinds;
import tricade.editor.shell.widget.ActionFactory;
import tricade.editor.shell.widget.Dialogs;
import tricade.editor.shell.widget.FittedLabel;
import tricade.editor.shell.widget.Icons;
import tricade.editor.shell.widget.Panels;
import tricade.editor.shell.widget.Texts;
import tricade.editor.shooter.script.BossEdits;
import tricade.editor.shooter.script.Line;
import tricade.editor.shooter.script.LineWords;
import tricade.editor.shooter.script.Script;
import tricade.language.Message;
import tricade.shipped.ShippedNames;

/**
 * One boss: the list of its parts, attacks and phases, beside a picture in which the selected one
 * loops.
 */
final class BossPanel<T extends ShooterLevel<T, B>, B> extends JPanel {
  private final ShooterBench<T, B> bench;
  private final Script<T, B> script;
  private final JList<Integer> list = new JList<>();
  private final JLabel caption = new FittedLabel();
  private final FieldControl name;
  private final LoopingPicture picture = new LoopingPicture(this::scene);
  private BossEdits<T, B> boss;
  private List<Integer> rows = List.of();
  private List<Object> rehearsed = List.of();
  private boolean following;

  /** The consumer runs an edit, and tells the designer if it is refused. */
  BossPanel(
      ShooterBench<T, B> bench, BossEdits<T, B> edits, Consumer<Runnable> attempt, Runnable back) {
    super(
        new MigLayout("fill, insets 4, gap 4", "[230:pref, fill][grow, fill]", "[][grow, fill][]"));
    this.bench = bench;
    boss = edits;
    script = edits.script();
    name = FieldControl.text((value, last) -> attempt.accept(() -> rename(value)));
    list.setName("boss lines");
    Texts.name(list, msg("Parts, attacks and phases of the boss"));
    ActionFactory.leaveClipboardKeysToMenus(list);
    list.setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
    list.setFixedCellWidth(100);
    DefaultListCellRenderer label = new DefaultListCellRenderer();
    list.setCellRenderer(
        (owner, index, row, selected, focused) -> {
          label.getListCellRendererComponent(
              owner, rows.contains(index) ? describe(index) : "", row, selected, focused);
          label.setFont(
              owner
                  .getFont()
                  .deriveFont(
                      rows.contains(index) && !boss.isPattern(index) ? Font.BOLD : Font.PLAIN,
                      12f));
          label.setToolTipText(Dialogs.asPlainText(label.getText().strip()));
          return label;
        });
    list.addListSelectionListener(
        event -> {
          if (!following) {
            script.select(list.getSelectedValuesList());
          }
        });
    ActionFactory.onKey(list, "DELETE", () -> attempt.accept(() -> boss.deleteSelected()));

    JPopupMenu additions = additions(attempt);
    JButton add = Texts.text(new JButton(Icons.ADD), msg("Add"));
    add.setName("add to boss");
    add.addActionListener(event -> additions.show(add, 0, add.getHeight()));
    ActionFactory.onKey(list, "INSERT", add::doClick);
    add(
        button(
            Kinds.worded(
                script.type(),
                msg("Back to the level"),
                msg("Back to the world"),
                msg("Back to the stage")),
            Icons.LEFT,
            back));
    add(Texts.labelFor(name.component(), msg("Boss's name")), "split 3, growx 0");
    add(name.component(), "w 0:0:, growx");
    JButton discard =
        button(msg("Discard"), Icons.DELETE, () -> attempt.accept(() -> boss.discard()));
    discard.setEnabled(!boss.isSent());
    Texts.tip(discard, msg("Takes a boss that is no longer sent out of the file"));
    add(discard, "growx 0, wrap");
    add(Panels.scrolling(list), "h 0:0:");
    add(picture, "w 0:0:, h 0:0:, wrap");
    add(add, "split 2");
    add(button(msg("Delete"), Icons.DELETE, () -> attempt.accept(() -> boss.deleteSelected())));
    add(caption, "w 0:0:");
  }

  BossEdits<T, B> boss() {
    return boss;
  }

  JComponent lineList() {
    return list;
  }

  LoopingPicture picture() {
    return picture;
  }

  /** Its list must not draw lines that have gone, as it loses the focus. */
  void close() {
    rows = List.of();
  }

  void commit() {
    name.commit().run();
  }

  void refresh() {
    following = true;
    if (!rows.equals(boss.lines())) {
      rows = boss.lines();
      list.setListData(rows.toArray(Integer[]::new));
    }
    list.setSelectedIndices(
        script.selection().stream().mapToInt(rows::indexOf).filter(row -> row >= 0).toArray());
    if (list.isShowing()) {
      list.ensureIndexIsVisible(list.getSelectedIndex());
    }
    list.repaint();
    following = false;
    name.show().accept(ShippedNames.BOSSES.shown(boss.name()));
    List<Object> wanted = List.of(attack(), phase());
    picture.refresh(!wanted.equals(rehearsed));
    rehearsed = wanted;
    caption.setText(
        attack()
            .map(
                attack ->
                    tr(
                        // Translators: "Phase 2, Hail alone, on Normal": an attack of a boss, and a
                        // difficulty.
                        "Phase %1$d, %2$s alone, on %3$s",
                        phase() + 1, ShippedNames.ATTACKS.of(attack), bench.difficulty().label()))
            .orElse(
                tr(
                    "Phase %1$d, all its attacks, on %2$s",
                    phase() + 1, bench.difficulty().label())));
  }

  private void rename(String typed) {
    BossEdits<T, B> before = boss;
    // The edit has this panel refreshed, which has to find the boss by then.
    boss = new BossEdits<>(script, BossEdits.asName(typed));
    try {
      before.rename(typed);
    } catch (BadInput e) {
      boss = before;
      refresh();
      throw e;
    }
  }

  private JPopupMenu additions(Consumer<Runnable> attempt) {
    JPopupMenu menu = new JPopupMenu();
    BiConsumer<Message, Runnable> item =
        (label, task) ->
            menu.add(Texts.text(new JMenuItem(), label))
                .addActionListener(
                    event -> {
                      attempt.accept(task);
                      list.requestFocusInWindow();
                    });
    item.accept(LineWords.ofKeyword("phase"), () -> boss.addPhase());
    item.accept(LineWords.ofKeyword("attack"), () -> boss.addAttack(bench.patterns().get(0)));
    menu.addSeparator();
    bench
        .patterns()
        .forEach(line -> item.accept(msg("Pattern: %s", keywordOf(line)), () -> boss.add(line)));
    menu.addSeparator();
    bench.bossLines().forEach(line -> item.accept(keywordOf(line), () -> boss.add(line)));
    return menu;
  }

  private static Message keywordOf(String line) {
    return LineWords.ofKeyword(line.split(" ", -1)[0]);
  }

  private static JButton button(Message label, Icon icon, Runnable task) {
    JButton button = Texts.text(new JButton(icon), label);
    button.addActionListener(event -> task.run());
    return button;
  }

  private String describe(int index) {
    Line line = script.line(index);
    String words =
        line.fields().stream()
            .filter(field -> !field.keyed() && !field.key().equals(Line.KEYWORD))
            .map(field -> LineWords.ofValue(field).shown())
            .collect(Collectors.joining(", "));
    String number =
        line.keyword().equals("phase") || (line.keyword().equals("part") && words.isEmpty())
            ? " " + (1 + boss.withKeyword(line.keyword()).indexOf(index))
            : "";
    String only =
        line.has("on") && !line.text("on").equals(Difficulties.ON.usualText())
            ? " (" + LineWords.ofValue(line, "on").shown() + ")"
            : "";
    String what = LineWords.ofKeyword(line.keyword()).shown() + number;
    return (boss.isPattern(index) ? "     " : "")
        + (words.isEmpty() ? what : tr("%1$s: %2$s", what, words))
        + only
        + (line.has("phase") && line.number("phase") > 1
            ? " " + tr("(from phase %d)", (int) line.number("phase"))
            : "");
  }

  private Optional<Integer> selected() {
    return script.selection().stream().filter(rows::contains).findFirst();
  }

  private Optional<String> attack() {
    return selected()
        .flatMap(boss::attackAt)
        .map(index -> script.line(index).text(BossEdits.ATTACK));
  }

  /** From 0: that of the selected line, or the first in which it counts. */
  private int phase() {
    Fight<?> fight = bench.fightOf(design());
    int wanted =
        attack()
            .map(fight::phaseOf)
            .orElseGet(
                () ->
                    selected()
                        .map(
                            index ->
                                script.line(index).has("phase")
                                    ? (int) script.line(index).number("phase") - 1
                                    : boss.withKeyword("phase").indexOf(index))
                        .orElse(0));
    return Numbers.clamp(wanted, 0, fight.phases().size() - 1);
  }

  private B design() {
    return script.own().boss(boss.name());
  }

  private LoopingPicture.Scene scene() {
    return bench.bossScene(script.level(), design(), phase(), attack());
  }
}
