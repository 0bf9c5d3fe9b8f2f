package tricade.editor.bricks.tool;

import static tricade.language.Messages.msg;

import tricade.bricks.level.Brick;
import tricade.bricks.level.Capsule;
import tricade.bricks.level.Cell;
import tricade.language.Labelled;
import tricade.language.Message;

/** What the tools paint with. */
public sealed interface Brush extends Labelled {
  Cell paint(Cell cell);

  /** Whether the cell has this brick or capsule. */
  default boolean isIn(Cell cell) {
    return paint(cell).equals(cell);
  }

  /** One of the palette's bricks; the cell keeps its capsule. */
  record OfBrick(Brick brick) implements Brush {
    @Override
    public Cell paint(Cell cell) {
      return new Cell(brick, cell.capsule());
    }

    @Override
    public Message label() {
      // Translators: The name of a kind of brick, such as Red or Gold.
      return msg("Brick: %s", brick.label());
    }
  }

  /** One of the palette's capsules; the cell keeps its brick. */
  record OfCapsule(Capsule capsule) implements Brush {
    @Override
    public Cell paint(Cell cell) {
      return new Cell(cell.brick(), capsule);
    }

    @Override
    public Message label() {
      return msg("Capsule: %s", capsule.label());
    }
  }
}
