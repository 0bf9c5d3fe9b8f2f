package tricade.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.AWTException;
import java.awt.Canvas;
import java.awt.Rectangle;
import java.awt.Robot;
import javax.swing.JFrame;
import org.assertj.swing.edt.GuiActionRunner;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tricade.store.WindowPlace;
import tricade.testing.NeedsDisplay;

@NeedsDisplay
class WindowPlacementTest {
  private static final WindowPlace PLACE = new WindowPlace(90, 70, 1000, 640, false);

  /** No window manager knows of it, so only the test moves it. */
  private static final class UnmanagedFrame extends JFrame {
    final WindowPlacement placement =
        new WindowPlacement(this, new Canvas(), () -> true, place -> {});
    boolean showing;

    @Override
    public void addNotify() {}

    @Override
    public boolean isShowing() {
      return showing;
    }
  }

  @ParameterizedTest
  @CsvSource({"91,71,1000, 90,70", "96,70,1000, 96,70", "90,64,1000, 90,64", "91,71,1001, 91,71"})
  void aShiftByNoMoreThanABorderIsNoMove(int x, int y, int width, int keptX, int keptY) {
    WindowPlace kept =
        GuiActionRunner.execute(
            () -> {
              UnmanagedFrame frame = new UnmanagedFrame();
              frame.setBounds(PLACE.x(), PLACE.y(), PLACE.width(), PLACE.height());
              frame.placement.current();
              frame.setBounds(x, y, width, PLACE.height());
              return frame.placement.current();
            });
    assertThat(kept).isEqualTo(new WindowPlace(keptX, keptY, width, PLACE.height(), false));
  }

  @ParameterizedTest
  @CsvSource({
    "true,1000,10, 0,0",
    "true,1000,400, 90,70",
    "true,960,400, 0,0",
    "false,1000,400, 0,0"
  })
  void afterFullscreenAWindowLeavesTheCornerUnlessItWasResizedOrDraggedThere(
      boolean afterFullscreen, int width, int pointerY, int x, int y) throws AWTException {
    new Robot().mouseMove(200, pointerY);
    Rectangle bounds =
        GuiActionRunner.execute(
            () -> {
              UnmanagedFrame frame = new UnmanagedFrame();
              frame.showing = afterFullscreen;
              frame.placement.restore(PLACE);
              frame.setBounds(0, 0, width, PLACE.height());
              frame.placement.componentMoved(null);
              frame.placement.stop();
              frame.placement.current();
              return frame.getBounds();
            });
    assertThat(bounds).isEqualTo(new Rectangle(x, y, width, PLACE.height()));
  }
}
