package tricade.editor.bricks.tool;

import tricade.bricks.level.Brick;
import tricade.bricks.level.Capsule;
import tricade.bricks.level.Cell;
import tricade.core.Ids;

/** What the tools paint with. */
public sealed interface Brush {
  Cell paint(Cell cell);

  String label();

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
    public String label() {
      return Ids.label(brick) + " brick";
    }
  }

  /** One of the palette's capsules; the cell keeps its brick. */
  record OfCapsule(Capsule capsule) implements Brush {
    @Override
    public Cell paint(Cell cell) {
      return new Cell(cell.brick(), capsule);
    }

    @Override
    public String label() {
      return Ids.label(capsule) + " capsule";
    }
  }
}
