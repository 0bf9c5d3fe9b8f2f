package tricade.screen;

import static java.util.stream.Collectors.joining;

import java.awt.event.KeyEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import tricade.console.Interpreter;
import tricade.console.LineEditor;
import tricade.core.BadInput;
import tricade.core.Command;
import tricade.core.Numbers;
import tricade.core.Text;
import tricade.desktop.SystemClipboard;
import tricade.gfx.Box;
import tricade.gfx.Frame;
import tricade.gfx.Palette;
import tricade.gfx.PixelFont;
import tricade.input.Input;
import tricade.input.Stroke;
import tricade.store.ConsoleHistory;
import tricade.store.Disk;

/** The console that slides down over any screen. */
public final class DropConsole {
  private static final int HEIGHT = 186;
  private static final int SLIDE_A_TICK = 24;
  private static final int LINES_SHOWN = 13;
  private static final int MOST_LINES = 1000;
  private static final int MOST_CHOICES = 60;
  private static final int ROOM = Frame.WIDTH - 20;

  private record Row(String text, int colour) {}

  private final ConsoleHistory history;
  private final Interpreter interpreter;
  private final List<Row> scrollback = new ArrayList<>();
  private @Nullable LineEditor editor;
  private boolean open;
  private int shown;
  private int scrolled;
  private int age;

  public DropConsole(ConsoleHistory history, Supplier<List<Command>> commands) {
    this.history = history;
    interpreter = new Interpreter(commands, Disk::readScript, this::print);
    print("Tricade console. Try 'help'. Tab completes; PgUp and PgDn scroll; Esc closes.");
  }

  public boolean isOpen() {
    return open;
  }

  public List<String> scrollback() {
    return scrollback.stream().map(Row::text).toList();
  }

  public void toggle() {
    open = !open;
  }

  public void print(String text) {
    print(text, Palette.SILVER);
  }

  /** Takes the typing, if it is open, and runs what is due. Says whether {@code quit} was given. */
  public boolean tick(Input input) {
    age++;
    shown = Numbers.clamp(shown + (open ? SLIDE_A_TICK : -SLIDE_A_TICK), 0, HEIGHT);
    try {
      if (open) {
        scroll(-3 * input.pointer().wheel());
        input.strokes().forEach(this::take);
      }
      interpreter.advance();
    } catch (BadInput e) {
      print(e.getMessage(), Palette.PINK);
    }
    return interpreter.takeQuit();
  }

  public void draw(Frame frame) {
    if (shown == 0) {
      return;
    }
    frame.fillTranslucent(new Box(0, 0, Frame.WIDTH, shown), Palette.NIGHT, 238);
    frame.fill(0, shown, Frame.WIDTH, 1, Palette.CYAN);
    frame.fill(0, shown + 1, Frame.WIDTH, 1, Palette.TEAL);
    int y = shown - 18;
    drawPrompt(frame, y);
    for (int i = 0; i < Math.min(LINES_SHOWN, scrollback.size() - scrolled); i++) {
      Row row = scrollback.get(scrollback.size() - 1 - scrolled - i);
      PixelFont.left(frame, row.text(), 8, y - 5 - (i + 1) * PixelFont.LINE, row.colour());
    }
    if (scrolled > 0) {
      PixelFont.right(frame, "▼", Frame.WIDTH - 4, y - 17, Palette.YELLOW);
    }
  }

  private void drawPrompt(Frame frame, int y) {
    String text = editor().text();
    int cursorX = 18 + PixelFont.width(text.substring(0, editor().cursor()));
    int slid = Math.max(0, cursorX - ROOM);
    frame.fill(0, y - 3, Frame.WIDTH, 1, Palette.SLATE);
    PixelFont.left(frame, ">", 8 - slid, y, Palette.CYAN);
    PixelFont.left(frame, text, 18 - slid, y, Palette.WHITE);
    if (age / 24 % 2 == 0) {
      frame.fill(cursorX - slid, y + 2, 1, 10, Palette.YELLOW);
    }
  }

  private void take(Stroke stroke) {
    LineEditor line = editor();
    if (stroke instanceof Stroke.Typed typed && typed.character() != '`') {
      line.insert(String.valueOf(typed.character()));
    } else if (stroke instanceof Stroke.Key key) {
      switch (key.meaning()) {
        case KeyEvent.VK_ENTER -> run(line.submit());
        case KeyEvent.VK_TAB -> list(line.complete(interpreter.commands()));
        case KeyEvent.VK_BACK_SPACE -> line.erase(-1);
        case KeyEvent.VK_DELETE -> line.erase(1);
        case KeyEvent.VK_LEFT -> line.moveCursor(-1);
        case KeyEvent.VK_RIGHT -> line.moveCursor(1);
        case KeyEvent.VK_HOME -> line.moveCursor(-line.cursor());
        case KeyEvent.VK_END -> line.moveCursor(line.text().length());
        case KeyEvent.VK_UP -> line.recall(-1);
        case KeyEvent.VK_DOWN -> line.recall(1);
        case KeyEvent.VK_PAGE_UP -> scroll(LINES_SHOWN - 1);
        case KeyEvent.VK_PAGE_DOWN -> scroll(1 - LINES_SHOWN);
        default -> line.insert(key.shortcut() && meansV(key) ? pasted() : "");
      }
    }
  }

  /** A layout without Latin letters has its shortcuts where US does. */
  private static boolean meansV(Stroke.Key key) {
    return key.meaning() == KeyEvent.VK_V
        || (key.code() == KeyEvent.VK_V && key.meaning() > KeyEvent.VK_Z);
  }

  /** Several lines become one, without their comments, to be looked over before they run. */
  private static String pasted() {
    return SystemClipboard.text()
        .lines()
        .map(
            line ->
                Text.oneLine(
                    line.contains("\"") || !line.contains("#")
                        ? line
                        : line.substring(0, line.indexOf('#'))))
        .filter(line -> !line.isEmpty())
        .collect(joining("; "));
  }

  private void run(String line) {
    if (!line.isEmpty()) {
      print("> " + line, Palette.CYAN);
      history.add(line);
      interpreter.addLine("", line);
    }
  }

  private void list(List<String> choices) {
    if (choices.size() > 1) {
      print(
          choices.stream().limit(MOST_CHOICES).collect(joining(", "))
              + (choices.size() > MOST_CHOICES ? ", …" : ""),
          Palette.SKY);
    }
  }

  private void print(String text, int colour) {
    PixelFont.wrap(Text.oneLine(text), ROOM).forEach(line -> scrollback.add(new Row(line, colour)));
    scrollback.subList(0, Math.max(0, scrollback.size() - MOST_LINES)).clear();
    scrolled = 0;
  }

  private void scroll(int lines) {
    scrolled = Numbers.clamp(scrolled + lines, 0, Math.max(0, scrollback.size() - LINES_SHOWN));
  }

  private LineEditor editor() {
    if (editor == null) {
      editor = new LineEditor(history.load());
    }
    return editor;
  }
}
