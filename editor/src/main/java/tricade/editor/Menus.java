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
import tricade.editor.document.Document;
import tricade.editor.tool.Region;
import tricade.editor.tool.Selection;
import tricade.editor.tool.Tool;
import tricade.editor.tool.Toolbox;
import tricade.gfx.Pictures;
import tricade.gfx.SystemClipboard;
import tricade.level.Level;
import tricade.store.Disk;

/** The menu bar and the tool bar. */
final class Menus {
  private final EditorWindow window;
  private final Commands commands;
  private final Desk desk;
  private final JToolBar bar;

  private Menus(EditorWindow window, JToolBar bar) {
    this.window = window;
    this.bar = bar;
    desk = window.desk;
    commands = new Commands(window.dialogs, window.properties::commit);
  }

  static JMenuBar build(
      EditorWindow window, JToolBar bar, Consumer<Level> testPlay, Runnable close) {
    Menus menus = new Menus(window, bar);
    JMenuBar menuBar = new JMenuBar();
    List.of(
            menus.file(close),
            menus.edit(),
            menus.tools(),
            menus.view(),
            PackMenu.build(window, menus.commands),
            menus.level(testPlay),
            menus.windows())
        .forEach(menuBar::add);
    window.desk.onChange(menus.commands::refresh);
    window.packs.onChange(menus.commands::refresh);
    window.toolbox.onChange(menus.commands::refresh);
    menus.commands.refresh();
    return menuBar;
  }

  private JMenu file(Runnable close) {
    Filing filing = window.filing;
    Dialogs dialogs = window.dialogs;
    JMenu menu = menu("File");
    menu.add(
        Commands.onBar(
            bar,
            commands.action(
                "New level", Icons.NEW, "cmd N", () -> desk.show(Document.untitled(Level.BLANK)))));
    menu.add(
        Commands.onBar(
            bar,
            commands.action(
                "Open…",
                Icons.OPEN,
                "cmd O",
                () ->
                    dialogs
                        .chooseToOpen("Open a level or pack", window.home.levels())
                        .ifPresent(filing::open))));
    menu.add(
        refilled(
            new JMenu("Open recent"),
            0,
            recent ->
                filing
                    .recent()
                    .forEach(
                        file ->
                            recent
                                .add(Dialogs.plain(file))
                                .addActionListener(
                                    event ->
                                        dialogs.attempt(() -> filing.open(Disk.path(file)))))));
    menu.addSeparator();
    menu.add(
        Commands.onBar(
            bar, onLevel("Save", Icons.SAVE, "cmd S", frame -> filing.save(frame.document()))));
    menu.add(onLevel("Save as…", null, "cmd shift S", frame -> filing.saveAs(frame.document())));
    menu.addSeparator();
    menu.add(
        commands.action(
            "Picture to level…",
            null,
            "",
            () -> dialogs.chooseToOpen("Choose a picture", null).ifPresent(filing::importPicture)));
    menu.add(
        onLevel(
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
    menu.add(onLevel("Close level", null, "cmd W", window::closeLevel));
    menu.add(commands.action("Close editor", null, "cmd Q", close));
    bar.addSeparator();
    return menu;
  }

  private JMenu edit() {
    Undoing undoing = new Undoing(desk, window.packCommands);
    JMenu menu = menu("Edit");
    javax.swing.Action redo =
        commands.action("Redo", Icons.REDO, "cmd Y", undoing::canRedo, undoing::redo);
    menu.add(
        Commands.onBar(
            bar, commands.action("Undo", Icons.UNDO, "cmd Z", undoing::canUndo, undoing::undo)));
    menu.add(Commands.onBar(bar, redo));
    Commands.bind(window.getRootPane(), JComponent.WHEN_IN_FOCUSED_WINDOW, "cmd shift Z", redo);
    menu.addSeparator();
    menu.add(onLevel("Cut", null, "cmd X", frame -> SystemClipboard.put(frame.easel().cut())));
    menu.add(onLevel("Copy", null, "cmd C", frame -> SystemClipboard.put(frame.easel().copy())));
    menu.add(onLevel("Paste", null, "cmd V", frame -> frame.easel().paste(SystemClipboard.text())));
    menu.add(onLevel("Delete", null, "", frame -> frame.easel().delete()));
    menu.add(
        onLevel(
            "Select all",
            null,
            "cmd A",
            frame -> frame.easel().select(Region.all(frame.easel().shown()))));
    menu.addSeparator();
    menu.add(
        onLevel(
            "Flip left-right",
            null,
            "cmd F",
            frame -> frame.easel().transform(Selection::flippedAcross)));
    menu.add(
        onLevel(
            "Flip top-bottom",
            null,
            "cmd shift F",
            frame -> frame.easel().transform(Selection::flippedDown)));
    bar.addSeparator();
    return menu;
  }

  private JMenu tools() {
    Toolbox toolbox = window.toolbox;
    JMenu menu = menu("Tools");
    for (Tool tool : Tool.values()) {
      toggle(
          menu,
          Ids.label(tool) + " (" + tool.key() + ")",
          Icons.valueOf(tool.name()),
          () -> toolbox.tool() == tool,
          () -> toolbox.choose(tool));
    }
    menu.addSeparator();
    bar.addSeparator();
    toggle(
        menu,
        "Mirror left-right (X)",
        Icons.MIRROR_ACROSS,
        toolbox::mirrorAcross,
        () -> toolbox.mirror(!toolbox.mirrorAcross(), toolbox.mirrorDown()));
    toggle(
        menu,
        "Mirror top-bottom (Y)",
        Icons.MIRROR_DOWN,
        toolbox::mirrorDown,
        () -> toolbox.mirror(toolbox.mirrorAcross(), !toolbox.mirrorDown()));
    bar.addSeparator();
    return menu;
  }

  private JMenu view() {
    JMenu menu = menu("View");
    toggle(menu, "Grid (G)", Icons.GRID, desk::gridShown, desk::toggleGrid);
    menu.add(
        Commands.onBar(
            bar, onLevel("Zoom in", Icons.ZOOM_IN, "cmd EQUALS", frame -> frame.view().zoom(1))));
    menu.add(
        Commands.onBar(
            bar, onLevel("Zoom out", Icons.ZOOM_OUT, "cmd MINUS", frame -> frame.view().zoom(-1))));
    menu.add(onLevel("Fit to window", null, "cmd 0", frame -> frame.view().zoom(0)));
    menu.addSeparator();
    menu.add(
        new JCheckBoxMenuItem(
            commands.toggle(
                "Dark theme",
                null,
                FlatLaf::isLafDark,
                () -> EditorWindow.applyTheme(!FlatLaf.isLafDark()))));
    menu.addSeparator();
    menu.add(onLevel("Go to the grid", null, "cmd 1", LevelFrame::activate));
    menu.add(
        commands.action(
            "Go to the pack", null, "cmd 2", window.packs.levels()::requestFocusInWindow));
    menu.add(
        commands.action(
            "Go to the properties",
            null,
            "cmd 3",
            window.properties.firstField()::requestFocusInWindow));
    menu.add(
        commands.action(
            "Go to the problems", null, "cmd 4", window.problems.findings()::requestFocusInWindow));
    bar.addSeparator();
    return menu;
  }

  private JMenu level(Consumer<Level> testPlay) {
    JMenu menu = menu("Level");
    JButton play = new JButton();
    menu.add(
        Commands.onBar(
            bar,
            onLevel(
                "Test play",
                Icons.PLAY,
                "F5",
                frame -> {
                  window.filing.keepDrafts();
                  testPlay.accept(frame.document().level().withName(frame.document().title()));
                }),
            play));
    play.setText("Test play (F5)");
    menu.add(onLevel("Bot trial", Icons.BOT, "F7", frame -> window.trial.startOrCancel()));
    return menu;
  }

  private JMenu windows() {
    JMenu menu = menu("Window");
    menu.add(onLevel("Tile", null, "", frame -> desk.tile()));
    menu.add(onLevel("Cascade", null, "", frame -> desk.cascade()));
    menu.add(onLevel("Next level", null, "cmd PAGE_DOWN", frame -> desk.activateNext()));
    menu.addSeparator();
    return refilled(
        menu,
        menu.getItemCount(),
        open ->
            desk.frames()
                .forEach(
                    frame ->
                        open.add(frame.getTitle())
                            .addActionListener(event -> desk.activate(frame))));
  }

  private javax.swing.Action onLevel(
      String name, @Nullable Icon icon, String keys, Consumer<LevelFrame> task) {
    return commands.action(
        name,
        icon,
        keys,
        () -> desk.active().isPresent(),
        () -> {
          desk.active().ifPresent(task);
          desk.repaint();
        });
  }

  private void toggle(JMenu menu, String name, Icon icon, BooleanSupplier on, Runnable task) {
    menu.add(
        new JCheckBoxMenuItem(
            Commands.onBar(bar, commands.toggle(name, icon, on, task), new JToggleButton())));
  }

  static JMenu menu(String name) {
    JMenu menu = new JMenu(name);
    menu.setMnemonic(name.charAt(0));
    return menu;
  }

  /** A menu whose items after the first few are made anew each time it opens. */
  private static JMenu refilled(JMenu menu, int kept, Consumer<JMenu> fill) {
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
