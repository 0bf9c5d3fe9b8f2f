package tricade.editor;

import com.formdev.flatlaf.FlatLaf;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import javax.swing.Icon;
import javax.swing.JButton;
import javax.swing.JCheckBoxMenuItem;
import javax.swing.JComponent;
import javax.swing.JMenu;
import javax.swing.JMenuBar;
import javax.swing.JToggleButton;
import javax.swing.JToolBar;
import org.jspecify.annotations.Nullable;
import tricade.bricks.view.LevelPicture;
import tricade.core.Ids;
import tricade.desktop.SystemClipboard;
import tricade.editor.action.ActionFactory;
import tricade.editor.action.FileActions;
import tricade.editor.action.UndoRedo;
import tricade.editor.document.Document;
import tricade.editor.panel.Dialogs;
import tricade.editor.panel.Icons;
import tricade.editor.panel.LevelFrame;
import tricade.editor.panel.LevelWindows;
import tricade.editor.tool.Region;
import tricade.editor.tool.Selection;
import tricade.editor.tool.Tool;
import tricade.editor.tool.ToolSettings;
import tricade.gfx.Pictures;
import tricade.level.Level;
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
      EditorWindow window, JToolBar toolBar, Consumer<Level> testPlay, Runnable close) {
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
                                .add(Dialogs.asPlainText(file))
                                .addActionListener(
                                    event ->
                                        dialogs.runOrShowError(
                                            () -> files.open(Disk.path(file)))))));
    menu.addSeparator();
    menu.add(
        ActionFactory.addButton(
            toolBar,
            levelAction("Save", Icons.SAVE, "cmd S", frame -> files.save(frame.document()))));
    menu.add(levelAction("Save as…", null, "cmd shift S", frame -> files.saveAs(frame.document())));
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
                        file ->
                            Disk.write(
                                file,
                                Pictures.png(
                                    LevelPicture.grid(frame.document().level(), false)
                                        .toImage(2))))));
    menu.addSeparator();
    menu.add(levelAction("Close level", null, "cmd W", window::closeLevel));
    menu.add(actions.action("Close editor", null, "cmd Q", close));
    toolBar.addSeparator();
    return menu;
  }

  private JMenu edit() {
    UndoRedo undoRedo = new UndoRedo(levelWindows, window.packActions);
    JMenu menu = menu("Edit");
    javax.swing.Action redo =
        actions.action("Redo", Icons.REDO, "cmd Y", undoRedo::canRedo, undoRedo::redo);
    menu.add(
        ActionFactory.addButton(
            toolBar,
            actions.action("Undo", Icons.UNDO, "cmd Z", undoRedo::canUndo, undoRedo::undo)));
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
            frame -> frame.gridEditor().transform(Selection::flippedLeftRight)));
    menu.add(
        levelAction(
            "Flip top-bottom",
            null,
            "cmd shift F",
            frame -> frame.gridEditor().transform(Selection::flippedTopBottom)));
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
    toolBar.addSeparator();
    return menu;
  }

  private JMenu view() {
    JMenu menu = menu("View");
    toggle(menu, "Grid (G)", Icons.GRID, levelWindows::gridShown, levelWindows::toggleGrid);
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

  private JMenu level(Consumer<Level> testPlay) {
    JMenu menu = menu("Level");
    JButton play = new JButton();
    menu.add(
        ActionFactory.addButton(
            toolBar,
            levelAction(
                "Test play",
                Icons.PLAY,
                "F5",
                frame -> {
                  window.files.saveDrafts();
                  testPlay.accept(frame.document().level().withName(frame.document().title()));
                }),
            play));
    play.setText("Test play (F5)");
    menu.add(levelAction("Bot trial", Icons.BOT, "F7", frame -> window.trial.startOrCancel()));
    return menu;
  }

  private JMenu windows() {
    JMenu menu = menu("Window");
    menu.add(levelAction("Tile", null, "", frame -> levelWindows.tile()));
    menu.add(levelAction("Cascade", null, "", frame -> levelWindows.cascade()));
    menu.add(
        levelAction("Next level", null, "cmd PAGE_DOWN", frame -> levelWindows.activateNext()));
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
