package tricade.editor;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Dimension;
import java.awt.event.KeyEvent;
import java.awt.image.BufferedImage;
import javax.swing.SwingUtilities;
import org.assertj.swing.edt.GuiActionRunner;
import org.assertj.swing.fixture.JOptionPaneFixture;
import org.junit.jupiter.api.Test;
import tricade.editor.bricks.PalettePanel;
import tricade.editor.bricks.picture.PictureDialog;
import tricade.editor.shell.panel.PackPanel;
import tricade.editor.shell.widget.Thumbnails;
import tricade.testing.Desktop;
import tricade.testing.NeedsDisplay;

@NeedsDisplay
class LayoutWindowTest extends EditorFixture {
  private static final int LOW_SCREEN = 768;

  /** What the title, menus, tool bar and status bar leave of such a screen. */
  private static final int ROOM = 660;

  @Test
  void aLowScreenShowsTheWholePaletteAndMoreLevels() {
    startFocused(null);
    PalettePanel palette = robot.finder().findByType(PalettePanel.class);
    assertThat(GuiActionRunner.execute(palette::getPreferredSize).height).isLessThanOrEqualTo(ROOM);
    PackPanel packs =
        GuiActionRunner.execute(() -> new PackPanel(window.shell, Thumbnails.listSize(LOW_SCREEN)));
    assertThat(packs.levels().getFixedCellHeight()).isLessThanOrEqualTo(40);
  }

  @Test
  void aNarrowWindowStillShowsTheLevelAndItsProblems() {
    startFocused(null);
    // A tiling window manager goes below the least size, where no font leaves room for both checks.
    int narrow = window.getMinimumSize().width - 80;
    GuiActionRunner.execute(() -> window.setMinimumSize(new Dimension(1, 1)));
    GuiActionRunner.execute(() -> window.setSize(narrow, 700));
    Desktop.await("the checks are tabs", () -> !window.trial.isShowing());
    robot.waitForIdle();

    assertThat(window.problems.getVisibleRect().width).isGreaterThan(250);
    assertThat(window.levelWindows.getVisibleRect().width)
        .isEqualTo(window.levelWindows.getWidth());

    robot.pressAndReleaseKeys(KeyEvent.VK_F7);
    Desktop.await("the trial shows", window.trial::isShowing);
    shortcut(KeyEvent.VK_4);
    Desktop.await("the problems show", window.problems::isShowing);

    GuiActionRunner.execute(() -> window.setSize(1400, 700));
    Desktop.await(
        "both checks show", () -> window.trial.isShowing() && window.problems.isShowing());
  }

  @Test
  void thePictureSlidersShowTheirValues() {
    startFocused(null);
    BufferedImage picture = new BufferedImage(40, 40, BufferedImage.TYPE_INT_RGB);
    SwingUtilities.invokeLater(() -> new PictureDialog(picture, 13).show(window.dialogs, true));
    JOptionPaneFixture dialog = dialog();
    dialog.label("Columns value").requireText("13");
    GuiActionRunner.execute(() -> dialog.slider("Threshold").target().setValue(120));
    dialog.label("Threshold value").requireText("120");
    dialog.buttonWithText("Cancel").click();
  }
}
