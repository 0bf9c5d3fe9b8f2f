package tricade.editor;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Point;
import java.awt.Rectangle;
import java.awt.Toolkit;
import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.nio.file.Path;
import java.util.regex.Pattern;
import javax.swing.SwingUtilities;
import org.assertj.swing.core.MouseButton;
import org.assertj.swing.edt.GuiActionRunner;
import org.assertj.swing.finder.WindowFinder;
import org.assertj.swing.fixture.FrameFixture;
import org.assertj.swing.fixture.JOptionPaneFixture;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import tricade.app.Games;
import tricade.bricks.level.Level;
import tricade.bricks.level.text.LevelWriter;
import tricade.content.Spot;
import tricade.editor.bricks.GridPage;
import tricade.editor.bricks.GridView;
import tricade.editor.shell.document.Document;
import tricade.editor.shell.frame.LevelFrame;
import tricade.screen.GameCard;
import tricade.store.Disk;
import tricade.store.Home;
import tricade.testing.Desktop;
import tricade.testing.Levels;

/** An editor on screen with a home folder of its own, and a robot to work it. */
abstract class EditorFixture {
  @TempDir Path folder;
  org.assertj.swing.core.Robot robot;
  Editor editor;
  EditorWindow window;
  FrameFixture frame;
  volatile boolean closed;
  final RecordingHost host = new RecordingHost();

  @BeforeEach
  void makeRobot() {
    robot = Desktop.robot();
  }

  @AfterEach
  void cleanUp() {
    GuiActionRunner.execute(editor::dispose);
    robot.cleanUp();
  }

  void start(Path path) {
    Home home = new Home(folder);
    host.games = Games.all(home).stream().map(GameCard::game).toList();
    editor = GuiActionRunner.execute(() -> new Editor(home, host, () -> closed = true));
    SwingUtilities.invokeLater(() -> editor.start(path));
    frame =
        WindowFinder.findFrame(
                org.assertj.swing.core.matcher.FrameMatcher.withTitle(
                        Pattern.compile(".* - Tricade Editor"))
                    .andShowing())
            .withTimeout(20_000)
            .using(robot);
    window = (EditorWindow) frame.target();
  }

  void startFocused(Path path) {
    start(path);
    awaitGrid();
  }

  void later(Runnable action) {
    SwingUtilities.invokeLater(action);
    robot.waitForIdle();
  }

  void awaitGrid() {
    Desktop.await("the grid has the keyboard", () -> grid().isFocusOwner());
  }

  LevelFrame active() {
    return GuiActionRunner.execute(() -> window.levelWindows.active().orElseThrow());
  }

  GridPage page() {
    return (GridPage) active().view();
  }

  GridView grid() {
    return page().canvas();
  }

  Document<Level> front() {
    return page().gridEditor().document();
  }

  void assertShows(String grids) {
    robot.waitForIdle();
    assertThat(LevelWriter.canonical(Level.BLANK.withLayout(front().level().layout())))
        .isEqualTo(LevelWriter.canonical(Level.BLANK.withLayout(Levels.of(grids).layout())));
  }

  Point at(int column, int row) {
    Rectangle cell = grid().cell(new Spot(column, row));
    return new Point((int) cell.getCenterX(), (int) cell.getCenterY());
  }

  void drag(MouseButton button, int fromX, int fromY, int toX, int toY) {
    robot.pressMouse(grid(), at(fromX, fromY), button);
    robot.moveMouse(grid(), at(toX, toY));
    robot.releaseMouse(button);
  }

  void use(String keys, int fromX, int fromY, int toX, int toY) {
    robot.enterText(keys);
    drag(MouseButton.LEFT_BUTTON, fromX, fromY, toX, toY);
  }

  void shortcut(int key) {
    robot.pressKeyWhileRunning(
        Toolkit.getDefaultToolkit().getMenuShortcutKeyMaskEx() == InputEvent.META_DOWN_MASK
            ? KeyEvent.VK_META
            : KeyEvent.VK_CONTROL,
        () -> robot.pressAndReleaseKeys(key));
  }

  JOptionPaneFixture dialog() {
    return Desktop.dialog(robot);
  }

  Path level(String name, String text) {
    Path file = folder.resolve("levels").resolve(name);
    Disk.write(file, text);
    return file;
  }
}
