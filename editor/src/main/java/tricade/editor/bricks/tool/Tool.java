package tricade.editor.bricks.tool;

import static tricade.language.Messages.msg;
import static tricade.language.Messages.msgc;

import tricade.language.Labelled;
import tricade.language.Message;

/** The drawing tools. */
public enum Tool implements Labelled {
  PENCIL(msgc("tool", "Pencil"), 'P', msg("Drag to draw")),
  ERASER(msgc("tool", "Eraser"), 'E', msg("Drag to erase; the right button does so with any tool")),
  LINE(msgc("tool", "Line"), 'L', msg("Drag from end to end")),
  RECTANGLE(msgc("tool", "Rectangle"), 'R', msg("Drag from corner to corner; Shift fills it")),
  ELLIPSE(msgc("tool", "Ellipse"), 'O', msg("Drag from corner to corner; Shift fills it")),
  FILL(msgc("tool", "Fill"), 'F', msg("Click to fill all touching cells that are alike")),
  EYEDROPPER(
      msgc("tool", "Eyedropper"), 'I', msg("Click to pick a brick; Shift picks its capsule")),
  SELECT(msgc("tool", "Select"), 'S', msg("Drag to select, then drag the selection to move it")),
  STAMP(msgc("tool", "Stamp"), 'T', msg("Click or drag to lay copies of the last selection"));

  private final Message label;
  private final char key;
  private final Message hint;

  Tool(Message label, char key, Message hint) {
    this.label = label;
    this.key = key;
    this.hint = hint;
  }

  public char key() {
    return key;
  }

  @Override
  public Message label() {
    return label;
  }

  public Message hint() {
    return hint;
  }

  /** Whether it needs a start and an end point. */
  public boolean needsTwoPoints() {
    return this == LINE || this == RECTANGLE || this == ELLIPSE || this == SELECT;
  }
}
