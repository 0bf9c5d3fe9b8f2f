package tricade.editor.panel;

import java.awt.Dimension;
import java.awt.event.ComponentAdapter;
import java.awt.event.ComponentEvent;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import javax.swing.JButton;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JDialog;
import javax.swing.JFrame;
import javax.swing.JLabel;
import javax.swing.JProgressBar;
import javax.swing.JScrollPane;
import javax.swing.JTable;
import javax.swing.KeyStroke;
import javax.swing.SwingUtilities;
import javax.swing.table.TableRowSorter;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;
import tricade.bricks.level.Layout;
import tricade.bricks.level.Level;
import tricade.bricks.level.Rules;
import tricade.content.Parsed;
import tricade.core.Skill;
import tricade.editor.dialog.Choices;
import tricade.editor.document.LevelRating;

/**
 * Every level of the pack in one table, which bots fill in the background. The editor stays usable
 * meanwhile.
 */
public final class PackOverview extends JDialog {
  private record Trial(Rules rules, Layout layout, Skill skill) {}

  private final PackPanel packs;
  private final Map<Trial, LevelRating> ratings = new HashMap<>();
  private final JComboBox<Skill> skill = Choices.of(Skill.ALL);
  private final OverviewTable model;
  private final DifficultyPlot plot = new DifficultyPlot();
  private final JProgressBar progress = new JProgressBar();
  private final JButton stop = new JButton();
  private final JButton order = new JButton("Order by difficulty");
  private @Nullable ExecutorService workers;

  /** The consumers open a level, and put the pack in a new order. */
  public PackOverview(
      JFrame owner,
      PackPanel packs,
      Dimension pictureSize,
      Consumer<Parsed<Level>> open,
      Consumer<List<Parsed<Level>>> reorder) {
    super(owner);
    this.packs = packs;
    model =
        new OverviewTable(level -> Optional.ofNullable(ratings.get(trialOf(level))), pictureSize);
    JTable table = table(open, pictureSize);
    skill.setSelectedItem(Skill.AVERAGE);
    skill.addActionListener(event -> rate());
    stop.addActionListener(
        event -> {
          if (workers == null) {
            rate();
          } else {
            cancel();
          }
        });
    order.setName("order by difficulty");
    order.addActionListener(
        event -> {
          reorder.accept(
              model.rows().stream()
                  .sorted(
                      Comparator.comparingDouble(
                          row ->
                              model
                                  .rating(row)
                                  .map(LevelRating::difficulty)
                                  .orElse(Double.MAX_VALUE)))
                  .map(OverviewTable.Row::parsed)
                  .toList());
          refresh();
        });
    progress.setStringPainted(true);
    setLayout(new MigLayout("fill, insets 10", "[][][grow, fill][][]", "[grow, fill][][]"));
    add(new JScrollPane(table), "span, grow, hmin 0, wmin 0, wrap");
    add(plot, "span, growx, wmin 0, wrap");
    add(new JLabel("Bot"));
    add(skill);
    add(progress);
    add(stop);
    add(order);
    getRootPane()
        .registerKeyboardAction(
            event -> setVisible(false),
            KeyStroke.getKeyStroke("ESCAPE"),
            JComponent.WHEN_IN_FOCUSED_WINDOW);
    addWindowListener(
        new WindowAdapter() {
          @Override
          public void windowActivated(WindowEvent event) {
            refresh();
          }

          @Override
          public void windowClosed(WindowEvent event) {
            cancel();
          }
        });
    addComponentListener(
        new ComponentAdapter() {
          @Override
          public void componentHidden(ComponentEvent event) {
            cancel();
          }
        });
    packs.onChange(
        () -> {
          if (isVisible()) {
            refresh();
          }
        });
    setSize(Math.min(980, owner.getWidth() - 40), Math.min(680, owner.getHeight() - 40));
    setLocationRelativeTo(owner);
  }

  public void open() {
    refresh();
    rate();
    setVisible(true);
  }

  private JTable table(Consumer<Parsed<Level>> open, Dimension pictureSize) {
    JTable table = new JTable(model);
    table.setName("overview");
    table.setRowHeight(pictureSize.height + 2);
    TableRowSorter<OverviewTable> sorter = new TableRowSorter<>(model);
    sorter.setSortable(OverviewTable.PICTURE, false);
    sorter.setSortsOnUpdates(true);
    table.setRowSorter(sorter);
    int[] widths = {40, pictureSize.width + 8, 200, 70, 80, 90, 90, 300};
    IntStream.range(0, widths.length)
        .forEach(i -> table.getColumnModel().getColumn(i).setPreferredWidth(widths[i]));
    table
        .getSelectionModel()
        .addListSelectionListener(
            event -> {
              if (!event.getValueIsAdjusting() && table.getSelectedRow() >= 0 && table.hasFocus()) {
                open.accept(
                    model
                        .rows()
                        .get(table.convertRowIndexToModel(table.getSelectedRow()))
                        .parsed());
              }
            });
    return table;
  }

  private void refresh() {
    Map<Parsed<Level>, Level> levels = packs.currentLevels();
    List<OverviewTable.Row> rows =
        packs.rows().stream()
            .map(parsed -> new OverviewTable.Row(parsed, levels.get(parsed)))
            .toList();
    setTitle("Overview of " + packs.entry().map(entry -> entry.pack().name()).orElse(""));
    if (!rows.equals(model.rows())) {
      model.show(rows);
      rate();
    }
  }

  private void rate() {
    cancel();
    ExecutorService pool =
        Executors.newFixedThreadPool(
            Runtime.getRuntime().availableProcessors(),
            task -> {
              Thread thread = new Thread(task, "overview");
              thread.setDaemon(true);
              return thread;
            });
    workers = pool;
    for (Level level : unrated()) {
      Trial trial = trialOf(level);
      pool.execute(
          () -> {
            LevelRating rating = LevelRating.of(level, trial.skill());
            if (!Thread.currentThread().isInterrupted()) {
              SwingUtilities.invokeLater(
                  () -> {
                    ratings.put(trial, rating);
                    showProgress();
                  });
            }
          });
    }
    pool.shutdown();
    showProgress();
  }

  private void cancel() {
    if (workers != null) {
      workers.shutdownNow();
    }
    workers = null;
    showProgress();
  }

  private void showProgress() {
    int all = model.getRowCount();
    int left = unrated().size();
    progress.setMaximum(all);
    progress.setValue(all - left);
    progress.setString((all - left) + " of " + all + " played " + LevelRating.RUNS + " times");
    stop.setText(workers == null && left > 0 ? "Go on" : "Cancel");
    stop.setEnabled(left > 0);
    order.setEnabled(left == 0 && all > 1 && packs.folder().isPresent());
    plot.show(
        model.rows().stream()
            .map(row -> model.rating(row).stream().mapToDouble(LevelRating::difficulty).findFirst())
            .toList());
    if (all > 0) {
      model.fireTableRowsUpdated(0, all - 1);
    }
  }

  private List<Level> unrated() {
    return model.rows().stream()
        .map(OverviewTable.Row::level)
        .filter(Objects::nonNull)
        .filter(level -> !ratings.containsKey(trialOf(level)))
        .toList();
  }

  private Trial trialOf(Level level) {
    return new Trial(level.rules(), level.layout(), Choices.chosen(skill));
  }
}
