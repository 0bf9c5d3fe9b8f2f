package tricade.editor;

import com.formdev.flatlaf.FlatLaf;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javax.swing.Icon;
import javax.swing.JButton;
import javax.swing.JCheckBoxMenuItem;
import javax.swing.JComponent;
import javax.swing.JMenu;
import javax.swing.JMenuBar;
import javax.swing.JToggleButton;
import javax.swing.JToolBar;
import org.jspecify.annotations.Nullable;
import tricade.bricks.level.Layout;
import tricade.bricks.level.Level;
import tricade.bricks.level.text.LevelType;
import tricade.bricks.view.LevelPicture;
import tricade.content.Pack;
import tricade.content.Parsed;
import tricade.content.Spot;
import tricade.core.Ids;
import tricade.desktop.SystemClipboard;
import tricade.editor.action.ActionFactory;
import tricade.editor.action.DrawingActions;
import tricade.editor.action.FileActions;
import tricade.editor.canvas.LevelFrame;
import tricade.editor.canvas.LevelWindows;
import tricade.editor.dialog.Dialogs;
import tricade.editor.document.Document;
import tricade.editor.document.PlayTrace;
import tricade.editor.document.Trash;
import tricade.editor.panel.Icons;
import tricade.editor.tool.LayoutEdits;
import tricade.editor.tool.Region;
import tricade.editor.tool.Selection;
import tricade.editor.tool.Tool;
import tricade.editor.tool.ToolSettings;
import tricade.gfx.Pictures;
import tricade.store.Disk;

/** The menu bar and the tool bar. */
final class Menus {
  private final EditorWindow window;
  private final ActionFactory actions;
  private final LevelWindows levelWindows;
  private final JToolBar toolBar;

  private Menus(EditorWindow window, JToolBar toolBar) {
    this.window = window;
    this.toolBar = toolBar;
    levelWindows = window.levelWindows;
    actions = new ActionFactory(window.dialogs, window.properties::commit);
  }

  static JMenuBar build(
      EditorWindow window, JToolBar toolBar, TestPlayer testPlay, Runnable close) {
    Menus menus = new Menus(window, toolBar);
    JMenuBar menuBar = new JMenuBar();
    List.of(
            menus.file(close),
            menus.edit(),
            menus.tools(),
            menus.view(),
            PackMenu.build(window, menus.actions),
            menus.level(testPlay),
            menus.windows())
        .forEach(menuBar::add);
    window.levelWindows.onChange(menus.actions::refresh);
    window.packs.onChange(menus.actions::refresh);
    window.toolSettings.onChange(menus.actions::refresh);
    menus.actions.refresh();
    return menuBar;
  }

  private JMenu file(Runnable close) {
    FileActions files = window.files;
    Dialogs dialogs = window.dialogs;
    JMenu menu = menu("File");
    menu.add(
        ActionFactory.addButton(
            toolBar,
            actions.action(
                "New level",
                Icons.NEW,
                "cmd N",
                () -> levelWindows.show(Document.untitled(Level.BLANK)))));
    menu.add(
        ActionFactory.addButton(
            toolBar,
            actions.action(
                "Open…",
                Icons.OPEN,
                "cmd O",
                () ->
                    dialogs
                        .chooseToOpen("Open a level or pack", window.home.levels())
                        .ifPresent(files::open))));
    menu.add(
        rebuiltOnOpen(
            new JMenu("Open recent"),
            0,
            recent ->
                files
                    .recent()
                    .forEach(
                        file ->
                            recent
                                .add(Dialogs.asPlainText(file.toString()))
                                .addActionListener(event -> window.open(file)))));
    menu.addSeparator();
    menu.add(
        ActionFactory.addButton(
            toolBar,
            levelAction(
                "Save", Icons.SAVE, "cmd S", frame -> files.saving().save(frame.document()))));
    menu.add(
        levelAction(
            "Save as…", null, "cmd shift S", frame -> files.saving().saveAs(frame.document())));
    menu.add(
        levelAction(
            "Save all", null, "cmd alt S", frame -> files.saving().saveAll(levelWindows.frames())));
    menu.addSeparator();
    menu.add(
        actions.action(
            "Picture to level…",
            null,
            "",
            () -> dialogs.chooseToOpen("Choose a picture", null).ifPresent(files::importPicture)));
    menu.add(
        levelAction(
            "Export as PNG…",
            null,
            "",
            frame ->
                dialogs
                    .chooseToWrite("Export as PNG", frame.document().title(), ".png")
                    .ifPresent(
                        file -> {
                          if (Files.isRegularFile(file)) {
                            new Trash(window.home).keepCopy(file);
                          }
                          Disk.write(
                              file,
                              Pictures.png(
                                  LevelPicture.grid(frame.document().level(), false).toImage(2)));
                        })));
    menu.addSeparator();
    menu.add(levelAction("Close level", null, "cmd W", window::closeLevel));
    menu.add(actions.action("Close editor", null, "cmd Q", close));
    toolBar.addSeparator();
    return menu;
  }

  private JMenu edit() {
    Supplier<Optional<Document>> front = () -> levelWindows.active().map(LevelFrame::document);
    JMenu menu = menu("Edit");
    javax.swing.Action redo =
        actions.historyAction(
            "Redo",
            Icons.REDO,
            "cmd Y",
            () -> front.get().flatMap(document -> document.history().redoName()),
            () -> front.get().ifPresent(Document::redo));
    menu.add(
        ActionFactory.addButton(
            toolBar,
            actions.historyAction(
                "Undo",
                Icons.UNDO,
                "cmd Z",
                () -> front.get().flatMap(document -> document.history().undoName()),
                () -> front.get().ifPresent(Document::undo))));
    menu.add(ActionFactory.addButton(toolBar, redo));
    ActionFactory.bind(
        window.getRootPane(), JComponent.WHEN_IN_FOCUSED_WINDOW, "cmd shift Z", redo);
    menu.addSeparator();
    menu.add(
        levelAction("Cut", null, "cmd X", frame -> SystemClipboard.put(frame.gridEditor().cut())));
    menu.add(
        levelAction(
            "Copy", null, "cmd C", frame -> SystemClipboard.put(frame.gridEditor().copy())));
    menu.add(
        levelAction(
            "Paste", null, "cmd V", frame -> frame.gridEditor().paste(SystemClipboard.text())));
    menu.add(levelAction("Delete", null, "", frame -> frame.gridEditor().delete()));
    menu.add(
        levelAction(
            "Select all",
            null,
            "cmd A",
            frame -> frame.gridEditor().select(Region.all(frame.gridEditor().displayedLayout()))));
    menu.addSeparator();
    menu.add(
        levelAction(
            "Flip left-right",
            null,
            "cmd F",
            frame -> frame.gridEditor().transform("Flip", Selection::flippedLeftRight)));
    menu.add(
        levelAction(
            "Flip top-bottom",
            null,
            "cmd shift F",
            frame -> frame.gridEditor().transform("Flip", Selection::flippedTopBottom)));
    menu.addSeparator();
    DrawingActions drawing =
        new DrawingActions(window.dialogs, window.toolSettings, window.status::showMessage);
    menu.add(
        levelAction(
            "Select all of the kind in hand",
            null,
            "cmd shift A",
            frame -> drawing.selectAllOfKind(frame.gridEditor())));
    menu.add(
        levelAction(
            "Replace all of a kind…",
            null,
            "cmd R",
            frame -> drawing.replaceAll(frame.gridEditor())));
    menu.add(
        levelAction(
            "Scatter capsules…", null, "cmd K", frame -> drawing.scatter(frame.gridEditor())));
    menu.addSeparator();
    menu.add(
        cellAction(
            "Insert row",
            "cmd L",
            (layout, cell) -> LayoutEdits.withRowInserted(layout, cell.row())));
    menu.add(
        cellAction(
            "Delete row",
            "cmd shift L",
            (layout, cell) -> LayoutEdits.withoutRow(layout, cell.row())));
    menu.add(
        cellAction(
            "Insert column",
            "cmd J",
            (layout, cell) -> LayoutEdits.withColumnInserted(layout, cell.column())));
    menu.add(
        cellAction(
            "Delete column",
            "cmd shift J",
            (layout, cell) -> LayoutEdits.withoutColumn(layout, cell.column())));
    toolBar.addSeparator();
    return menu;
  }

  private JMenu tools() {
    ToolSettings toolSettings = window.toolSettings;
    JMenu menu = menu("Tools");
    for (Tool tool : Tool.values()) {
      toggle(
          menu,
          Ids.label(tool) + " (" + tool.key() + ")",
          Icons.valueOf(tool.name()),
          () -> toolSettings.tool() == tool,
          () -> toolSettings.choose(tool));
    }
    menu.addSeparator();
    toolBar.addSeparator();
    toggle(
        menu,
        "Mirror left-right (X)",
        Icons.MIRROR_LEFT_RIGHT,
        toolSettings::mirrorLeftRight,
        () -> toolSettings.mirror(!toolSettings.mirrorLeftRight(), toolSettings.mirrorTopBottom()));
    toggle(
        menu,
        "Mirror top-bottom (Y)",
        Icons.MIRROR_TOP_BOTTOM,
        toolSettings::mirrorTopBottom,
        () -> toolSettings.mirror(toolSettings.mirrorLeftRight(), !toolSettings.mirrorTopBottom()));
    menu.add(
        levelAction(
            "Move the mirror to the cursor (M)",
            null,
            "",
            frame -> toolSettings.moveAxis(frame.gridEditor().currentCell())));
    menu.add(actions.action("Centre the mirror", null, "", toolSettings::centreAxis));
    toolBar.addSeparator();
    return menu;
  }

  private JMenu view() {
    JMenu menu = menu("View");
    toggle(menu, "Grid (G)", Icons.GRID, levelWindows::gridShown, levelWindows::toggleGrid);
    menu.add(
        new JCheckBoxMenuItem(
            actions.toggle(
                "Whole field (W)",
                null,
                levelWindows::wholeFieldShown,
                levelWindows::toggleWholeField)));
    menu.add(
        ActionFactory.addButton(
            toolBar,
            levelAction("Zoom in", Icons.ZOOM_IN, "cmd EQUALS", frame -> frame.view().zoom(1))));
    menu.add(
        ActionFactory.addButton(
            toolBar,
            levelAction("Zoom out", Icons.ZOOM_OUT, "cmd MINUS", frame -> frame.view().zoom(-1))));
    menu.add(levelAction("Fit to window", null, "cmd 0", frame -> frame.view().zoom(0)));
    menu.addSeparator();
    menu.add(
        new JCheckBoxMenuItem(
            actions.toggle(
                "Dark theme",
                null,
                FlatLaf::isLafDark,
                () -> EditorWindow.applyTheme(!FlatLaf.isLafDark()))));
    menu.addSeparator();
    menu.add(levelAction("Go to the grid", null, "cmd 1", LevelFrame::activate));
    menu.add(
        actions.action(
            "Go to the pack", null, "cmd 2", window.packs.levels()::requestFocusInWindow));
    menu.add(
        actions.action(
            "Go to the properties",
            null,
            "cmd 3",
            window.properties.firstField()::requestFocusInWindow));
    menu.add(
        actions.action(
            "Go to the problems",
            null,
            "cmd 4",
            window.problems.problemList()::requestFocusInWindow));
    toolBar.addSeparator();
    return menu;
  }

  private JMenu level(TestPlayer testPlay) {
    JMenu menu = menu("Level");
    JButton play = new JButton();
    menu.add(
        ActionFactory.addButton(
            toolBar,
            levelAction(
                "Test play",
                Icons.PLAY,
                "F5",
                frame ->
                    play(
                        testPlay,
                        List.of(frame.document().level().withName(frame.document().title())),
                        1)),
            play));
    play.setText("Test play (F5)");
    menu.add(
        actions.action(
            "Test play on through the pack",
            null,
            "shift F5",
            () -> window.packs.selectedLevels().stream().anyMatch(parsed -> parsed.level() != null),
            () -> {
              Map<Parsed<Level>, Level> levels = window.packs.currentLevels();
              play(
                  testPlay,
                  List.copyOf(levels.values()),
                  1
                      + Math.max(
                          0,
                          List.copyOf(levels.keySet())
                              .indexOf(window.packs.selectedLevels().get(0))));
            }));
    menu.add(levelAction("Bot trial", Icons.BOT, "F7", frame -> window.trial.startOrCancel()));
    return menu;
  }

  private JMenu windows() {
    JMenu menu = menu("Window");
    menu.add(levelAction("Tile", null, "", frame -> levelWindows.tile()));
    menu.add(levelAction("Cascade", null, "", frame -> levelWindows.cascade()));
    menu.add(
        levelAction("Next level", null, "ctrl PAGE_DOWN", frame -> levelWindows.activateNext(1)));
    menu.add(
        levelAction(
            "Previous level", null, "ctrl PAGE_UP", frame -> levelWindows.activateNext(-1)));
    menu.addSeparator();
    return rebuiltOnOpen(
        menu,
        menu.getItemCount(),
        open ->
            levelWindows
                .frames()
                .forEach(
                    frame ->
                        open.add(frame.getTitle())
                            .addActionListener(event -> levelWindows.activate(frame))));
  }

  private javax.swing.Action levelAction(
      String name, @Nullable Icon icon, String keys, Consumer<LevelFrame> task) {
    return actions.action(
        name,
        icon,
        keys,
        () -> levelWindows.active().isPresent(),
        () -> {
          levelWindows.active().ifPresent(task);
          levelWindows.repaint();
        });
  }

  private void play(TestPlayer testPlay, List<Level> levels, int first) {
    window.files.saveDrafts();
    PlayTrace.Recorder recorder = new PlayTrace.Recorder();
    testPlay.play(
        Pack.of(LevelType.LEVELS, "Untitled", levels),
        first,
        recorder::afterTick,
        () -> {
          levelWindows.showTraces(recorder.traces());
          window.status.showMessage(
              "The lines are the ball's trail, and crosses are lost lives. Esc in the grid clears them.");
        });
  }

  /** A change at the cursor's cell. */
  private javax.swing.Action cellAction(
      String name, String keys, BiFunction<Layout, Spot, Layout> edit) {
    return levelAction(
        name,
        null,
        keys,
        frame ->
            frame
                .gridEditor()
                .change(
                    name,
                    edit.apply(frame.gridEditor().layout(), frame.gridEditor().currentCell())));
  }

  private void toggle(JMenu menu, String name, Icon icon, BooleanSupplier on, Runnable task) {
    menu.add(
        new JCheckBoxMenuItem(
            ActionFactory.addButton(
                toolBar, actions.toggle(name, icon, on, task), new JToggleButton())));
  }

  static JMenu menu(String name) {
    JMenu menu = new JMenu(name);
    menu.setMnemonic(name.charAt(0));
    return menu;
  }

  /** Keeps the menu's first {@code kept} items, and rebuilds the rest each time it opens. */
  private static JMenu rebuiltOnOpen(JMenu menu, int kept, Consumer<JMenu> fill) {
    menu.addItemListener(
        event -> {
          if (menu.isSelected()) {
            while (menu.getItemCount() > kept) {
              menu.remove(kept);
            }
            fill.accept(menu);
          }
        });
    return menu;
  }
}
