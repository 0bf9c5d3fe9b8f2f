package tricade.ui;

import java.awt.event.KeyEvent;
import tricade.gfx.Box;
import tricade.gfx.Frame;
import tricade.gfx.Palette;
import tricade.gfx.PixelFont;
import tricade.input.Input;
import tricade.input.Stroke;

/** One line of typed text. */
public final class TextField {
  private final int longest;
  private String text = "";
  private boolean suggested;
  private int age;

  public TextField(int longest) {
    this.longest = longest;
  }

  public String text() {
    return text;
  }

  /** Shows the text as selected: it stands unless the player types or erases, which replaces it. */
  public void suggest(String suggestion) {
    set(suggestion);
    suggested = !text.isEmpty();
  }

  public void set(String newText) {
    suggested = false;
    text =
        newText.codePointCount(0, newText.length()) > longest
            ? newText.substring(0, newText.offsetByCodePoints(0, longest))
            : newText;
  }

  public void type(char character) {
    String before = suggested ? "" : text;
    if (!before.isEmpty() || character != ' ') {
      set(before + character);
    }
  }

  public void erase() {
    set(
        suggested || text.isEmpty()
            ? ""
            : text.substring(0, text.offsetByCodePoints(text.length(), -1)));
  }

  /** Takes this tick's typing, and says whether the text changed. */
  public boolean tick(Input input) {
    age++;
    String before = text;
    for (Stroke stroke : input.strokes()) {
      if (stroke instanceof Stroke.Typed typed && !typed.repeat()) {
        type(typed.character());
      } else if (stroke instanceof Stroke.Key key && key.meaning() == KeyEvent.VK_BACK_SPACE) {
        erase();
      }
    }
    return !text.equals(before);
  }

  public void draw(Frame frame, Box box, String prompt) {
    frame.fill(box.grown(-1), Palette.BLACK);
    frame.border(box, Palette.COBALT);
    int y = box.centreY() - 7;
    String shown = PixelFont.fit(text, box.width() - 16);
    if (suggested) {
      frame.fill(box.x() + 3, y + 1, PixelFont.width(shown) + 5, 12, Palette.COBALT);
    }
    PixelFont.left(
        frame,
        text.isEmpty() ? prompt : shown,
        box.x() + (text.isEmpty() ? 10 : 5),
        y,
        text.isEmpty() ? Palette.GREY : Palette.WHITE);
    if (age / 24 % 2 == 0) {
      frame.fill(box.x() + 6 + PixelFont.width(shown), y + 2, 2, 9, Palette.YELLOW);
    }
  }
}
