package tricade.screen;

import java.awt.event.KeyEvent;
import tricade.gfx.Box;
import tricade.gfx.Frame;
import tricade.gfx.Lettering;
import tricade.gfx.Palette;
import tricade.input.Input;
import tricade.input.Stroke;

/** One line of typed text. */
public final class TextField {
  private final int longest;
  private String text = "";
  private int age;

  public TextField(int longest) {
    this.longest = longest;
  }

  public String text() {
    return text;
  }

  public void set(String newText) {
    text =
        newText.codePointCount(0, newText.length()) > longest
            ? newText.substring(0, newText.offsetByCodePoints(0, longest))
            : newText;
  }

  public void type(char character) {
    if (!text.isEmpty() || character != ' ') {
      set(text + character);
    }
  }

  public void erase() {
    text = text.isEmpty() ? text : text.substring(0, text.offsetByCodePoints(text.length(), -1));
  }

  /** Takes this tick's typing, and says whether the text changed. */
  public boolean tick(Input input) {
    age++;
    String before = text;
    for (Stroke stroke : input.strokes()) {
      if (stroke instanceof Stroke.Typed typed && !typed.repeat()) {
        type(typed.character());
      } else if (stroke instanceof Stroke.Key key && key.code() == KeyEvent.VK_BACK_SPACE) {
        erase();
      }
    }
    return !text.equals(before);
  }

  public void draw(Frame frame, Box box, String prompt) {
    frame.fill(box.grown(-1), Palette.BLACK);
    frame.border(box, Palette.COBALT);
    int y = box.centreY() - 7;
    String shown = Lettering.fit(text, box.width() - 16);
    Lettering.left(
        frame,
        text.isEmpty() ? prompt : shown,
        box.x() + (text.isEmpty() ? 10 : 5),
        y,
        text.isEmpty() ? Palette.GREY : Palette.WHITE);
    if (age / 24 % 2 == 0) {
      frame.fill(box.x() + 6 + Lettering.width(shown), y + 2, 2, 9, Palette.YELLOW);
    }
  }
}
