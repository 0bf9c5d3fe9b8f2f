package tricade.input;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Canvas;
import java.awt.event.KeyEvent;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tricade.core.Resources;

/** Keys as each system reports them, under layouts other than US. */
class KeyPositionsTest {
  private final KeyboardLayout layout = new KeyboardLayout();
  private final KeyPositions positions = new KeyPositions(layout);

  private int press(String codes, int code, char character, int location) {
    return positions.of(
        new KeyEvent(new Canvas(), KeyEvent.KEY_PRESSED, 0, 0, code, character, location) {
          @Override
          public String paramString() {
            return codes;
          }
        });
  }

  private int onX11(int rawCode, int code, char character) {
    return press(
        "rawCode=" + rawCode + ",primaryLevelUnicode=0,scancode=0",
        code,
        character,
        KeyEvent.KEY_LOCATION_STANDARD);
  }

  @Test
  void oneFrenchKeyTellsWhereItIsAndWhatTheOthersPrint() {
    assertThat(onX11(25, KeyEvent.VK_Z, 'z')).isEqualTo(KeyEvent.VK_W);

    assertThat(layout.label(KeyEvent.VK_A)).contains("Q");
    assertThat(layout.positionOf(KeyEvent.VK_Q)).hasValue(KeyEvent.VK_A);
  }

  @Test
  void aRussianKeyHasNoCodeButHasAPosition() {
    assertThat(onX11(38, KeyEvent.VK_UNDEFINED, 'ф')).isEqualTo(KeyEvent.VK_A);

    assertThat(layout.label(KeyEvent.VK_W)).contains("Ц");
    assertThat(layout.positionOf(KeyEvent.VK_W))
        .as("a letter that was stored under US")
        .hasValue(KeyEvent.VK_W);
  }

  @Test
  void windowsGivesAScanCodeBesideAnotherRawCode() {
    assertThat(
            press(
                "rawCode=90,primaryLevelUnicode=122,scancode=17",
                KeyEvent.VK_Z,
                'z',
                KeyEvent.KEY_LOCATION_STANDARD))
        .isEqualTo(KeyEvent.VK_W);
  }

  @Test
  void withoutScanCodesALetterIsFoundInTheLayoutThatTheSystemNames() {
    layout.assume(List.of("fr-FR"));

    assertThat(onX11(0, KeyEvent.VK_Z, 'z')).isEqualTo(KeyEvent.VK_W);
    assertThat(onX11(0, KeyEvent.VK_M, ',')).isEqualTo(KeyEvent.VK_M);
  }

  @Test
  void aDisplayThatNumbersSpaceAnotherWayIsNotBelieved() {
    onX11(57, KeyEvent.VK_SPACE, ' ');

    assertThat(onX11(21, KeyEvent.VK_W, 'w')).isEqualTo(KeyEvent.VK_W);
  }

  @Test
  void keypadKeysAreTheSameWithAndWithoutNumLockAndPairedKeysDiffer() {
    assertThat(
            IntStream.of(KeyEvent.VK_KP_LEFT, KeyEvent.VK_LEFT, KeyEvent.VK_NUMPAD4)
                .map(
                    code -> press("", code, KeyEvent.CHAR_UNDEFINED, KeyEvent.KEY_LOCATION_NUMPAD)))
        .containsOnly(KeyEvent.VK_NUMPAD4);
    for (int code : List.of(KeyEvent.VK_SHIFT, KeyEvent.VK_CONTROL, KeyEvent.VK_ALT)) {
      int right = press("", code, KeyEvent.CHAR_UNDEFINED, KeyEvent.KEY_LOCATION_RIGHT);
      assertThat(right)
          .isNotEqualTo(press("", code, KeyEvent.CHAR_UNDEFINED, KeyEvent.KEY_LOCATION_LEFT));
      assertThat(KeyNames.parse(KeyNames.id(right))).hasValue(right);
    }
  }

  @ParameterizedTest
  @CsvSource({"e, ê", "O, Ô", "x, x", "ê, ê", "' ', ^"})
  void aDeadKeyGoesOnTheNextLetterOnly(char typed, char meant) {
    DeadKeys keys = new DeadKeys();
    keys.pressed(KeyEvent.VK_DEAD_CIRCUMFLEX);
    keys.pressed(KeyEvent.VK_SHIFT);

    assertThat(keys.typed(typed)).isEqualTo(meant);
    assertThat(keys.typed('a')).isEqualTo('a');
  }

  @Test
  void everyKnownLayoutHasALetterForEveryKey() {
    assertThat(Resources.entries("keyboards.txt"))
        .allMatch(line -> line.indexOf(' ') == KeyboardLayout.POSITIONS.get().size());
  }
}
