package tricade.ui;

import java.util.stream.IntStream;
import tricade.core.Numbers;
import tricade.gfx.Box;
import tricade.gfx.Frame;
import tricade.gfx.Palette;
import tricade.input.Pointer;

/** A scrolling grid of equal cells with one of them chosen. A list is a grid of one column. */
public final class Grid {
  /** Draws the item of that index. */
  public interface Painter {
    void draw(int index, Box cell, boolean chosen);
  }

  private final Box box;
  private final int columns;
  private final int rows;
  private int count;
  private int chosen;
  private int firstRow;

  public Grid(Box box, int columns, int rows) {
    this.box = box;
    this.columns = columns;
    this.rows = rows;
  }

  public int chosen() {
    return chosen;
  }

  public void resize(int items) {
    count = items;
    choose(chosen);
  }

  public void choose(int index) {
    chosen = Numbers.clamp(index, 0, Math.max(0, count - 1));
    firstRow =
        Numbers.clamp(
            Numbers.clamp(firstRow, chosen / columns - rows + 1, chosen / columns),
            0,
            Math.max(0, allRows() - rows));
  }

  /** Moves the choice, and says whether there was anything in that direction. */
  public boolean step(int dx, int dy) {
    int column = chosen % columns + dx;
    int row = chosen / columns + dy;
    if (column < 0 || column >= columns || row < 0 || row >= allRows()) {
      return false;
    }
    choose(row * columns + column);
    return true;
  }

  public void page(int pages) {
    choose(chosen + pages * rows * columns);
  }

  public void scroll(Pointer pointer) {
    if (pointer.wheel() != 0 && box.contains(pointer.artX(), pointer.artY())) {
      int before = firstRow;
      firstRow = Numbers.clamp(firstRow + pointer.wheel(), 0, Math.max(0, allRows() - rows));
      choose(chosen + (firstRow - before) * columns);
    }
  }

  /** The item under the pointer, or -1. */
  public int under(Pointer pointer) {
    return visible()
        .filter(index -> cell(index).contains(pointer.artX(), pointer.artY()))
        .findFirst()
        .orElse(-1);
  }

  public void draw(Frame frame, Painter painter) {
    visible().forEach(index -> painter.draw(index, cell(index), index == chosen));
    if (allRows() > rows) {
      int length = Math.max(8, box.height() * rows / allRows());
      frame.fill(box.right() + 1, box.y(), 2, box.height(), Palette.SLATE);
      frame.fill(
          box.right() + 1,
          box.y() + (box.height() - length) * firstRow / (allRows() - rows),
          2,
          length,
          Palette.SILVER);
    }
  }

  private IntStream visible() {
    return IntStream.range(firstRow * columns, Math.min(count, (firstRow + rows) * columns));
  }

  private int allRows() {
    return (count + columns - 1) / columns;
  }

  private Box cell(int index) {
    int width = box.width() / columns;
    int height = box.height() / rows;
    return new Box(
        box.x() + index % columns * width,
        box.y() + (index / columns - firstRow) * height,
        width,
        height);
  }
}
