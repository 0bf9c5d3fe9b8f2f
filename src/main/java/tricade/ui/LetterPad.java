package tricade.ui;

import static tricade.language.Messages.trc;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import tricade.gfx.Box;

/** Keys on the screen, for entering a name without a keyboard. */
public final class LetterPad {
  private static final String LAST_KEYS = "0123456789- ←";
  private static final int ROWS = 3;
  private static final int LEAST_COLUMNS = 13;
  private static final int MOST_KEYS = 17 * ROWS;
  private static final int PITCH_X = 21;
  private static final int PITCH_Y = 19;

  private LetterPad() {}

  /** The letters of the player's language and the digits, in three rows. */
  public static List<Button> buttons(int top, TextField field) {
    return buttons(keys(), top, field);
  }

  /** In one row. */
  public static List<Button> digits(int top, TextField field) {
    return buttons("0123456789-←", top, field);
  }

  private static String keys() {
    // Translators: your alphabet in capitals and without spaces, from which a player with a gamepad
    // picks the letters of a name. 38 letters at most.
    String letters = trc("alphabet", "ABCDEFGHIJKLMNOPQRSTUVWXYZ");
    return letters
            .chars()
            .filter(Character::isLetter)
            .distinct()
            .limit(MOST_KEYS - LAST_KEYS.length())
            .mapToObj(Character::toString)
            .collect(Collectors.joining())
        + LAST_KEYS;
  }

  private static int columns(String keys) {
    return Math.max(LEAST_COLUMNS, (keys.length() + ROWS - 1) / ROWS);
  }

  private static List<Button> buttons(String keys, int top, TextField field) {
    int columns = columns(keys);
    List<Button> buttons = new ArrayList<>();
    for (int i = 0; i < keys.length(); i++) {
      char key = keys.charAt(i);
      Box box =
          new Box(
              Widgets.CENTRE - columns * PITCH_X / 2 + i % columns * PITCH_X + 1,
              top + i / columns * PITCH_Y,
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
