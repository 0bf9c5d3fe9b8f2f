package tricade.editor;

import static java.awt.event.KeyEvent.VK_DOWN;
import static java.awt.event.KeyEvent.VK_RIGHT;
import static java.awt.event.KeyEvent.VK_SPACE;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Point;
import java.awt.event.KeyEvent;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.IntStream;
import javax.swing.JList;
import javax.swing.SwingUtilities;
import org.assertj.swing.core.MouseButton;
import org.assertj.swing.edt.GuiActionRunner;
import org.junit.jupiter.api.Test;
import tricade.bricks.level.Level;
import tricade.bricks.level.text.LevelType;
import tricade.content.Spot;
import tricade.store.Disk;
import tricade.store.pack.PackFiles;
import tricade.testing.Desktop;
import tricade.testing.NeedsDisplay;

@NeedsDisplay
class EditorWindowTest extends EditorFixture {
  @Test
  void drawWithEachToolUndoSaveAndReopen() {
    startFocused(null);
    assertThat(grid().getVisibleRect().contains(grid().cell(new Spot(12, 19)))).isTrue();
    use("", 0, 0, 12, 0);
    use("lG", 0, 1, 3, 1);
    use("rX", 0, 2, 2, 4);
    use("oB", 4, 2, 7, 5);
    use("fY", 1, 3, 1, 3);
    use("e", 5, 0, 12, 0);
    drag(MouseButton.RIGHT_BUTTON, 0, 0, 0, 0);
    use("i", 0, 1, 0, 1);
    use("", 12, 0, 12, 0);
    frame.toggleButton("capsule Laser").click();
    use("", 12, 0, 12, 0);
    String beforeMove =
        ".RRRR.......G/GGGG/XXX..BB/XYX.B..B/XXX.B..B/.....BB/[capsules]/............L";
    assertShows(beforeMove);
    use("s", 12, 0, 11, 0);
    use("", 12, 0, 10, 1);
    assertShows(".RRRR/GGGG......G/XXX..BB/XYX.B..B/XXX.B..B/.....BB/[capsules]/./..........L");
    shortcut(KeyEvent.VK_Z);
    shortcut(KeyEvent.VK_S);
    dialog().textBox("Name").setText("<html><b>x");
    dialog().buttonWithText("Save").click();
    awaitGrid();
    assertThat(javax.swing.plaf.basic.BasicHTML.isHTMLString(active().getTitle())).isFalse();
    shortcut(KeyEvent.VK_W);
    frame.list("levels").item(0).doubleClick();
    assertShows(beforeMove);
    assertThat(
            PackFiles.readLevel(LevelType.LEVELS, folder.resolve("levels/html-b-x.level")).title())
        .isEqualTo("<html><b>x");
  }

  @Test
  void theKeyboardAloneDrawsSelectsAndPastesIntoAnotherWindow() {
    startFocused(null);
    robot.enterText("Wl");
    robot.pressAndReleaseKeys(VK_DOWN, VK_SPACE, VK_RIGHT, VK_RIGHT, VK_SPACE);
    robot.pressKeyWhileRunning(
        KeyEvent.VK_SHIFT, () -> robot.pressAndReleaseKeys(KeyEvent.VK_LEFT));
    shortcut(KeyEvent.VK_X);
    assertShows("./W");
    shortcut(KeyEvent.VK_N);
    dialog().button("Empty grid").click();
    awaitGrid();
    shortcut(KeyEvent.VK_V);
    assertShows("./.WW");
  }

  @Test
  void aDraftIsOfferedAfterACrash() {
    startFocused(null);
    use("", 0, 0, 2, 0);
    Desktop.await(
        "a draft is written",
        () ->
            Disk.list(folder.resolve("drafts")).stream().anyMatch(name -> name.endsWith(".json")));
    GuiActionRunner.execute(editor::dispose);
    start(null);
    dialog().buttonWithText("Recover").click();
    assertShows("RRR");
    assertThat(active().document().modified()).isTrue();
  }

  @Test
  void closingAsksAndAChangeOnDiskIsNoticed() {
    Path file = level("a.level", "[bricks]\nG");
    startFocused(file);
    use("", 1, 0, 1, 0);
    level("a.level", "[bricks]\nWWW");
    robot.close(window);
    dialog().buttonWithText("Save").click();
    dialog().requireTitle("Changed on disk").buttonWithText("Cancel").click();
    assertThat(closed).isFalse();
    robot.close(window);
    dialog().buttonWithText("Discard").click();
    Desktop.await("the editor closes", () -> closed);
    assertThat(file).hasContent("[bricks]\nWWW");
    assertThat(Disk.list(folder.resolve("drafts"))).noneMatch(name -> name.endsWith(".json"));
  }

  @Test
  void aNameThatDiffersOnlyInCaseAsksBeforeReplacing() {
    Path file = level("castle.level", "[bricks]\nG");
    startFocused(null);
    shortcut(KeyEvent.VK_S);
    dialog().textBox("Name").setText("Castle");
    dialog().buttonWithText("Save").click();
    dialog().requireTitle("Replace?").buttonWithText("Cancel").click();
    dialog().buttonWithText("Cancel").click();
    assertThat(Disk.list(file.getParent())).containsExactly("castle.level");
    assertThat(file).hasContent("[bricks]\nG");
  }

  @Test
  void draggingARowReordersThePackAndDroppingItElsewhereDoesNothing() {
    level("pack/2.level", "[bricks]\nW");
    Path pack = level("pack/1.level", "[bricks]\nR").getParent();
    startFocused(pack);
    List<Throwable> faults = new CopyOnWriteArrayList<>();
    Thread.setDefaultUncaughtExceptionHandler((thread, fault) -> faults.add(fault));
    JList<?> list = frame.list("levels").target();
    int rowHeight = list.getFixedCellHeight();
    for (Point end : List.of(new Point(600, 100), new Point(60, 2))) {
      robot.pressMouse(list, new Point(60, rowHeight + 30));
      IntStream.of(20, 0, -20).forEach(down -> robot.moveMouse(list, 60, rowHeight + down));
      IntStream.of(4, 2, 0).forEach(down -> robot.moveMouse(list, end.x, end.y + down));
      robot.releaseMouseButtons();
    }
    Desktop.await(
        "the new order",
        () -> PackFiles.read(LevelType.LEVELS, pack).levels().get(0).name().equals("2"));
    assertThat(faults).isEmpty();
  }

  @Test
  void theSidePanelsFollowTheActiveLevel() {
    level("pack/2.level", "[bricks]\nW");
    startFocused(level("pack/1.level", "[bricks]\nRX\nX.R").getParent());
    frame.list("problems").clickItem(0);
    assertThat(grid().marked()).containsExactly(new Spot(0, 0));
    use("e", 1, 0, 1, 0);
    frame.list("problems").requireItemCount(0);
    frame.button("trial").click();
    Desktop.await(
        "the trial ends", () -> frame.textBox("trial result").text().contains("100% cleared"));
    frame.textBox("level Name").click().enterText("Rope");
    frame.list("levels").clickItem(0);
    frame.button("Move down").click();
    assertThat(PackFiles.read(LevelType.LEVELS, folder.resolve("levels/pack")).levels())
        .extracting(Level::name)
        .containsExactly("2", "1");
    frame.button("Undo in pack").click();
    assertThat(PackFiles.read(LevelType.LEVELS, folder.resolve("levels/pack")).levels())
        .extracting(Level::name)
        .containsExactly("1", "2");
    assertThat(active().document().title()).isEqualTo("Rope");
    shortcut(KeyEvent.VK_1);
    awaitGrid();
    frame.button("Undo").click();
    frame.textBox("level Name").requireEmpty();
    assertShows("R/X.R");
  }

  @Test
  void listTabsAndCanvasAgreeAndUndoLeavesThePackAlone() {
    level("other/x.level", "[bricks]\nB");
    level("pack/2.level", "[bricks]\nW");
    Path pack = level("pack/1.level", "[bricks]\nR").getParent();
    startFocused(pack);
    shortcut(KeyEvent.VK_T);
    awaitGrid();
    use("", 0, 0, 1, 0);
    IntStream.range(0, 5).forEach(i -> shortcut(KeyEvent.VK_Z));
    assertThat(PackFiles.levelNames(LevelType.LEVELS, pack)).hasSize(3);
    frame.list("levels").clickItem(1);
    assertShows("W");
    frame.tabbedPane("tabs").requireTabTitles("Level 3", "2");
    GuiActionRunner.execute(() -> window.open(folder.resolve("levels/other/x.level")));
    frame.comboBox("packs").requireSelection("other");
    robot.pressKeyWhileRunning(
        KeyEvent.VK_CONTROL, () -> robot.pressAndReleaseKeys(KeyEvent.VK_PAGE_DOWN));
    frame.comboBox("packs").requireSelection("pack");
    frame.list("levels").requireSelection(2);
  }

  @Test
  void fewerColumnsSayWhatWouldGoAndAValueOutOfRangeShowsTheRange() {
    startFocused(level("a.level", "[bricks]\n.....RRRRRRRR"));
    SwingUtilities.invokeLater(() -> frame.comboBox("level Columns").target().setSelectedItem(8));
    assertThat(dialog().textBox("message").text()).contains("5 bricks");
    dialog().buttonWithText("Keep right").click();
    Desktop.await("the grid is narrower", () -> front().level().layout().columns() == 8);
    assertThat(front().level().layout().brickCount()).isEqualTo(8);
    frame.spinner("level Ball speed").enterText("9000");
    robot.pressAndReleaseKeys(KeyEvent.VK_ENTER);
    frame.label("complaint").requireText("Only 150 to 1500");
  }

  @Test
  void theOverviewOrdersAPackByDifficulty() {
    level("pack/2.level", "[bricks]\n" + ".\n".repeat(18) + "*************");
    Path pack =
        level("pack/1.level", "ball_speed: 900\n[bricks]\n" + "3333333333333\n".repeat(4))
            .getParent();
    startFocused(pack);
    robot.pressAndReleaseKeys(KeyEvent.VK_F9);
    Desktop.await(
        "both are rated",
        () ->
            robot
                    .finder()
                    .findAll(
                        part -> "order by difficulty".equals(part.getName()) && part.isEnabled())
                    .size()
                == 1);
    robot.click(robot.finder().findByName("order by difficulty"));
    Desktop.await(
        "the easy one is first",
        () -> PackFiles.read(LevelType.LEVELS, pack).levels().get(0).name().equals("2"));
  }
}
