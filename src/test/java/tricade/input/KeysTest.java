package tricade.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.awt.event.KeyEvent;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import tricade.core.Controls;

class KeysTest {
  private final InputQueue queue = new InputQueue();
  private final Keymap keys = Keymap.sideways();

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

  @Test
  void theStickIsAnalogueBeyondItsDeadZone() {
    queue.stickAt(new Stick(0.15, -0.1));
    assertThat(keys.controls(queue.take().tuned(1, 0.2))).matches(Controls::idle);
    queue.stickAt(new Stick(-0.575, 0));
    assertThat(keys.controls(queue.take().tuned(1, 0.2)).x()).isCloseTo(-0.5, within(1e-9));
  }

  @Test
  void everyKindOfKeySurvivesBeingStoredByName() {
    for (int key :
        new int[] {
          KeyEvent.VK_SPACE,
          KeyEvent.VK_1,
          KeyEvent.VK_SHIFT,
          KeyEvent.getExtendedKeyCodeForChar('ä'),
          PadKey.START,
          PadKey.button(11)
        }) {
      assertThat(KeyNames.parse(KeyNames.id(key))).hasValue(key);
    }
  }
}
