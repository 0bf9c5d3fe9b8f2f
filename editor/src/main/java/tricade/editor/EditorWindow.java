package tricade.editor;

import com.formdev.flatlaf.FlatDarkLaf;
import com.formdev.flatlaf.FlatLaf;
import com.formdev.flatlaf.FlatLightLaf;
import java.awt.BorderLayout;
import java.awt.Dimension;
import java.awt.GraphicsEnvironment;
import java.awt.Rectangle;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import javax.swing.JFrame;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JSplitPane;
import javax.swing.JToolBar;
import javax.swing.ScrollPaneConstants;
import net.miginfocom.swing.MigLayout;
import tricade.desktop.FileDrop;
import tricade.desktop.Monitors;
import tricade.editor.action.FileActions;
import tricade.editor.action.PackActions;
import tricade.editor.action.PackListMouse;
import tricade.editor.panel.Dialogs;
import tricade.editor.panel.LevelFrame;
import tricade.editor.panel.LevelWindows;
import tricade.editor.panel.PackPanel;
import tricade.editor.panel.PalettePanel;
import tricade.editor.panel.ProblemsPanel;
import tricade.editor.panel.PropertiesPanel;
import tricade.editor.panel.StatusBar;
import tricade.editor.panel.TrialPanel;
import tricade.editor.tool.ToolSettings;
import tricade.store.Home;
import tricade.store.Library;
import tricade.ui.Widgets;

/** The editor's window: creates the panels, lays them out and connects them. */
final class EditorWindow extends JFrame {
  private static final Dimension DEFAULT_SIZE = new Dimension(1400, 900);
  private static final int LEFT_WIDTH = 270;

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
  final JToolBar toolBar = new JToolBar();
  private final JSplitPane left;
  private final JSplitPane main;

  EditorWindow(Home home, Library library, Preferences preferences) {
    super("Tricade Editor");
    this.home = home;
    levelWindows = new LevelWindows(toolSettings, preferences.grid());
    status = new StatusBar(levelWindows, toolSettings);
    packs = new PackPanel(library, home);
    properties = new PropertiesPanel(levelWindows);
    problems = new ProblemsPanel(levelWindows);
    trial = new TrialPanel(levelWindows);
    files = new FileActions(home, levelWindows, dialogs, packs, status::showMessage);
    packActions = new PackActions(home, packs, levelWindows, files, dialogs, status::showMessage);
    left = new JSplitPane(JSplitPane.VERTICAL_SPLIT, packs, properties);
    main = new JSplitPane(JSplitPane.HORIZONTAL_SPLIT, left, middle());
    layOut(preferences);
    connect();
  }

  static void applyTheme(boolean dark) {
    FlatLaf.setup(dark ? new FlatDarkLaf() : new FlatLightLaf());
    FlatLaf.updateUI();
  }

  void closeLevel(LevelFrame frame) {
    if (files.mayClose(frame)) {
      files.close(frame);
    }
  }

  Preferences preferences() {
    List<Preferences.OpenLevel> open =
        levelWindows.frames().stream()
            .flatMap(
                frame ->
                    frame
                        .document()
                        .file()
                        .map(file -> new Preferences.OpenLevel(file.toString(), placeOf(frame)))
                        .stream())
            .toList();
    return new Preferences(
        FlatLaf.isLafDark(),
        levelWindows.gridShown(),
        Preferences.Place.of(getBounds(), getExtendedState() == MAXIMIZED_BOTH),
        List.of(main.getDividerLocation(), left.getDividerLocation()),
        open,
        files.recent());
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
                "[fill, grow][fill]"));
    middle.add(levelWindows, "span, wrap");
    middle.add(problems, "w 0:0:");
    middle.add(trial, "w 0:0:");
    return middle;
  }

  private void layOut(Preferences preferences) {
    JScrollPane palette =
        new JScrollPane(
            new PalettePanel(toolSettings),
            ScrollPaneConstants.VERTICAL_SCROLLBAR_AS_NEEDED,
            ScrollPaneConstants.HORIZONTAL_SCROLLBAR_NEVER);
    palette.setBorder(null);
    palette.getVerticalScrollBar().setUnitIncrement(20);
    add(toolBar, BorderLayout.NORTH);
    add(main, BorderLayout.CENTER);
    add(palette, BorderLayout.EAST);
    add(status, BorderLayout.SOUTH);
    left.setResizeWeight(1);
    main.setDividerLocation(LEFT_WIDTH);
    if (preferences.dividers().size() == 2) {
      main.setDividerLocation(preferences.dividers().get(0));
      left.setDividerLocation(preferences.dividers().get(1));
    }
    setMinimumSize(new Dimension(900, 560));
    Rectangle screen = GraphicsEnvironment.getLocalGraphicsEnvironment().getMaximumWindowBounds();
    setSize(
        Math.min(DEFAULT_SIZE.width, screen.width), Math.min(DEFAULT_SIZE.height, screen.height));
    setLocationRelativeTo(null);
    if (preferences.window() != null) {
      setBounds(Monitors.keepVisible(preferences.window().bounds()));
      setExtendedState(preferences.window().maximised() ? MAXIMIZED_BOTH : NORMAL);
    }
    setIconImage(Widgets.SPRITES.still("icon").toImage(2));
  }

  private void connect() {
    setDefaultCloseOperation(DO_NOTHING_ON_CLOSE);
    Consumer<Path> open = file -> dialogs.runOrShowError(() -> files.open(file));
    FileDrop.accept(this, open);
    PackListMouse.connect(packs.levels(), packActions, dialogs, open);
    levelWindows.onCloseRequest(frame -> dialogs.runOrShowError(() -> closeLevel(frame)));
    levelWindows.onChange(
        () ->
            setTitle(
                levelWindows.active().map(frame -> frame.getTitle() + " - ").orElse("")
                    + "Tricade Editor"));
  }
}
