package tricade.editor.bricks.tool;

import static tricade.language.Messages.msg;
import static tricade.language.Messages.msgc;
import static tricade.language.Messages.msgn;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import tricade.bricks.level.Capsule;
import tricade.bricks.level.Cell;
import tricade.bricks.level.Layout;
import tricade.content.Spot;
import tricade.core.BadInput;
import tricade.core.Rng;
import tricade.editor.shell.document.Phrases;
import tricade.language.Labelled;
import tricade.language.Message;

/** Changes to a whole grid. */
public final class LayoutEdits {
  /** The side of a grid that stays when its width changes. */
  public enum Anchor implements Labelled {
    LEFT(msgc("part of a grid", "Left")),
    CENTRE(msgc("part of a grid", "Centre")),
    RIGHT(msgc("part of a grid", "Right"));

    private final Message label;

    Anchor(Message label) {
      this.label = label;
    }

    @Override
    public Message label() {
      return label;
    }
  }

  private LayoutEdits() {}

  public static Layout resized(Layout layout, int columns, Anchor anchor) {
    int fewer = layout.columns() - columns;
    int shift =
        switch (anchor) {
          case LEFT -> 0;
          case CENTRE -> fewer / 2;
          case RIGHT -> fewer;
        };
    return Layout.of(columns, spot -> layout.at(spot.plus(shift, 0)));
  }

  /** What the second has less of, as "3 bricks, 1 capsule"; empty if nothing. */
  public static Optional<Message> lost(Layout before, Layout after) {
    int bricks = before.brickCount() - after.brickCount();
    int capsules =
        before.where(cell -> cell.capsule() != null).size()
            - after.where(cell -> cell.capsule() != null).size();
    return Optional.of(
            Phrases.joined(
                ", ",
                bricks > 0 ? msgn("%d brick", "%d bricks", bricks) : Phrases.NOTHING,
                capsules > 0 ? msgn("%d capsule", "%d capsules", capsules) : Phrases.NOTHING))
        .filter(list -> bricks > 0 || capsules > 0);
  }

  public static Layout withRowInserted(Layout layout, int row) {
    return whole(
        layout,
        Layout.of(
            layout.columns(),
            spot ->
                spot.row() == row
                    ? Cell.EMPTY
                    : layout.at(spot.plus(0, spot.row() > row ? -1 : 0))),
        lost -> msg("That would push this off the grid: %s. Empty the bottom row first.", lost));
  }

  public static Layout withoutRow(Layout layout, int row) {
    return Layout.of(layout.columns(), spot -> layout.at(spot.plus(0, spot.row() >= row ? 1 : 0)));
  }

  public static Layout withColumnInserted(Layout layout, int column) {
    return whole(
        layout,
        Layout.of(
            Math.min(Layout.MAX_COLUMNS, layout.columns() + 1),
            spot ->
                spot.column() == column
                    ? Cell.EMPTY
                    : layout.at(spot.plus(spot.column() > column ? -1 : 0, 0))),
        lost -> msg("That would push this off the grid: %s. Empty the last column first.", lost));
  }

  public static Layout withoutColumn(Layout layout, int column) {
    return Layout.of(
        Math.max(Layout.MIN_COLUMNS, layout.columns() - 1),
        spot -> layout.at(spot.plus(spot.column() >= column ? 1 : 0, 0)));
  }

  /** Both are bricks, or both capsules. */
  public static Layout replaced(Layout layout, Brush from, Brush to) {
    return Layout.of(
        layout.columns(),
        spot -> from.isIn(layout.at(spot)) ? to.paint(layout.at(spot)) : layout.at(spot));
  }

  /** Puts capsules, drawn from the choices, under so many breakable bricks that have none. */
  public static Layout scattered(Layout layout, int count, List<Capsule> choices, Rng rng) {
    List<Spot> free =
        new ArrayList<>(
            layout.where(
                cell ->
                    cell.capsule() == null && cell.brick() != null && cell.brick().breakable()));
    Map<Spot, Capsule> placed = new HashMap<>();
    while (placed.size() < count && !free.isEmpty()) {
      placed.put(free.remove(rng.below(free.size())), rng.pick(choices));
    }
    return Layout.of(
        layout.columns(),
        spot ->
            placed.containsKey(spot)
                ? new Cell(layout.at(spot).brick(), placed.get(spot))
                : layout.at(spot));
  }

  private static Layout whole(Layout before, Layout after, UnaryOperator<Message> refusal) {
    Optional<Message> lost = lost(before, after);
    if (lost.isPresent()) {
      throw new BadInput(refusal.apply(lost.get()));
    }
    return after;
  }
}
