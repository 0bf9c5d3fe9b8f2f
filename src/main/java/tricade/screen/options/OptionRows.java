package tricade.screen.options;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.function.IntSupplier;
import tricade.core.Bounds;
import tricade.gfx.Box;
import tricade.gfx.Frame;
import tricade.gfx.Palette;
import tricade.gfx.PixelFont;
import tricade.ui.Button;
import tricade.ui.Buttons;
import tricade.ui.Widgets;

/**
 * A panel with an option in each row, and below it a note on the one that has the focus. Its
 * controls are the screen's first buttons.
 */
final class OptionRows {
  private static final int ROW = 20;
  private static final int CONTROL_WIDTH = 170;

  private record Caption(String label, String note) {}

  private final Buttons buttons;
  private final Box panel;
  private final List<Caption> captions = new ArrayList<>();

  OptionRows(Buttons buttons, Box panel) {
    this.buttons = buttons;
    this.panel = panel;
  }

  Box panel() {
    return panel;
  }

  void toggle(String label, String note, BooleanSupplier get, Consumer<Boolean> set) {
    buttons.add(
        Button.turning(
            addRow(label, note),
            by -> set.accept(!get.getAsBoolean()),
            () -> get.getAsBoolean() ? "ON" : "OFF"));
  }

  void slider(
      String label, String note, Bounds bounds, int step, IntSupplier get, IntConsumer set) {
    buttons.add(
        Button.turning(
            addRow(label, note),
            by -> set.accept((int) bounds.clamp(get.getAsInt() + by * step)),
            (frame, box, focused, age) -> {
              Widgets.gauge(
                  frame,
                  new Box(box.x() + 20, box.y() + 6, 92, 5),
                  get.getAsInt() / bounds.max(),
                  Palette.CYAN);
              PixelFont.right(
                  frame, get.getAsInt() + "%", box.right() - 20, box.y() + 1, Palette.WHITE);
            }));
  }

  /** The labels and the note. */
  void draw(Frame frame) {
    for (int i = 0; i < captions.size(); i++) {
      PixelFont.left(
          frame,
          captions.get(i).label(),
          panel.x() + 18,
          rowTop(i) + 1,
          i == buttons.focus() ? Palette.WHITE : Palette.RED);
    }
    String note = buttons.focus() < captions.size() ? captions.get(buttons.focus()).note() : "";
    if (!note.isEmpty()) {
      Widgets.panel(
          frame,
          Box.around(Widgets.CENTRE, panel.bottom() + 14, PixelFont.width(note) + 20, 21),
          Palette.STEEL);
      PixelFont.centred(frame, note, Widgets.CENTRE, panel.bottom() + 7, Palette.SKY);
    }
  }

  /** Returns where the row's control goes. */
  private Box addRow(String label, String note) {
    captions.add(new Caption(label, note));
    return new Box(
        panel.right() - 16 - CONTROL_WIDTH,
        rowTop(captions.size() - 1),
        CONTROL_WIDTH,
        Button.HEIGHT);
  }

  private int rowTop(int row) {
    return panel.y() + 10 + row * ROW;
  }
}
