package tricade.editor.shooter;

import com.formdev.flatlaf.FlatClientProperties;
import java.awt.FontMetrics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import javax.swing.JButton;
import javax.swing.JLabel;
import net.miginfocom.swing.MigLayout;
import tricade.content.flight.Field;
import tricade.content.flight.Range;
import tricade.content.shooter.Difficulties;
import tricade.editor.shell.widget.Dialogs;
import tricade.editor.shell.widget.FittedLabel;
import tricade.editor.shell.widget.FormPanel;
import tricade.editor.shell.widget.Panels;
import tricade.editor.shell.widget.Texts;
import tricade.editor.shooter.script.BossEdits;
import tricade.editor.shooter.script.Line;
import tricade.editor.shooter.script.LineWords;
import tricade.editor.shooter.script.Script;
import tricade.language.Message;

/**
 * A control for each value that the selected lines have in common. It is built from what their
 * reader asks for, so it knows no kind of line.
 */
final class Inspector extends FormPanel {

  static final int LEAST_LABEL_WIDTH = 78;

  private final Script<?, ?> script;
  private final Supplier<LineFields<?, ?>> source;
  private final Consumer<Runnable> attempt;
  private final Map<String, FieldControl> controls = new LinkedHashMap<>();
  private List<Object> built = List.of();
  private final JLabel title = Panels.bold(new FittedLabel());

  /** The consumer runs an edit, and tells the designer if it is refused. */
  Inspector(Script<?, ?> script, Supplier<LineFields<?, ?>> source, Consumer<Runnable> attempt) {
    super(new MigLayout("fillx, insets 4 8 4 6, wrap 2, gap 4 2", "[][grow, fill]"));
    this.script = script;
    this.source = source;
    this.attempt = attempt;
    setName("inspector");
  }

  /** Of the widest label that there can be, so that nothing moves as the selection changes. */
  int labelWidth() {
    FontMetrics metrics = getFontMetrics(getFont().deriveFont(getFont().getSize2D() - 1));
    return FieldLook.labels()
        .map(Message::shown)
        .mapToInt(metrics::stringWidth)
        .reduce(LEAST_LABEL_WIDTH, Math::max);
  }

  /** The next refresh builds it anew. */
  void forget() {
    built = List.of();
  }

  void commit() {
    List.copyOf(controls.values()).forEach(control -> control.commit().run());
  }

  void refresh() {
    List<Line> selected = source.get().inspected();
    List<Field> fields =
        selected.isEmpty()
            ? List.of()
            : selected.get(0).fields().stream()
                .filter(
                    field ->
                        FieldLook.of(field).isPresent()
                            && selected.stream().allMatch(line -> shares(line, field)))
                .filter(field -> selected.size() == 1 || !field.key().equals("the time"))
                .collect(
                    Collectors.toMap(
                        Field::key, field -> field, (first, later) -> first, LinkedHashMap::new))
                .values()
                .stream()
                .toList();
    Map<Message, Runnable> buttons = source.get().buttons();
    // Built anew only if it has to be, since that would end a drag or take the focus away.
    List<Object> wanted =
        List.of(
            script.selection(),
            List.copyOf(buttons.keySet()),
            fields.stream()
                .map(
                    field ->
                        List.of(
                            field.key(),
                            source.get().members(selected.get(0), field),
                            source.get().options(selected.get(0), field).stream()
                                .map(Option::id)
                                .toList()))
                .toList());
    if (!wanted.equals(built)) {
      built = wanted;
      build(selected, fields, buttons);
    }
    title.setText(Dialogs.asPlainText(source.get().title().shown()));
    controls.forEach((key, control) -> control.show().accept(selected.get(0).text(key)));
  }

  private boolean shares(Line line, Field field) {
    return !source.get().hides(line, field.key())
        && line.fields().stream()
            .anyMatch(
                other ->
                    other.key().equals(field.key())
                        && other.setting().range().equals(field.setting().range()));
  }

  private void build(List<Line> selected, List<Field> fields, Map<Message, Runnable> buttons) {
    removeAll();
    controls.clear();
    add(title, "span, growx");
    buttons
        .keySet()
        .forEach(
            label -> {
              JButton button = Texts.text(new JButton(), label);
              button.setName(label.english());
              button.addActionListener(
                  event -> attempt.accept(source.get().buttons().getOrDefault(label, () -> {})));
              add(button, "span, growx, wmin 0");
            });
    for (Field field : fields) {
      FieldLook look = FieldLook.of(field).orElseThrow();
      FieldControl control = controlOf(selected.get(0), field, look);
      JLabel label = Texts.labelFor(control.component(), look.label());
      label.putClientProperty(FlatClientProperties.STYLE, "font: -1");
      look.hint().ifPresent(hint -> Texts.tip(label, hint));
      control.component().setName("field " + field.key());
      controls.put(field.key(), control);
      add(label, "w " + labelWidth() + "!");
      add(control.component(), "w 0:0:");
    }
    revalidate();
    repaint();
  }

  private FieldControl controlOf(Line line, Field field, FieldLook look) {
    List<Object> owner = built;
    FieldControl.Receiver receiver =
        (value, last) -> {
          // A field that loses the focus as another line is selected must not change that one.
          if (owner.equals(built)) {
            attempt.accept(() -> source.get().set(look.label(), field.key(), value));
            if (last) {
              script.document().endEditGroup();
            }
            refresh();
          }
        };
    Range range = field.setting().range();
    List<Option> words =
        range instanceof Range.Words listed ? Option.plain(listed.all(), listed::label) : List.of();
    if (!source.get().members(line, field).isEmpty()) {
      return FieldControl.someOf(
          source.get().members(line, field), " ", field.key().equals(BossEdits.ATTACK), receiver);
    } else if (field.setting().equals(Difficulties.ON)) {
      return FieldControl.someOf(words, ",", false, receiver);
    } else if (range instanceof Range.Numeric numeric) {
      return FieldControl.number(numeric, look.slider().orElse(numeric.bounds()), receiver);
    }
    List<Option> options =
        source.get().options(line, field).isEmpty() ? words : source.get().options(line, field);
    return options.isEmpty()
        ? FieldControl.text(receiver).showing(value -> LineWords.ofText(field.key(), value))
        : FieldControl.oneOf(options, receiver);
  }
}
