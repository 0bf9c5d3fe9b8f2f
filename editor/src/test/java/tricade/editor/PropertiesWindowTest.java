package tricade.editor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.awt.Rectangle;
import java.awt.event.KeyEvent;
import java.util.List;
import javax.swing.JLabel;
import javax.swing.SwingUtilities;
import org.assertj.swing.edt.GuiActionRunner;
import org.junit.jupiter.api.Test;
import tricade.bricks.level.Brick;
import tricade.bricks.level.Capsule;
import tricade.bricks.level.DuelRules;
import tricade.bricks.level.Rules;
import tricade.bricks.level.text.LevelType;
import tricade.editor.bricks.tool.Brush;
import tricade.testing.NeedsDisplay;

@NeedsDisplay
class PropertiesWindowTest extends EditorFixture {
  private void startOnTwoLevels() {
    level("pack/2.level", "[bricks]\nW");
    startFocused(level("pack/1.level", "[bricks]\nR").getParent());
  }

  private void type(String field, String text) {
    frame.spinner("level " + field).enterText(text);
  }

  private Rules rules(int tab) {
    robot.waitForIdle();
    return GuiActionRunner.execute(
        () ->
            window
                .levelWindows
                .documents()
                .get(tab)
                .as(LevelType.LEVELS)
                .orElseThrow()
                .level()
                .rules());
  }

  @Test
  void aTypedNumberStaysWithItsLevelHoweverThatIsLeft() {
    startOnTwoLevels();
    type("Ball speed", "1000");
    frame.list("levels").clickItem(1);
    assertShows("W");
    frame.list("levels").requireSelection(1);
    assertThat(rules(0).ballSpeed()).isEqualTo(1000);
    assertThat(rules(1)).isEqualTo(Rules.DEFAULT);
    type("Random drops %", "77");
    frame.tabbedPane("tabs").selectTab(0);
    assertShows("R");
    type("Silver hits", "5");
    robot.pressKeyWhileRunning(
        KeyEvent.VK_CONTROL, () -> robot.pressAndReleaseKeys(KeyEvent.VK_PAGE_DOWN));
    assertShows("W");
    assertThat(List.of(rules(0), rules(1)))
        .extracting(Rules::drops, Rules::silverHits)
        .containsExactly(tuple(Rules.DEFAULT.drops(), 5), tuple(77, Rules.DEFAULT.silverHits()));
  }

  @Test
  void closingAsksAboutANumberThatIsOnlyTyped() {
    startOnTwoLevels();
    type("Ball speed", "1000");
    SwingUtilities.invokeLater(active()::doDefaultCloseAction);
    dialog().requireTitle("Unsaved changes").buttonWithText("Cancel").click();
  }

  @Test
  void theRangeIsShownUnderItsFieldUntilAnotherLevelComesUp() {
    startOnTwoLevels();
    type("Ball speed", "9000");
    robot.pressAndReleaseKeys(KeyEvent.VK_TAB);
    JLabel complaint = frame.label("complaint").target();
    Rectangle field = frame.spinner("level Ball speed").target().getBounds();
    assertThat(complaint.getY() - field.y - field.height).isBetween(0, 8);
    frame.list("levels").clickItem(1);
    assertShows("W");
    assertThat(complaint.isVisible()).isFalse();
  }

  @Test
  void anArenaIsOfferedOnlyTheCapsulesOfDuel() {
    startOnTwoLevels();
    Capsule unused =
        Capsule.ALL.stream()
            .filter(capsule -> !DuelRules.CAPSULES.containsKey(capsule))
            .findFirst()
            .orElseThrow();
    frame.toggleButton("capsule " + unused.label().english()).click();

    frame.comboBox("level Played as").selectItem("Duel arena");

    assertThat(capsulesOffered()).hasSameElementsAs(DuelRules.CAPSULES.keySet());
    assertThat(window.bricks.toolSettings().brush()).isEqualTo(new Brush.OfBrick(Brick.RED));
    assertThat(
            frame
                .toggleButton("capsule " + Capsule.LIFE.label().english())
                .target()
                .getToolTipText())
        .contains("Your guards are mended");

    frame.list("levels").clickItem(1);

    assertShows("W");
    assertThat(capsulesOffered()).isEqualTo(Capsule.ALL);
  }

  private List<Capsule> capsulesOffered() {
    robot.waitForIdle();
    return Capsule.ALL.stream()
        .filter(
            capsule ->
                robot
                    .finder()
                    .findByName("capsule " + capsule.label().english(), false)
                    .isShowing())
        .toList();
  }
}
