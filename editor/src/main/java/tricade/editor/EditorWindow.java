package tricade.editor;

import com.formdev.flatlaf.FlatDarkLaf;
import com.formdev.flatlaf.FlatLaf;
import com.formdev.flatlaf.FlatLightLaf;
import java.awt.BorderLayout;
import java.awt.Dimension;
import java.awt.GraphicsEnvironment;
import java.awt.Rectangle;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.nio.file.Path;
import java.util.List;
import javax.swing.JFrame;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JSplitPane;
import javax.swing.JTabbedPane;
import javax.swing.JToolBar;
import javax.swing.ScrollPaneConstants;
import javax.swing.SwingConstants;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;
import tricade.bricks.level.Level;
import tricade.core.Numbers;
import tricade.desktop.FileDrop;
import tricade.desktop.Monitors;
import tricade.editor.action.FileActions;
import tricade.editor.action.PackActions;
import tricade.editor.action.PackSharing;
import tricade.editor.canvas.LevelFrame;
import tricade.editor.canvas.LevelTabs;
import tricade.editor.canvas.LevelWindows;
import tricade.editor.dialog.Dialogs;
import tricade.editor.dialog.Thumbnails;
import tricade.editor.document.PackOperations;
import tricade.editor.panel.PackOverview;
import tricade.editor.panel.PackPanel;
import tricade.editor.panel.PalettePanel;
import tricade.editor.panel.ProblemsPanel;
import tricade.editor.panel.PropertiesPanel;
import tricade.editor.panel.StatusBar;
import tricade.editor.panel.TrialPanel;
import tricade.editor.tool.ToolSettings;
import tricade.store.Home;
import tricade.store.HomePaths;
import tricade.store.pack.Library;
import tricade.ui.Widgets;

/** The editor's window: creates the panels, lays them out and connects them. */
final class EditorWindow extends JFrame {
  private static final Dimension DEFAULT_SIZE = new Dimension(1400, 900);
  private static final int LEFT_WIDTH = 290;

  /**
   * On a screen narrower than this the palette is narrower, and problems and trial share their
   * place.
   */
  private static final int ROOMY_WIDTH = 1280;

  private static final int LEAST_LIST_HEIGHT = 230;

  final Home home;
  final ToolSettings toolSettings = new ToolSettings();
  final Dialogs dialogs = new Dialogs(this);
  final LevelWindows levelWindows;
  final StatusBar status;
  final PackPanel packs;
  final PropertiesPanel properties;
  final ProblemsPanel problems;
  final TrialPanel trial;
  final FileActions files;
  final PackActions packActions;
  final PackSharing sharing;
  final JToolBar toolBar = new JToolBar();
  private final Rectangle screen =
      GraphicsEnvironment.getLocalGraphicsEnvironment().getMaximumWindowBounds();
  private @Nullable PackOverview overview;
  private final JSplitPane left;
  private final JSplitPane main;

  EditorWindow(Home home, Library<Level> library, Preferences preferences) {
    super("Tricade Editor");
    this.home = home;
    levelWindows = new LevelWindows(toolSettings, preferences.grid());
    status = new StatusBar(levelWindows, toolSettings);
    packs = new PackPanel(library, home, levelWindows, Thumbnails.listSize(screen.height));
    properties = new PropertiesPanel(levelWindows, dialogs);
    problems = new ProblemsPanel(levelWindows);
    trial = new TrialPanel(levelWindows);
    PackOperations operations = new PackOperations(home, levelWindows::documents);
    files = new FileActions(home, levelWindows, dialogs, packs, operations, status::showMessage);
    packActions =
        new PackActions(home, packs, levelWindows, files, operations, dialogs, status::showMessage);
    sharing = new PackSharing(home, packs, files, dialogs, status::showMessage);
    left = new JSplitPane(JSplitPane.VERTICAL_SPLIT, packs, scrolling(properties));
    main = new JSplitPane(JSplitPane.HORIZONTAL_SPLIT, left, middle());
    layOut(preferences);
    connect();
  }

  static void applyTheme(boolean dark) {
    FlatLaf.setup(dark ? new FlatDarkLaf() : new FlatLightLaf());
    FlatLaf.updateUI();
  }

  void closeLevel(LevelFrame frame) {
    if (files.saving().mayClose(List.of(frame))) {
      files.close(frame);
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
              packs,
              Thumbnails.listSize(screen.height),
              parsed -> dialogs.runOrShowError(() -> files.glanceAt(parsed)),
              order -> dialogs.runOrShowError(() -> packActions.reorder(order)));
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
        levelWindows.gridShown(),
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
                "[fill, grow, sg half][fill, grow, sg half]",
                "[][fill, grow][fill]"));
    middle.add(new LevelTabs(levelWindows), "span, w 0:0:, h 28!, wrap");
    middle.add(levelWindows, "span, h 0:0:, wrap");
    if (screen.width >= ROOMY_WIDTH) {
      middle.add(problems, "w 0:0:");
      middle.add(trial, "w 0:0:");
    } else {
      JTabbedPane tabs = new JTabbedPane(SwingConstants.LEFT);
      tabs.addTab("Check", problems);
      tabs.addTab("Bot", trial);
      middle.add(tabs, "span, w 0:0:");
    }
    return middle;
  }

  private static JScrollPane scrolling(JPanel panel) {
    JScrollPane scroller =
        new JScrollPane(
            panel,
            ScrollPaneConstants.VERTICAL_SCROLLBAR_AS_NEEDED,
            ScrollPaneConstants.HORIZONTAL_SCROLLBAR_NEVER);
    scroller.setBorder(null);
    scroller.getVerticalScrollBar().setUnitIncrement(20);
    return scroller;
  }

  private void layOut(Preferences preferences) {
    JScrollPane palette =
        scrolling(new PalettePanel(toolSettings, screen.width >= ROOMY_WIDTH ? 5 : 3));
    palette.setVerticalScrollBarPolicy(ScrollPaneConstants.VERTICAL_SCROLLBAR_ALWAYS);
    add(toolBar, BorderLayout.NORTH);
    add(main, BorderLayout.CENTER);
    add(palette, BorderLayout.EAST);
    add(status, BorderLayout.SOUTH);
    left.setResizeWeight(1);
    setMinimumSize(new Dimension(Math.min(900, screen.width), Math.min(500, screen.height)));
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
    addWindowListener(
        new WindowAdapter() {
          @Override
          public void windowOpened(WindowEvent event) {
            int lowest =
                Math.max(
                    LEAST_LIST_HEIGHT,
                    left.getHeight()
                        - left.getDividerSize()
                        - properties.getPreferredSize().height);
            left.setDividerLocation(
                remembered
                    ? Numbers.clamp(preferences.dividers().get(1), LEAST_LIST_HEIGHT, lowest)
                    : lowest);
          }
        });
    setIconImage(Widgets.SPRITES.still("icon").toImage(2));
  }

  private void connect() {
    setDefaultCloseOperation(DO_NOTHING_ON_CLOSE);
    FileDrop.accept(this, this::open);
    packs.onPick(parsed -> dialogs.runOrShowError(() -> files.glanceAt(parsed)));
    levelWindows.onCloseRequest(frame -> dialogs.runOrShowError(() -> closeLevel(frame)));
    levelWindows.onChange(
        () ->
            setTitle(
                levelWindows.active().map(frame -> frame.getTitle() + " - ").orElse("")
                    + "Tricade Editor"));
  }
}
