package tricade.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Canvas;
import javax.swing.JFrame;
import org.assertj.swing.edt.GuiActionRunner;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tricade.store.WindowPlace;
import tricade.testing.NeedsDisplay;

@NeedsDisplay
class WindowPlacementTest {
  @ParameterizedTest
  @CsvSource({
    "91,71,1000, 90,70",
    "96,70,1000, 96,70",
    "90,64,1000, 90,64",
    "91,71,1001, 91,71",
  })
  void aShiftByNoMoreThanABorderIsNoMove(int x, int y, int width, int keptX, int keptY) {
    WindowPlace kept =
        GuiActionRunner.execute(
            () -> {
              // A frame on screen would have its bounds changed by the window manager too.
              JFrame frame =
                  new JFrame() {
                    @Override
                    public void addNotify() {}
                  };
              WindowPlacement placement =
                  new WindowPlacement(frame, new Canvas(), () -> true, place -> {});
              frame.setBounds(90, 70, 1000, 640);
              placement.current();
              frame.setBounds(x, y, width, 640);
              return placement.current();
            });
    assertThat(kept).isEqualTo(new WindowPlace(keptX, keptY, width, 640, false));
  }
}
