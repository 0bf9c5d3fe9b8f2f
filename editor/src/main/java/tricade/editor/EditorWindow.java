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
import tricade.editor.tool.Toolbox;
import tricade.gfx.FileDrop;
import tricade.gfx.Screens;
import tricade.screen.Chrome;
import tricade.store.Home;
import tricade.store.Library;

/** The editor's window: its panels, and where each stands. */
final class EditorWindow extends JFrame {
  private static final Dimension FIRST_SIZE = new Dimension(1400, 900);
  private static final int LEFT_WIDTH = 270;

  final Home home;
  final Toolbox toolbox = new Toolbox();
  final Dialogs dialogs = new Dialogs(this);
  final Desk desk;
  final StatusBar status;
  final PackPanel packs;
  final PropertiesPanel properties;
  final ProblemsPanel problems;
  final TrialPanel trial;
  final Filing filing;
  final PackCommands packCommands;
  final JToolBar tools = new JToolBar();
  private final JSplitPane left;
  private final JSplitPane main;

  EditorWindow(Home home, Library library, Preferences preferences) {
    super("Tricade Editor");
    this.home = home;
    desk = new Desk(toolbox, preferences.grid());
    status = new StatusBar(desk, toolbox);
    packs = new PackPanel(library, home);
    properties = new PropertiesPanel(desk);
    problems = new ProblemsPanel(desk);
    trial = new TrialPanel(desk);
    filing = new Filing(home, desk, dialogs, packs, status::say);
    packCommands = new PackCommands(home, packs, desk, filing, dialogs, status::say);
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
    if (filing.mayClose(frame)) {
      filing.close(frame);
    }
  }

  Preferences preferences() {
    List<Preferences.OpenLevel> open =
        desk.frames().stream()
            .flatMap(
                frame ->
                    frame
                        .document()
                        .file()
                        .map(file -> new Preferences.OpenLevel(file.toString(), frame.place()))
                        .stream())
            .toList();
    return new Preferences(
        FlatLaf.isLafDark(),
        desk.gridShown(),
        Preferences.Place.of(getBounds(), getExtendedState() == MAXIMIZED_BOTH),
        List.of(main.getDividerLocation(), left.getDividerLocation()),
        open,
        filing.recent());
  }

  private JPanel middle() {
    JPanel middle =
        new JPanel(
            new MigLayout(
                "fill, insets 0, gap 0",
                "[fill, grow, sg half][fill, grow, sg half]",
                "[fill, grow][fill]"));
    middle.add(desk, "span, wrap");
    middle.add(problems, "w 0:0:");
    middle.add(trial, "w 0:0:");
    return middle;
  }

  private void layOut(Preferences preferences) {
    JScrollPane palette =
        new JScrollPane(
            new PalettePanel(toolbox),
            ScrollPaneConstants.VERTICAL_SCROLLBAR_AS_NEEDED,
            ScrollPaneConstants.HORIZONTAL_SCROLLBAR_NEVER);
    palette.setBorder(null);
    palette.getVerticalScrollBar().setUnitIncrement(20);
    add(tools, BorderLayout.NORTH);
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
    setSize(Math.min(FIRST_SIZE.width, screen.width), Math.min(FIRST_SIZE.height, screen.height));
    setLocationRelativeTo(null);
    if (preferences.window() != null) {
      setBounds(Screens.keepVisible(preferences.window().bounds()));
      setExtendedState(preferences.window().maximised() ? MAXIMIZED_BOTH : NORMAL);
    }
    setIconImage(Chrome.SPRITES.still("icon").toImage(2));
  }

  private void connect() {
    setDefaultCloseOperation(DO_NOTHING_ON_CLOSE);
    Consumer<Path> open = file -> dialogs.attempt(() -> filing.open(file));
    FileDrop.accept(this, open);
    PackListMouse.connect(packs.levels(), packCommands, dialogs, open);
    desk.onCloseBox(frame -> dialogs.attempt(() -> closeLevel(frame)));
    desk.onChange(
        () ->
            setTitle(
                desk.active().map(frame -> frame.getTitle() + " - ").orElse("")
                    + "Tricade Editor"));
  }
}
