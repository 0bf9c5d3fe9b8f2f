package tricade.screen.replay;

import java.util.List;
import tricade.core.Numbers;
import tricade.gfx.Box;
import tricade.gfx.Frame;
import tricade.gfx.Palette;
import tricade.play.log.Mark;

/** A replay's length as a bar, marked with its levels and deaths. */
record Timeline(Box box, int length, List<Mark> marks) {
  int tickAt(int x) {
    return (int) ((long) Numbers.clamp(x - box.x(), 0, box.width()) * length / box.width());
  }

  /** The stretch between the last two ticks is shaded, if there is one. */
  void draw(Frame frame, int position, int from, int to) {
    int y = box.centreY();
    frame.fill(box.x(), y - 2, box.width(), 4, Palette.SLATE);
    frame.fill(box.x(), y - 2, xOf(position) - box.x(), 4, Palette.COBALT);
    frame.fillTranslucent(
        new Box(xOf(from), box.y(), xOf(to) - xOf(from), box.height()), Palette.YELLOW, 90);
    for (Mark mark : marks) {
      int x = xOf(mark.tick());
      if (mark.kind() == Mark.Kind.LEVEL) {
        frame.fill(x, y - 5, 1, 10, Palette.WHITE);
      } else {
        for (int side = 0; side < 2; side++) {
          frame.line(x - 3 + side, y - 3, x + 3 + side, y + 3, Palette.RED);
          frame.line(x - 3 + side, y + 3, x + 3 + side, y - 3, Palette.RED);
        }
      }
    }
    Box knob = Box.around(xOf(position), y, 3, 12);
    frame.fill(knob.grown(1), Palette.BLACK);
    frame.fill(knob, Palette.YELLOW);
  }

  private int xOf(int tick) {
    return box.x() + (int) ((long) tick * box.width() / Math.max(1, length));
  }
}
