package tricade.ui;

import java.util.ArrayList;
import java.util.List;
import tricade.gfx.Box;

/** Keys on the screen, for entering a name without a keyboard. */
public final class LetterPad {
  private static final String KEYS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789- ←";
  private static final int COLUMNS = 13;
  private static final int PITCH_X = 21;
  private static final int PITCH_Y = 19;

  private LetterPad() {}

  public static List<Button> buttons(int top, TextField field) {
    return buttons(KEYS, top, field);
  }

  /** In one row. */
  public static List<Button> digits(int top, TextField field) {
    return buttons("0123456789-←", top, field);
  }

  private static List<Button> buttons(String keys, int top, TextField field) {
    List<Button> buttons = new ArrayList<>();
    for (int i = 0; i < keys.length(); i++) {
      char key = keys.charAt(i);
      Box box =
          new Box(
              Widgets.CENTRE - COLUMNS * PITCH_X / 2 + i % COLUMNS * PITCH_X + 1,
              top + i / COLUMNS * PITCH_Y,
              PITCH_X - 3,
              PITCH_Y - 3);
      buttons.add(
          Button.of(
              String.valueOf(key),
              box,
              () -> {
                if (key == '←') {
                  field.erase();
                } else {
                  field.type(key);
                }
              }));
    }
    return buttons;
  }
}
