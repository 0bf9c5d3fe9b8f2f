package tricade.editor.bricks;

import static tricade.language.Messages.msg;

import java.nio.file.Files;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import javax.swing.Action;
import javax.swing.JMenu;
import javax.swing.JToolBar;
import tricade.bricks.level.Layout;
import tricade.bricks.view.LevelPicture;
import tricade.content.Spot;
import tricade.editor.bricks.tool.GridEditor;
import tricade.editor.bricks.tool.LayoutEdits;
import tricade.editor.bricks.tool.Selection;
import tricade.editor.bricks.tool.Tool;
import tricade.editor.bricks.tool.ToolSettings;
import tricade.editor.shell.document.Trash;
import tricade.editor.shell.frame.Workbench;
import tricade.editor.shell.widget.ActionFactory;
import tricade.editor.shell.widget.Dialogs;
import tricade.editor.shell.widget.Icons;
import tricade.gfx.Pictures;
import tricade.language.Message;
import tricade.store.Disk;

/** What the menus and the tool bar hold for a level of Bricks. */
record BricksMenus(BricksBench bench, ActionFactory actions) {
  void addTo(Workbench.Commands commands) {
    file(commands.file());
    edit(commands.edit());
    tools(commands.tools(), commands.toolBar());
    actions.addToggle(
        commands.view(),
        commands.toolBar(),
        msg("Grid (G)"),
        Icons.GRID,
        bench::gridShown,
        bench::toggleGrid);
    actions.addToggle(
        commands.view(),
        commands.toolBar(),
        msg("Whole field (W)"),
        null,
        () -> bench.wholeField,
        bench::toggleWholeField);
    actions.addToggle(
        commands.view(),
        commands.toolBar(),
        msg("Capsules (H)"),
        null,
        () -> bench.capsulesShown,
        bench::toggleCapsules);
  }

  private void file(JMenu menu) {
    Dialogs dialogs = bench.shell.dialogs();
    menu.add(
        actions.action(
            msg("Picture to level…"),
            null,
            "",
            () ->
                dialogs
                    .chooseToOpen(msg("Choose a picture"), null)
                    .ifPresent(bench::importPicture)));
    menu.add(
        onGrid(
            msg("Export as PNG…"),
            "",
            grid ->
                dialogs
                    .chooseToWrite(msg("Export as PNG"), grid.document().title(), ".png")
                    .ifPresent(
                        file -> {
                          if (Files.isRegularFile(file)) {
                            new Trash(bench.shell.home()).keepCopy(file);
                          }
                          Disk.write(
                              file,
                              Pictures.png(
                                  LevelPicture.grid(grid.document().level(), false).toImage(2)));
                        })));
  }

  private void edit(JMenu menu) {
    DrawingActions drawing =
        new DrawingActions(bench.shell.dialogs(), bench.toolSettings, bench.shell.status());
    menu.add(
        onGrid(msg("Flip left-right"), "cmd F", grid -> grid.flip(Selection::flippedLeftRight)));
    menu.add(
        onGrid(
            msg("Flip top-bottom"), "cmd shift F", grid -> grid.flip(Selection::flippedTopBottom)));
    menu.addSeparator();
    menu.add(
        onGrid(msg("Select all of the kind in hand"), "cmd shift A", drawing::selectAllOfKind));
    menu.add(onGrid(msg("Replace all of a kind…"), "cmd R", drawing::replaceAll));
    menu.add(onGrid(msg("Scatter capsules…"), "cmd K", drawing::scatter));
    menu.addSeparator();
    menu.add(
        atCursor(
            msg("Insert row"),
            "cmd L",
            (layout, cell) -> LayoutEdits.withRowInserted(layout, cell.row())));
    menu.add(
        atCursor(
            msg("Delete row"),
            "cmd shift L",
            (layout, cell) -> LayoutEdits.withoutRow(layout, cell.row())));
    menu.add(
        atCursor(
            msg("Insert column"),
            "cmd J",
            (layout, cell) -> LayoutEdits.withColumnInserted(layout, cell.column())));
    menu.add(
        atCursor(
            msg("Delete column"),
            "cmd shift J",
            (layout, cell) -> LayoutEdits.withoutColumn(layout, cell.column())));
  }

  private void tools(JMenu menu, JToolBar bar) {
    ToolSettings settings = bench.toolSettings;
    for (Tool tool : Tool.values()) {
      actions.addToggle(
          menu,
          bar,

          // Translators: A tool, and its key.
          msg("%1$s (%2$s)", tool.label(), String.valueOf(tool.key())),
          Icons.valueOf(tool.name()),
          () -> settings.tool() == tool,
          () -> settings.choose(tool));
    }
    menu.add(new StampShelf(bench.shell, settings).menu(actions));
    menu.addSeparator();
    bar.addSeparator();
    actions.addToggle(
        menu,
        bar,
        msg("Mirror left-right (X)"),
        Icons.MIRROR_LEFT_RIGHT,
        settings::mirrorLeftRight,
        settings::toggleLeftRight);
    actions.addToggle(
        menu,
        bar,
        msg("Mirror top-bottom (Y)"),
        Icons.MIRROR_TOP_BOTTOM,
        settings::mirrorTopBottom,
        settings::toggleTopBottom);
    menu.add(
        onGrid(
            msg("Move the mirror to the cursor (M)"),
            "",
            grid -> settings.moveAxis(grid.currentCell())));
    menu.add(actions.action(msg("Centre the mirror"), null, "", settings::centreAxis));
    bar.addSeparator();
  }

  private Action onGrid(Message name, String keys, Consumer<GridEditor> task) {
    return actions.action(
        name,
        null,
        keys,
        () -> bench.front().isPresent(),
        () -> {
          bench.front().ifPresent(task);
          bench.shell.windows().repaint();
        });
  }

  private Action atCursor(Message name, String keys, BiFunction<Layout, Spot, Layout> edit) {
    return onGrid(
        name, keys, grid -> grid.change(name, edit.apply(grid.layout(), grid.currentCell())));
  }
}
