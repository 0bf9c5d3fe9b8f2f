package tricade.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.event.KeyEvent;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import tricade.gfx.Box;
import tricade.input.InputQueue;

class ButtonsTest {
  private static final Box PICTURE = new Box(100, 0, 80, 40);

  private final InputQueue input = new InputQueue();
  private final Buttons buttons = new Buttons();
  private final List<String> pressed = new ArrayList<>();

  @BeforeEach
  void layOut() {
    buttons.add(Button.of("FIRST", new Box(0, 50, 80, 20), () -> pressed.add("first")));
    buttons.add(Button.of("SECOND", new Box(100, 50, 80, 20), () -> pressed.add("second")));
    buttons.addPicture(PICTURE, 1);
    input.pointerAt(0, 0);
  }

  @Test
  void aPictureStandsForItsButton() {
    input.pointerAt(2 * PICTURE.centreX(), 2 * PICTURE.centreY());
    buttons.tick(input.take());
    assertThat(buttons.focus()).isEqualTo(1);
    assertThat(pressed).isEmpty();

    input.button(true);
    buttons.tick(input.take());
    assertThat(pressed).containsExactly("second");
  }

  @Test
  void aNewLayoutForgetsThePictures() {
    List<Button> same = List.copyOf(buttons.all());
    buttons.clear();
    buttons.addAll(same);
    input.pointerAt(2 * PICTURE.centreX(), 2 * PICTURE.centreY());
    input.button(true);
    buttons.tick(input.take());
    assertThat(pressed).isEmpty();
  }

  @Test
  void backComesBeforeAnyButton() {
    input.keyDown(KeyEvent.VK_ENTER, false);
    input.keyDown(KeyEvent.VK_ESCAPE, false);
    buttons.tick(input.take(), () -> pressed.add("back"));
    assertThat(pressed).containsExactly("back");
  }
}
