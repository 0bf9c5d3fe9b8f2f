package tricade.editor.shell.panel;

import static tricade.language.Messages.msg;
import static tricade.language.Messages.tr;
import static tricade.language.Messages.trn;

import java.awt.Dimension;
import java.awt.FontMetrics;
import java.awt.event.ComponentAdapter;
import java.awt.event.ComponentEvent;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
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
import javax.swing.JProgressBar;
import javax.swing.JScrollPane;
import javax.swing.JTable;
import javax.swing.KeyStroke;
import javax.swing.SwingConstants;
import javax.swing.SwingUtilities;
import javax.swing.table.DefaultTableCellRenderer;
import javax.swing.table.TableColumn;
import javax.swing.table.TableRowSorter;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;
import tricade.content.Parsed;
import tricade.core.Skill;
import tricade.editor.shell.document.Kinds;
import tricade.editor.shell.document.LevelRating;
import tricade.editor.shell.frame.Shell;
import tricade.editor.shell.widget.ActionFactory;
import tricade.editor.shell.widget.Choices;
import tricade.editor.shell.widget.Texts;
import tricade.language.Messages;

/**
 * Every level of the pack in one table, which bots fill in the background. It is modal, so that no
 * key reaches a level that it hides.
 */
public final class PackOverview extends JDialog {
  private static final int HEADING_MARGIN = 24;

  private record Trial(String fingerprint, Skill skill) {}

  private final Shell shell;
  private final JTable table;
  private final IdentityHashMap<OverviewTable.Row, String> fingerprints = new IdentityHashMap<>();

  private final PackPanel packs;
  private final Map<Trial, LevelRating> ratings = new HashMap<>();
  private final JComboBox<Skill> skill = Choices.of(msg("Bot"), Skill.ALL);
  private final OverviewTable model;
  private final DifficultyPlot plot = new DifficultyPlot();
  private final JProgressBar progress = Texts.name(new JProgressBar(), msg("Levels played"));
  private final JButton stop = new JButton();
  private final JButton order = Texts.text(new JButton(), msg("Order by difficulty"));
  private @Nullable ExecutorService workers;

  /** The consumers open a level, and put the pack in a new order. */
  public PackOverview(
      JFrame owner,
      Shell shell,
      PackPanel packs,
      Dimension pictureSize,
      Consumer<Parsed<?>> open,
      Consumer<List<Parsed<?>>> reorder) {
    super(owner, ModalityType.DOCUMENT_MODAL);
    this.shell = shell;
    this.packs = packs;
    model =
        new OverviewTable(
            row -> Optional.ofNullable(ratings.get(trialOf(row))), shell.thumbnails(), pictureSize);
    table = makeTable(open, pictureSize);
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
    add(Texts.labelFor(skill, msg("Bot")));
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
    Texts.follow(table, this::showTexts);
  }

  /** For the pack list's menu and keys, which act on the rows that are selected here. */
  public JTable table() {
    return table;
  }

  public void open() {
    refresh();
    rate();
    setVisible(true);
  }

  private JTable makeTable(Consumer<Parsed<?>> open, Dimension pictureSize) {
    JTable table = new JTable(model);
    table.setName("overview");
    Texts.name(table, msg("Levels of the pack"));
    DefaultTableCellRenderer tenths =
        new DefaultTableCellRenderer() {
          @Override
          protected void setValue(@Nullable Object value) {
            setText(
                value instanceof Double number
                    ? String.format(Messages.locale(), "%.1f", number)
                    : "");
          }
        };
    tenths.setHorizontalAlignment(SwingConstants.RIGHT);
    table.setDefaultRenderer(Double.class, tenths);
    table.setDefaultRenderer(
        String.class,
        new DefaultTableCellRenderer() {
          @Override
          protected void setValue(@Nullable Object value) {
            super.setValue(value);
            setToolTipText(getText().isEmpty() ? null : getText());
          }
        });
    table.setRowHeight(pictureSize.height + 2);
    TableRowSorter<OverviewTable> sorter = new TableRowSorter<>(model);
    sorter.setSortable(OverviewTable.PICTURE, false);
    sorter.setSortsOnUpdates(true);
    table.setRowSorter(sorter);
    int[] widths = {40, pictureSize.width + 8, 200, 130, 80, 90, 90, 300};
    IntStream.range(0, widths.length)
        .forEach(i -> table.getColumnModel().getColumn(i).setPreferredWidth(widths[i]));
    table
        .getSelectionModel()
        .addListSelectionListener(
            event -> {
              if (table.getSelectedRow() >= 0) {
                packs.select(selectedLevels());
              }
            });
    Runnable openSelected =
        () ->
            selectedLevels().stream()
                .findFirst()
                .ifPresent(
                    parsed -> {
                      setVisible(false);
                      open.accept(parsed);
                    });
    ActionFactory.onKey(table, "ENTER", openSelected);
    table.addMouseListener(
        new MouseAdapter() {
          @Override
          public void mousePressed(MouseEvent event) {
            int row = table.rowAtPoint(event.getPoint());
            if (row >= 0 && SwingUtilities.isRightMouseButton(event) && !table.isRowSelected(row)) {
              table.setRowSelectionInterval(row, row);
            } else if (event.getClickCount() == 2) {
              openSelected.run();
            }
          }
        });
    return table;
  }

  /** No column is narrower than its heading, with the arrow that sorting adds. */
  private void showTexts() {
    FontMetrics metrics = table.getFontMetrics(table.getTableHeader().getFont());
    for (TableColumn column : Collections.list(table.getColumnModel().getColumns())) {
      String heading = model.getColumnName(column.getModelIndex());
      column.setHeaderValue(heading);
      column.setMinWidth(metrics.stringWidth(heading) + HEADING_MARGIN);
    }
    showTitle();
    showProgress();
  }

  private void showTitle() {
    setTitle(
        tr("Overview of %s", packs.entry().map(entry -> Kinds.packName(entry).shown()).orElse("")));
  }

  private List<Parsed<?>> selectedLevels() {
    return Arrays.stream(table.getSelectedRows())
        .<Parsed<?>>mapToObj(row -> model.rows().get(table.convertRowIndexToModel(row)).parsed())
        .toList();
  }

  private void refresh() {
    List<OverviewTable.Row> rows =
        packs.rows().stream()
            .map(parsed -> new OverviewTable.Row(parsed, shell.windows().seen(parsed)))
            .toList();
    showTitle();
    if (!rows.equals(model.rows())) {
      fingerprints.clear();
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
    for (OverviewTable.Row row : unrated()) {
      Trial trial = trialOf(row);
      pool.execute(
          () -> {
            LevelRating rating = ratingOf(row.seen(), trial.skill());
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
    progress.setString(
        trn(
            // Translators: "3 of 12 played 5 times", of the levels of a pack.
            "%2$d of %3$d played %1$d time",
            "%2$d of %3$d played %1$d times", LevelRating.RUNS, all - left, all));
    stop.setText(workers == null && left > 0 ? tr("Go on") : tr("Cancel"));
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

  private List<OverviewTable.Row> unrated() {
    return model.rows().stream()
        .filter(row -> row.seen().level() != null && !ratings.containsKey(trialOf(row)))
        .toList();
  }

  private <T> LevelRating ratingOf(Parsed<T> parsed, Skill playedBy) {
    return LevelRating.of(shell.thumbnails().kind(parsed.type()), parsed.levelOrThrow(), playedBy);
  }

  private static <T> String fingerprint(Parsed<T> parsed) {
    return parsed.level() == null ? "" : parsed.type().fingerprint(parsed.levelOrThrow());
  }

  private Trial trialOf(OverviewTable.Row row) {
    return new Trial(
        fingerprints.computeIfAbsent(row, key -> fingerprint(key.seen())), Choices.chosen(skill));
  }
}
