package tricade.screen.options;

import static tricade.language.Messages.tr;
import static tricade.language.Messages.trc;

import java.text.NumberFormat;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntConsumer;
import java.util.function.IntSupplier;
import tricade.core.Bounds;
import tricade.core.Numbers;
import tricade.gfx.Box;
import tricade.gfx.Frame;
import tricade.gfx.Palette;
import tricade.gfx.PixelFont;
import tricade.language.Message;
import tricade.language.Messages;
import tricade.screen.PagePainter;
import tricade.ui.Button;
import tricade.ui.Buttons;
import tricade.ui.Widgets;

/**
 * A panel with an option in each row, and below it a note on the one that has the focus. Its
 * controls are the screen's first buttons.
 */
final class OptionRows {
  static final Message NO_NOTE = Message.verbatim("");

  private static final int ROW = 20;
  private static final int CONTROL_WIDTH = 170;
  private static final int LEAST_WIDTH = 400;
  private static final int NOTE_ROOM = Frame.WIDTH - 32;
  private static final int NOTE_LINE = 11;

  /** The function makes its control, in that place. */
  private record Row(Message label, Message note, Function<Box, Button> control) {}

  private final Buttons buttons;
  private final int top;
  private final List<Row> rows = new ArrayList<>();
  private Box panel = Frame.ALL;

  OptionRows(Buttons buttons, int top) {
    this.buttons = buttons;
    this.top = top;
  }

  Box panel() {
    return panel;
  }

  void toggle(Message label, Message note, BooleanSupplier get, Consumer<Boolean> set) {
    rows.add(
        new Row(
            label,
            note,
            box ->
                Button.turning(
                    box,
                    by -> set.accept(!get.getAsBoolean()),
                    () -> get.getAsBoolean() ? trc("option", "ON") : trc("option", "OFF"))));
  }

  void slider(
      Message label, Message note, Bounds bounds, int step, IntSupplier get, IntConsumer set) {
    turning(
        label,
        note,
        by -> set.accept((int) bounds.clamp(get.getAsInt() + by * step)),
        (frame, box, focused, age) -> {
          int gauge = box.width() - 51 - Math.max(27, PixelFont.width(percent((int) bounds.max())));
          Widgets.gauge(
              frame,
              new Box(box.x() + 20, box.y() + 6, gauge, 5),
              get.getAsInt() / bounds.max(),
              Palette.CYAN);
          PixelFont.right(
              frame, percent(get.getAsInt()), box.right() - 20, box.y() + 1, Palette.WHITE);
        });
  }

  void turning(Message label, Message note, IntConsumer turn, Button.Face value) {
    rows.add(new Row(label, note, box -> Button.turning(box, turn, value)));
  }

  /** Sizes the panel by its labels, and makes the controls the screen's only buttons. */
  void layOut() {
    layOut(0, 0);
  }

  /** Likewise, leaving room to its right for something of that size. */
  void layOut(int beside, int height) {
    int labels = PixelFont.width(rows.stream().map(row -> row.label().shown()).toList());
    int width = Numbers.clamp(labels + CONTROL_WIDTH + 46, LEAST_WIDTH, Frame.WIDTH - 8 - beside);
    panel =
        new Box(
            Widgets.CENTRE - (width + beside) / 2,
            top,
            width,
            Math.max(height, 14 + rows.size() * ROW));
    buttons.clear();
    for (int i = 0; i < rows.size(); i++) {
      buttons.add(
          rows.get(i)
              .control()
              .apply(
                  new Box(
                      panel.right() - 16 - CONTROL_WIDTH,
                      rowTop(i),
                      CONTROL_WIDTH,
                      Button.HEIGHT)));
    }
  }

  /** The labels, the note and the hint at the foot. */
  void draw(Frame frame, PagePainter painter) {
    for (int i = 0; i < rows.size(); i++) {
      PixelFont.left(
          frame,
          rows.get(i).label().shown(),
          panel.x() + 18,
          rowTop(i) + 1,
          i == buttons.focus() ? Palette.WHITE : Palette.RED);
    }
    if (buttons.focus() < rows.size()) {
      drawNote(frame, PixelFont.wrapEvenly(rows.get(buttons.focus()).note().shown(), NOTE_ROOM));
    }
    // Translators: {back} stands for a key, and stays as it is.
    painter.drawHint(frame, tr("↑ ↓ choose   •   ← → change   •   {back} back"));
  }

  private void drawNote(Frame frame, List<String> lines) {
    if (lines.isEmpty()) {
      return;
    }
    int width = PixelFont.width(lines) + 20;
    Box box =
        new Box(
            Widgets.CENTRE - width / 2, panel.bottom() + 3, width, 9 + lines.size() * NOTE_LINE);
    Widgets.panel(frame, box, Palette.STEEL);
    for (int i = 0; i < lines.size(); i++) {
      PixelFont.centred(
          frame, lines.get(i), Widgets.CENTRE, box.y() + 3 + i * NOTE_LINE, Palette.SKY);
    }
  }

  private static String percent(int value) {
    return NumberFormat.getPercentInstance(Messages.locale()).format(value / 100.0);
  }

  private int rowTop(int row) {
    return panel.centreY() + 2 + (2 * row - rows.size()) * ROW / 2;
  }
}
