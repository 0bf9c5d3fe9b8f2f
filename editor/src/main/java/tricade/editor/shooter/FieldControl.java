package tricade.editor.shooter;

import com.formdev.flatlaf.FlatClientProperties;
import java.awt.FontMetrics;
import java.awt.event.FocusAdapter;
import java.awt.event.FocusEvent;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.swing.DefaultListCellRenderer;
import javax.swing.JCheckBox;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JSlider;
import javax.swing.JTextField;
import net.miginfocom.swing.MigLayout;
import tricade.content.flight.Range;
import tricade.core.Bounds;
import tricade.core.Numbers;
import tricade.editor.shell.widget.Choices;
import tricade.editor.shell.widget.LocalNumbers;
import tricade.editor.shell.widget.Texts;
import tricade.language.Message;

/**
 * The control for one value of a line.
 *
 * @param show has it show a value, without reporting that as a change
 * @param commit reports what is typed but not yet confirmed
 */
record FieldControl(JComponent component, Consumer<String> show, Runnable commit) {

  /** The receiver of changes. A value is not final while a slider is still being dragged. */
  interface Receiver {
    void accept(String value, boolean last);
  }

  private static final int STEPS = 200;

  /** Three boxes stand side by side if the three longest words together are no wider than this. */
  private static final int WIDEST_OF_THREE = 145;

  static FieldControl text(Receiver receiver) {
    JTextField field = new JTextField();
    AtomicReference<String> shown = new AtomicReference<>("");
    Runnable commit =
        () -> {
          if (!field.getText().equals(shown.getAndSet(field.getText()))) {
            receiver.accept(field.getText().strip(), true);
          }
        };
    field.addActionListener(event -> commit.run());
    field.addFocusListener(
        new FocusAdapter() {
          @Override
          public void focusLost(FocusEvent event) {
            commit.run();
          }
        });
    return new FieldControl(
        field,
        value -> {
          // What is being typed stays until the value itself changes.
          if (!value.equals(shown.getAndSet(value)) && !value.equals(field.getText())) {
            field.setText(value);
            field.setCaretPosition(0);
          }
        },
        commit);
  }

  /** The same control, with each value shown by its name. A value stays until another is typed. */
  FieldControl showing(Function<String, Message> names) {
    return new FieldControl(component, value -> show.accept(names.apply(value).shown()), commit);
  }

  /** A slider for the likely values, and a field for any. */
  static FieldControl number(Range.Numeric range, Bounds likely, Receiver receiver) {
    double least = range.bounds().clamp(likely.min());
    double span = range.bounds().clamp(likely.max()) - least;
    double step =
        Stream.of(0.02, 0.05, 0.1, 0.5, 1.0, 2.0, 5.0, 10.0, 20.0, 500.0)
            .filter(each -> span / each <= STEPS && (each >= 1 || !range.whole()))
            .findFirst()
            .orElse(span / STEPS);
    JSlider slider =
        new JSlider((int) Math.floor(least / step), (int) Math.ceil((least + span) / step));
    FieldControl typed = text((value, last) -> receiver.accept(LocalNumbers.written(value), last));
    AtomicBoolean showing = new AtomicBoolean();
    AtomicInteger position = new AtomicInteger();
    AtomicBoolean dragged = new AtomicBoolean();
    slider.addChangeListener(
        event -> {
          boolean moved = position.getAndSet(slider.getValue()) != slider.getValue();
          if (!showing.get() && (moved || dragged.get())) {
            dragged.set(slider.getValueIsAdjusting());
            receiver.accept(
                Numbers.plain(range.bounds().clamp(slider.getValue() * step)),
                !slider.getValueIsAdjusting());
          }
        });
    JPanel panel = new JPanel(new MigLayout("insets 0, gap 2", "[grow, fill][58!, fill]"));
    panel.add(slider, "w 0:0:");
    panel.add(typed.component, "wmin 0");
    return new FieldControl(
        panel,
        value -> {
          showing.set(true);
          slider.setValue((int) Math.round(Double.parseDouble(value) / step));

          typed.show.accept(LocalNumbers.shown(value));
          showing.set(false);
        },
        typed.commit);
  }

  static FieldControl oneOf(List<Option> options, Receiver receiver) {
    JComboBox<Option> combo = new JComboBox<>(options.toArray(Option[]::new));
    DefaultListCellRenderer label = new DefaultListCellRenderer();
    combo.setRenderer(
        (list, option, index, selected, focused) -> {
          label.getListCellRendererComponent(
              list, option == null ? "" : option.toString(), index, selected, focused);
          label.setIcon(option == null ? null : option.picture());
          return label;
        });
    // Measuring every row would load every picture.
    Texts.follow(
        combo,
        () -> {
          FontMetrics metrics = combo.getFontMetrics(combo.getFont());
          combo.setPrototypeDisplayValue(null);
          combo.setPrototypeDisplayValue(
              Collections.max(
                  options,
                  Comparator.comparingInt(option -> metrics.stringWidth(option.toString()))));
        });
    combo.setMaximumRowCount(14);
    AtomicBoolean showing = new AtomicBoolean();
    combo.addActionListener(
        event -> {
          if (!showing.get()) {
            receiver.accept(Choices.chosen(combo).id(), true);
          }
        });
    return new FieldControl(
        combo,
        value -> {
          showing.set(true);
          options.stream()
              .filter(option -> option.id().equals(value))
              .findFirst()
              .ifPresent(combo::setSelectedItem);
          showing.set(false);
        },
        () -> {});
  }

  /** A box for each word. Those that stay keep their order, and one that is ticked comes last. */
  static FieldControl someOf(
      List<Option> words, String separator, boolean numbered, Receiver receiver) {
    JPanel panel = new JPanel();
    FontMetrics metrics = panel.getFontMetrics(panel.getFont());
    int widest =
        words.stream()
            .map(word -> metrics.stringWidth((numbered ? "9. " : "") + word))
            .sorted(Comparator.reverseOrder())
            .limit(3)
            .reduce(0, Integer::sum);
    panel.setLayout(
        new MigLayout("insets 0, gap 2 0, wrap " + (widest <= WIDEST_OF_THREE ? 3 : 1)));
    List<String> chosen = new ArrayList<>();
    Map<Option, JCheckBox> boxes = new LinkedHashMap<>();
    for (Option option : words) {
      String word = option.id();
      JCheckBox box = new JCheckBox(option.toString());
      box.putClientProperty(
          FlatClientProperties.STYLE, "font: -1; iconTextGap: 2; margin: 1,0,1,0");
      box.addActionListener(
          event ->
              receiver.accept(
                  (box.isSelected()
                          ? Stream.concat(chosen.stream(), Stream.of(word))
                          : chosen.stream().filter(other -> !other.equals(word)))
                      .collect(Collectors.joining(separator)),
                  true));
      boxes.put(option, box);
      panel.add(box);
    }
    return new FieldControl(
        panel,
        value -> {
          chosen.clear();
          chosen.addAll(List.of(value.split(separator, -1)));
          boxes.forEach(
              (word, box) -> {
                box.setSelected(chosen.contains(word.id()));
                box.setText(
                    (numbered && box.isSelected() ? (chosen.indexOf(word.id()) + 1) + ". " : "")
                        + word);
              });
        },
        () -> {});
  }
}
