package tricade.editor.bricks.tool;

/** The drawing tools. */
public enum Tool {
  PENCIL('P', "Drag to draw"),
  ERASER('E', "Drag to erase; the right button does so with any tool"),
  LINE('L', "Drag from end to end"),
  RECTANGLE('R', "Drag from corner to corner; Shift fills it"),
  ELLIPSE('O', "Drag from corner to corner; Shift fills it"),
  FILL('F', "Click to fill all touching cells that are alike"),
  EYEDROPPER('I', "Click to pick a brick; Shift picks its capsule"),
  SELECT('S', "Drag to select, then drag the selection to move it"),
  STAMP('T', "Click or drag to lay copies of the last selection");

  private final char key;
  private final String hint;

  Tool(char key, String hint) {
    this.key = key;
    this.hint = hint;
  }

  public char key() {
    return key;
  }

  public String hint() {
    return hint;
  }

  /** Whether it needs a start and an end point. */
  public boolean needsTwoPoints() {
    return this == LINE || this == RECTANGLE || this == ELLIPSE || this == SELECT;
  }
}
