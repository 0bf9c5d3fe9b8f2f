package tricade.editor.bricks;

import java.nio.file.Files;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import javax.swing.JMenu;
import javax.swing.JToolBar;
import tricade.bricks.level.Layout;
import tricade.bricks.view.LevelPicture;
import tricade.content.Spot;
import tricade.core.Ids;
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
        "Grid (G)",
        Icons.GRID,
        bench::gridShown,
        bench::toggleGrid);
    actions.addToggle(
        commands.view(),
        commands.toolBar(),
        "Whole field (W)",
        null,
        () -> bench.wholeField,
        bench::toggleWholeField);
    actions.addToggle(
        commands.view(),
        commands.toolBar(),
        "Capsules (H)",
        null,
        () -> bench.capsulesShown,
        bench::toggleCapsules);
  }

  private void file(JMenu menu) {
    Dialogs dialogs = bench.shell.dialogs();
    menu.add(
        actions.action(
            "Picture to level…",
            null,
            "",
            () -> dialogs.chooseToOpen("Choose a picture", null).ifPresent(bench::importPicture)));
    menu.add(
        onGrid(
            "Export as PNG…",
            "",
            grid ->
                dialogs
                    .chooseToWrite("Export as PNG", grid.document().title(), ".png")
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
    menu.add(onGrid("Flip left-right", "cmd F", grid -> grid.flip(Selection::flippedLeftRight)));
    menu.add(
        onGrid("Flip top-bottom", "cmd shift F", grid -> grid.flip(Selection::flippedTopBottom)));
    menu.addSeparator();
    menu.add(onGrid("Select all of the kind in hand", "cmd shift A", drawing::selectAllOfKind));
    menu.add(onGrid("Replace all of a kind…", "cmd R", drawing::replaceAll));
    menu.add(onGrid("Scatter capsules…", "cmd K", drawing::scatter));
    menu.addSeparator();
    menu.add(
        atCursor(
            "Insert row",
            "cmd L",
            (layout, cell) -> LayoutEdits.withRowInserted(layout, cell.row())));
    menu.add(
        atCursor(
            "Delete row",
            "cmd shift L",
            (layout, cell) -> LayoutEdits.withoutRow(layout, cell.row())));
    menu.add(
        atCursor(
            "Insert column",
            "cmd J",
            (layout, cell) -> LayoutEdits.withColumnInserted(layout, cell.column())));
    menu.add(
        atCursor(
            "Delete column",
            "cmd shift J",
            (layout, cell) -> LayoutEdits.withoutColumn(layout, cell.column())));
  }

  private void tools(JMenu menu, JToolBar bar) {
    ToolSettings settings = bench.toolSettings;
    for (Tool tool : Tool.values()) {
      actions.addToggle(
          menu,
          bar,
          Ids.label(tool) + " (" + tool.key() + ")",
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
        "Mirror left-right (X)",
        Icons.MIRROR_LEFT_RIGHT,
        settings::mirrorLeftRight,
        () -> settings.mirror(!settings.mirrorLeftRight(), settings.mirrorTopBottom()));
    actions.addToggle(
        menu,
        bar,
        "Mirror top-bottom (Y)",
        Icons.MIRROR_TOP_BOTTOM,
        settings::mirrorTopBottom,
        () -> settings.mirror(settings.mirrorLeftRight(), !settings.mirrorTopBottom()));
    menu.add(
        onGrid(
            "Move the mirror to the cursor (M)",
            "",
            grid -> settings.moveAxis(grid.currentCell())));
    menu.add(actions.action("Centre the mirror", null, "", settings::centreAxis));
    bar.addSeparator();
  }

  private javax.swing.Action onGrid(String name, String keys, Consumer<GridEditor> task) {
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

  private javax.swing.Action atCursor(
      String name, String keys, BiFunction<Layout, Spot, Layout> edit) {
    return onGrid(
        name, keys, grid -> grid.change(name, edit.apply(grid.layout(), grid.currentCell())));
  }
}
