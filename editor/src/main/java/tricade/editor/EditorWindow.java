package tricade.editor;

import static tricade.language.Messages.tr;

import com.formdev.flatlaf.FlatDarkLaf;
import com.formdev.flatlaf.FlatLaf;
import com.formdev.flatlaf.FlatLightLaf;
import java.awt.BorderLayout;
import java.awt.Component;
import java.awt.Dimension;
import java.awt.GraphicsEnvironment;
import java.awt.Rectangle;
import java.awt.event.ComponentAdapter;
import java.awt.event.ComponentEvent;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import javax.swing.JComponent;
import javax.swing.JFrame;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JSplitPane;
import javax.swing.JToolBar;
import javax.swing.SwingUtilities;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;
import tricade.core.Numbers;
import tricade.desktop.FileDrop;
import tricade.desktop.Monitors;
import tricade.editor.bricks.BricksBench;
import tricade.editor.shell.action.FileActions;
import tricade.editor.shell.action.PackActions;
import tricade.editor.shell.action.PackSharing;
import tricade.editor.shell.document.PackOperations;
import tricade.editor.shell.frame.EditorHost;
import tricade.editor.shell.frame.LevelFrame;
import tricade.editor.shell.frame.LevelTabs;
import tricade.editor.shell.frame.LevelView;
import tricade.editor.shell.frame.LevelWindows;
import tricade.editor.shell.frame.Shell;
import tricade.editor.shell.panel.ChecksPanel;
import tricade.editor.shell.panel.PackOverview;
import tricade.editor.shell.panel.PackPanel;
import tricade.editor.shell.panel.ProblemsPanel;
import tricade.editor.shell.panel.StatusBar;
import tricade.editor.shell.panel.TrialPanel;
import tricade.editor.shell.widget.ActionFactory;
import tricade.editor.shell.widget.Dialogs;
import tricade.editor.shell.widget.LongWork;
import tricade.editor.shell.widget.Panels;
import tricade.editor.shell.widget.Texts;
import tricade.editor.shell.widget.Thumbnails;
import tricade.editor.stage.StageBench;
import tricade.editor.waves.WorldBench;
import tricade.store.Home;
import tricade.store.HomePaths;
import tricade.ui.Widgets;

/** The editor's window: creates the panels, lays them out and connects them. */
final class EditorWindow extends JFrame {
  private static final Dimension DEFAULT_SIZE = new Dimension(1400, 900);
  private static final int LEFT_WIDTH = 290;

  /** Between the list of levels and the palette, the canvas and its checks keep this much. */
  private static final int LEAST_MIDDLE_WIDTH = 490;

  private static final int LEAST_LIST_HEIGHT = 290;

  /** Of problems and trial. It never changes, so that the canvas stays where it is. */
  private static final int BOTTOM_HEIGHT = 92;

  private static final String THEME = "dark theme";

  final Home home;
  final Shell shell;
  final BricksBench bricks;
  final ActionFactory actions;
  final PackMenu packMenu;
  final Dialogs dialogs = new Dialogs(this);
  final LevelWindows levelWindows;
  final StatusBar status;
  final PackPanel packs;
  private final JScrollPane properties = Panels.scrolling(new JPanel());
  private final JPanel palette = new JPanel(new BorderLayout());
  final ProblemsPanel problems;
  final TrialPanel trial;
  final ChecksPanel checks;
  final FileActions files;
  final PackActions packActions;
  final PackSharing sharing;
  final JToolBar toolBar = new JToolBar();
  private final Rectangle screen =
      GraphicsEnvironment.getLocalGraphicsEnvironment().getMaximumWindowBounds();
  private @Nullable PackOverview overview;
  private final JSplitPane left;
  private final JSplitPane main;

  EditorWindow(Home home, EditorHost host, Preferences preferences) {
    super(tr("Tricade Editor"));
    this.home = home;
    levelWindows = new LevelWindows();
    status = new StatusBar(levelWindows);
    shell =
        new Shell(
            home, host, dialogs, new Thumbnails(host.games()), levelWindows, status::showMessage);
    actions = new ActionFactory(dialogs, levelWindows::commit);
    bricks = new BricksBench(shell, preferences.grid(), screen.width);
    List.of(bricks, new WorldBench(shell), new StageBench(shell)).forEach(levelWindows::add);
    packs = new PackPanel(shell, Thumbnails.listSize(screen.height));
    problems = new ProblemsPanel(levelWindows);
    trial = new TrialPanel(levelWindows);
    checks = new ChecksPanel(problems, trial);
    LongWork work = new LongWork(this, levelWindows::documents);
    PackOperations operations = new PackOperations(home, work);
    files = new FileActions(shell, packs, operations, work);
    packActions = new PackActions(shell, packs, files, operations, work);
    sharing = new PackSharing(shell, packs, files, work);
    packMenu = new PackMenu(this, actions);
    left = new JSplitPane(JSplitPane.VERTICAL_SPLIT, packs, properties);
    main = new JSplitPane(JSplitPane.HORIZONTAL_SPLIT, left, middle());
    layOut(preferences);
    connect();
  }

  static void applyTheme(boolean dark) {
    FlatLaf.setup(dark ? new FlatDarkLaf() : new FlatLightLaf());
    FlatLaf.updateUI();
  }

  void followLanguage() {
    Texts.refresh();
    levelWindows.frames().forEach(frame -> frame.view().followLanguage());
    // Swing's own parts take their texts as they take their look.
    FlatLaf.updateUI();
    levelWindows.changed();
    fitLeftSide();
  }

  void toggleTheme() {
    applyTheme(!FlatLaf.isLafDark());
  }

  void closeLevel(LevelFrame frame) {
    if (files.saving().mayClose(List.of(frame))) {
      levelWindows.close(frame);
    }
  }

  void open(Path file) {
    dialogs.runOrShowError(() -> files.open(file));
  }

  void showOverview() {
    if (overview == null) {
      overview =
          new PackOverview(
              this,
              shell,
              packs,
              Thumbnails.listSize(screen.height),
              parsed -> dialogs.runOrShowError(() -> files.open(parsed)),
              order -> dialogs.runOrShowError(() -> packActions.reorder(order)));
      packMenu.addTo(overview.table());
    }
    overview.open();
  }

  Preferences preferences() {
    HomePaths paths = new HomePaths(home);
    List<Preferences.OpenLevel> open =
        levelWindows.frames().stream()
            .flatMap(
                frame ->
                    frame
                        .document()
                        .file()
                        .map(
                            file -> new Preferences.OpenLevel(paths.toStored(file), placeOf(frame)))
                        .stream())
            .toList();
    return new Preferences(
        FlatLaf.isLafDark(),
        bricks.gridShown(),
        Preferences.Place.of(getBounds(), getExtendedState() == MAXIMIZED_BOTH),
        List.of(main.getDividerLocation(), left.getDividerLocation()),
        open,
        files.recent().stream().map(paths::toStored).toList());
  }

  private static Preferences.Place placeOf(LevelFrame frame) {
    return Preferences.Place.of(frame.getNormalBounds(), frame.isMaximum());
  }

  private JPanel middle() {
    JPanel middle =
        new JPanel(
            new MigLayout(
                "fill, insets 0, gap 0",
                "[fill, grow]",
                "[][fill, grow][fill, " + BOTTOM_HEIGHT + "!]"));
    middle.add(new LevelTabs(levelWindows), "w 0:0:, h 28!, wrap");
    middle.add(levelWindows, "w 0:0:, h 0:0:, wrap");
    middle.add(checks, "w 0:0:");
    return middle;
  }

  private void layOut(Preferences preferences) {
    add(toolBar, BorderLayout.NORTH);
    add(main, BorderLayout.CENTER);
    add(palette, BorderLayout.EAST);
    add(status, BorderLayout.SOUTH);
    left.setResizeWeight(1);
    setMinimumSize(
        new Dimension(
            Math.min(LEFT_WIDTH + LEAST_MIDDLE_WIDTH + bricks.paletteWidth(), screen.width),
            Math.min(500, screen.height)));
    setSize(
        Math.min(DEFAULT_SIZE.width, screen.width), Math.min(DEFAULT_SIZE.height, screen.height));
    setLocationRelativeTo(null);
    if (preferences.window() != null) {
      setBounds(Monitors.keepVisible(preferences.window().bounds()));
      setExtendedState(preferences.window().maximised() ? MAXIMIZED_BOTH : NORMAL);
    }
    // What was remembered on a larger screen must not push the canvas or the properties out of
    // sight.
    boolean remembered = preferences.dividers().size() == 2;
    main.setDividerLocation(
        Numbers.clamp(
            remembered ? preferences.dividers().get(0) : 0,
            LEFT_WIDTH,
            Math.max(LEFT_WIDTH, getWidth() / 3)));
    left.addComponentListener(
        new ComponentAdapter() {
          @Override
          public void componentResized(ComponentEvent event) {
            fitProperties();
          }
        });
    left.setDividerLocation(remembered ? preferences.dividers().get(1) : screen.height);
    addWindowListener(
        new WindowAdapter() {
          @Override
          public void windowOpened(WindowEvent event) {
            fitProperties();
            fitLeftSide();
          }
        });
    setIconImage(Widgets.SPRITES.still("icon").toImage(2));
  }

  /** Long labels widen the left side, so that the properties' fields stay readable. */
  private void fitLeftSide() {
    Component shown = properties.getViewport().getView();
    if (shown instanceof JPanel panel && panel.getLayout() instanceof MigLayout layout) {
      int needed =
          layout.minimumLayoutSize(panel).width
              + properties.getVerticalScrollBar().getPreferredSize().width;
      main.setDividerLocation(
          Math.max(main.getDividerLocation(), Math.min(needed, getWidth() / 3)));
    }
  }

  /**
   * The list gives way until all properties show. A window passes through odd sizes as it opens.
   */
  private void fitProperties() {
    int lowest =
        Math.max(
            LEAST_LIST_HEIGHT,
            left.getHeight() - left.getDividerSize() - bricks.propertiesHeight() - 4);
    left.setDividerLocation(Numbers.clamp(left.getDividerLocation(), LEAST_LIST_HEIGHT, lowest));
  }

  /** The side panels are those of the level in front. With none open, the last ones go. */
  private void showSidePanels() {
    Optional<LevelView> view = levelWindows.active().map(LevelFrame::view);
    JComponent wanted = view.map(LevelView::palette).orElseGet(JPanel::new);
    if (!palette.equals(wanted.getParent())) {
      palette.removeAll();
      palette.add(wanted);
      properties.setViewportView(view.map(LevelView::properties).orElseGet(JPanel::new));
      // What was not on screen has missed any change of theme.
      if (!Objects.equals(wanted.getClientProperty(THEME), FlatLaf.isLafDark())) {
        wanted.putClientProperty(THEME, FlatLaf.isLafDark());
        SwingUtilities.updateComponentTreeUI(palette);
        SwingUtilities.updateComponentTreeUI(properties);
      }
      fitLeftSide();
      palette.revalidate();
      palette.repaint();
    }
  }

  private void connect() {
    levelWindows.onChange(this::showSidePanels);
    setDefaultCloseOperation(DO_NOTHING_ON_CLOSE);
    FileDrop.accept(this, this::open);
    packs.onPick(parsed -> dialogs.runOrShowError(() -> files.glanceAt(parsed)));
    levelWindows.onCloseRequest(frame -> dialogs.runOrShowError(() -> closeLevel(frame)));
    levelWindows.onChange(
        () ->
            setTitle(
                levelWindows.active().map(frame -> frame.getTitle() + " - ").orElse("")
                    + tr("Tricade Editor")));
  }
}
