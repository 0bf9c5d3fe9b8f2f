package tricade.editor;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Point;
import java.awt.Rectangle;
import java.awt.event.KeyEvent;
import java.awt.geom.Point2D;
import java.awt.image.BufferedImage;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import javax.swing.JLabel;
import javax.swing.JList;
import org.assertj.swing.core.matcher.JButtonMatcher;
import org.assertj.swing.edt.GuiActionRunner;
import org.junit.jupiter.api.Test;
import tricade.core.Difficulty;
import tricade.core.Ticks;
import tricade.editor.shell.document.Document;
import tricade.editor.shooter.FieldCanvas;
import tricade.play.Game;
import tricade.play.Setup;
import tricade.play.run.Session;
import tricade.testing.Desktop;
import tricade.testing.Homes;
import tricade.testing.NeedsDisplay;
import tricade.testing.TestGames;

@NeedsDisplay
class ShooterWindowTest extends EditorFixture {
  private String text() {
    robot.waitForIdle();
    return GuiActionRunner.execute(() -> active().document().source().text());
  }

  private void open(String name, String text) {
    start(level(name, text));
    Desktop.await(
        "the canvas has the keyboard",
        () -> active().document().file().isPresent() && active().view().canvas().isFocusOwner());
  }

  private void dragFromPalette(String palette, int row, int x, int y) {
    JList<?> list = robot.finder().findByName(palette, JList.class);
    FieldCanvas canvas = (FieldCanvas) active().view().canvas();
    Point2D to = canvas.toScreen(x, y);
    Rectangle cell = GuiActionRunner.execute(() -> list.getCellBounds(row, row));
    robot.pressMouse(list, new Point(cell.x + 20, cell.y + 20));
    robot.moveMouse(canvas, (int) to.getX(), (int) to.getY());
    robot.releaseMouseButtons();
  }

  @Test
  void aStageIsBuiltPlayedFromThePlayheadAndSaved() {
    open("raid.stage", "# mine\n1 ray x=300\nboss none\n");
    robot.pressKeyWhileRunning(
        KeyEvent.VK_SHIFT, () -> robot.pressAndReleaseKeys(KeyEvent.VK_RIGHT));
    dragFromPalette("Air", 0, 800, 300);
    assertThat(text()).containsPattern("(?m)^6\\.\\d+ scout 5 down x=(79|80)\\d$");
    frame.panel("field the count").textBox().setText("12").pressAndReleaseKeys(KeyEvent.VK_ENTER);
    robot.pressAndReleaseKeys(KeyEvent.VK_F5);
    Desktop.await("it is played", () -> host.test != null);
    Game game = TestGames.named("blaster");
    Session session = host.test.start(game, Setup.of(1, game.packMode(), Difficulty.EASY));
    IntStream.range(0, Ticks.of(5)).forEach(tick -> session.tickIdle());
    assertThat(session.statusLine()).contains(" spawned=12 ");
    shortcut(KeyEvent.VK_S);
    assertThat(text())
        .contains("# mine\n1 ray x=300\n")
        .isEqualTo(Homes.text(folder.resolve("levels/raid.stage")));
  }

  @Test
  void whatIsDroppedOnTheTimelineSetsOutThenUnlessEscapeEndsTheDrag() {
    open("raid.stage", "1 ray x=300\nboss none\n");
    String before = text();
    carryScoutsToSecond(20);
    robot.pressAndReleaseKeys(KeyEvent.VK_ESCAPE);
    robot.releaseMouseButtons();
    assertThat(text()).isEqualTo(before);

    carryScoutsToSecond(20);
    robot.releaseMouseButtons();
    assertThat(text()).containsPattern("(?m)^20 scout 5 down");
  }

  private void carryScoutsToSecond(int second) {
    JList<?> list = robot.finder().findByName("Air", JList.class);
    robot.pressMouse(list, new Point(20, 20));
    Desktop.await("the palette has the keyboard", list::isFocusOwner);
    // The ruler begins 8 pixels in, and has 14 to a second.
    robot.moveMouse(robot.finder().findByName("timeline"), 8 + 14 * second, 60);
  }

  @Test
  void deletingAGamesLastLevelStaysWithThatGameAndSaysWhatWasDone() {
    Path world = level("ice.waves", "wave\ncrab 4\nboss none\n");
    level("b.stage", "2 wasp x=300\nboss none\n");
    open("a.stage", "1 ray x=300\nboss none\n");
    for (int left = 1; left >= 0; left--) {
      frame.list("levels").selectItem(0).pressAndReleaseKeys(KeyEvent.VK_DELETE);
      int count = left;
      Desktop.await("it has gone", () -> window.packs.rows().size() == count);
      Desktop.await("it is said", () -> frame.label("status").text().startsWith("Done: Delete"));
      assertThat(window.packs.type().ending()).isEqualTo(".stage");
    }
    robot.pressAndReleaseKeys(KeyEvent.VK_DELETE);
    assertThat(world).exists();
  }

  @Test
  void inAPackOfSeveralGamesDeletingHitsOnlyWhatItNames() {
    Path world = level("Mix/ice.waves", "wave\ncrab 4\nboss none\n");
    open("Mix/a.stage", "1 ray x=300\nboss none\n");
    frame.list("levels").selectItem(0).pressAndReleaseKeys(KeyEvent.VK_DELETE);
    Desktop.await("it is said", () -> frame.label("status").text().startsWith("Done: Delete"));
    frame.list("levels").requireNoSelection();
    frame.button("Undo in pack").click();
    frame.button("Redo in pack").click();
    frame.list("levels").requireNoSelection();
    frame.button("Undo in pack").click();

    frame.menuItemWithPath("Pack", "Delete pack…").click();
    assertThat(dialog().textBox("message").text()).startsWith("Delete 'Mix' with its 2 levels?");
    dialog().buttonWithText("Cancel").click();
    assertThat(world).exists();

    later(() -> window.open(world));
    frame.list("levels").selectItem(0).pressAndReleaseKeys(KeyEvent.VK_DELETE);
    assertThat(dialog().textBox("message").text()).startsWith("Delete 'ice'?");
    dialog().buttonWithText("Cancel").click();
    assertThat(world).exists();

    later(window.packActions::deletePack);
    dialog().buttonWithText("Delete").click();
    Desktop.await("the pack has gone", () -> Files.notExists(world));
    later(window.packActions::browseTrash);
    assertThat(dialog().list("trash").contents()[0]).startsWith("Deleted: pack 'Mix', 2 levels");
    dialog().buttonWithText("Restore").click();
  }

  @Test
  void theHintIsThatOfTheGameInFront() {
    open("raid.stage", "1 ray x=300\nboss none\n");
    String ofStage = frame.label("status").text();
    GuiActionRunner.execute(
        () -> window.levelWindows.show(Document.untitled(window.bricks.blank())));
    assertThat(frame.label("status").text()).startsWith("Pencil: ");
    GuiActionRunner.execute(() -> window.levelWindows.activateNext(1));
    frame.label("status").requireText(ofStage);
  }

  @Test
  void aPathIsDrawnWithTheKeyboardAlone() {
    open("raid.stage", "1 ray x=300\nboss none\n");
    robot.enterText("p ");
    robot.pressAndReleaseKeys(
        KeyEvent.VK_DOWN, KeyEvent.VK_DOWN, KeyEvent.VK_LEFT, KeyEvent.VK_SPACE, KeyEvent.VK_ENTER);
    assertThat(text()).contains("4 scout 5 my_path\n", "path my_path 640,-50 640,0 600,80\n");
  }

  @Test
  void aWorldGetsAGroupAndItsBossAStrongerCopy() {
    open("ice.waves", "wave\ncrab 4\nboss scarab\n");
    dragFromPalette("Species", 2, 640, 350);
    assertThat(text()).containsPattern("crab 4\nsquid 6 row x=6\\d\\d y=3\\d\\d\n");
    robot.pressAndReleaseKeys(KeyEvent.VK_RIGHT, KeyEvent.VK_ENTER);
    frame.list("boss lines").selectItem(0);
    frame.panel("field strength").textBox().setText("77").pressAndReleaseKeys(KeyEvent.VK_ENTER);
    assertThat(text()).contains("boss my_scarab\n", "body scarab strength=77 ");
  }

  @Test
  void aTypedValueOutlastsAClickOnAnotherRowAndUndoShowsWhatItChanges() {
    open("ice.waves", "wave\ncrab 4\nboss scarab\n");
    robot.pressAndReleaseKeys(KeyEvent.VK_RIGHT, KeyEvent.VK_ENTER);
    frame.list("boss lines").selectItem(0);
    frame.panel("field strength").textBox().click().setText("77");
    frame.list("boss lines").clickItem(1).pressAndReleaseKeys(KeyEvent.VK_ESCAPE);
    assertThat(text()).contains("body scarab strength=77 ");
    frame.button("Undo").click();
    frame.list("boss lines").requireVisible();
    assertThat(text()).contains("body scarab strength=50 ");
  }

  @Test
  void aLongTitleEndsWithinItsCardAndIsWholeInTheTip() {
    String title = "M".repeat(24);
    open("ice.waves", "wave " + title + "\ncrab 4\nboss none\n");
    @SuppressWarnings("unchecked") // Its renderer is given only its own rows.
    JList<Object> cards = robot.finder().findByName("storyboard", JList.class);
    JLabel card =
        GuiActionRunner.execute(
            () ->
                (JLabel)
                    cards
                        .getCellRenderer()
                        .getListCellRendererComponent(
                            cards, cards.getSelectedValue(), 0, false, false));
    BufferedImage drawn =
        new BufferedImage(cards.getFixedCellWidth(), 16, BufferedImage.TYPE_INT_RGB);
    GuiActionRunner.execute(() -> card.getIcon().paintIcon(card, drawn.getGraphics(), 0, 0));

    int[] rightEdge = drawn.getRGB(drawn.getWidth() - 3, 3, 3, 12, null, 0, 3);
    assertThat(rightEdge).containsOnly(rightEdge[0]);
    assertThat(card.getToolTipText()).isEqualTo("1. " + title);
  }

  @Test
  void aProblemLeadsToABossThatIsNotSentWhichCanBeDiscarded() {
    open("a.stage", "1 ray x=300\nboss none\n[boss b]\nbody kraken\nattack a\nshoot\n");
    frame.list("problems").clickItem(0);
    frame.list("boss lines").clickItem(2);
    frame.button(JButtonMatcher.withText("Discard")).click();
    assertThat(text()).isEqualTo("place mine\n1 ray x=300\nboss none\n");
  }

  @Test
  void undoAfterADeleteInTheListBringsTheLevelBackAndLeavesItsNeighbourAlone() {
    level("b.stage", "2 wasp x=300\nboss none\n");
    open("a.stage", "1 ray x=300\nboss none\n");
    dragFromPalette("Air", 0, 800, 300);
    String edited = text();
    frame.list("levels").selectItem(1).pressAndReleaseKeys(KeyEvent.VK_DELETE);
    Desktop.await(
        "it has gone",
        () ->
            Files.notExists(folder.resolve("levels/b.stage"))
                && window.packs.levels().isFocusOwner());
    shortcut(KeyEvent.VK_Z);
    Desktop.await("it is back", () -> Files.exists(folder.resolve("levels/b.stage")));
    assertThat(
            GuiActionRunner.execute(() -> window.levelWindows.documents().get(0).source().text()))
        .isEqualTo(edited);
  }
}
