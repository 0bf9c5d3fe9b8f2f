package tricade.input;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.event.KeyEvent;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import tricade.core.Controls;

class KeysTest {
  private final InputQueue queue = new InputQueue();
  private final Keymap keys = Keymap.sideways(KeyEvent.VK_SPACE);

  private Controls tick() {
    return keys.controls(queue.take());
  }

  private void down(int... codes) {
    Arrays.stream(codes).forEach(code -> queue.keyDown(code, false));
    tick();
  }

  @Test
  void steeringFollowsWhatIsStillHeld() {
    down(KeyEvent.VK_LEFT, KeyEvent.VK_A, KeyEvent.VK_RIGHT);
    assertThat(tick().x()).isZero();
    queue.keyUp(KeyEvent.VK_RIGHT);
    queue.keyUp(KeyEvent.VK_A);
    assertThat(tick().x()).isEqualTo(-1);
  }

  @Test
  void aTapShorterThanATickCountsOnce() {
    queue.keyDown(KeyEvent.VK_SPACE, false);
    queue.keyUp(KeyEvent.VK_SPACE);
    assertThat(tick().firePressed()).isTrue();
    assertThat(tick()).matches(Controls::idle);
  }

  @Test
  void aHeldKeyIsPressedOnceButKeepsStriking() {
    down(KeyEvent.VK_P);
    queue.keyDown(KeyEvent.VK_P, false);
    Input input = queue.take();
    assertThat(input.pressed(KeyEvent.VK_P)).isFalse();
    assertThat(input.struck(KeyEvent.VK_P)).isTrue();
  }

  @Test
  void losingTheFocusInterruptsAndReleasesEverything() {
    down(KeyEvent.VK_LEFT);
    queue.focusLost();
    assertThat(queue.take().interrupted()).isTrue();
    assertThat(tick()).matches(Controls::idle);
  }
}
