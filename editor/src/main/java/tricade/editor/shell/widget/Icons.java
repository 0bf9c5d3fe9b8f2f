package tricade.editor.shell.widget;

import java.awt.BasicStroke;
import java.awt.Component;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.util.Arrays;
import javax.swing.Icon;
import javax.swing.UIManager;

/** Line icons on an 18x18 grid, in the colour of the theme's text. */
public enum Icons implements Icon {
  PENCIL("3,15 4,11 12,3 15,6 7,14 3,15 | 10,5 13,8"),
  ERASER("7,15 2,11 10,3 16,8 9,15 7,15 16,15 | 6,7 12,12"),
  LINE("4,14 14,4 | o 2,13 3,3 | o 13,2 3,3"),
  RECTANGLE("2,4 16,4 16,14 2,14 2,4"),
  ELLIPSE("o 2,4 14,10"),
  FILL("7,2 14,9 8,15 2,9 8,3 | 2,9 14,9 | o 14,12 3,4"),
  EYEDROPPER("2,16 3,12 10,5 | 2,16 6,15 13,8 | 8,4 14,10 | 11,6 14,2 16,4 12,7"),
  SELECT(
      "2,6 2,3 5,3 | 8,3 10,3 | 13,3 16,3 16,6 | 16,12 16,15 13,15 | 10,15 8,15 | 5,15 2,15 2,12 | 2,9 2,9 | 16,9 16,9"),
  STAMP("3,16 15,16 | 3,13 3,10 7,10 7,7 6,2 12,2 11,7 11,10 15,10 15,13 3,13"),
  TABLE("2,3 16,3 16,15 2,15 2,3 | 4,12 7,8 10,10 14,6"),
  MIRROR_LEFT_RIGHT("9,1 9,17 | 6,5 6,13 1,13 6,5 | 12,5 12,13 17,13 12,5"),
  MIRROR_TOP_BOTTOM("1,9 17,9 | 5,6 13,6 13,1 5,6 | 5,12 13,12 13,17 5,12"),
  NEW("4,2 11,2 15,6 15,16 4,16 4,2 | 11,2 11,6 15,6"),
  OPEN("2,14 2,3 7,3 9,5 14,5 14,8 | 2,14 5,8 17,8 14,14 2,14"),
  SAVE("3,3 13,3 15,5 15,15 3,15 3,3 | 6,3 6,7 11,7 11,3 | 6,15 6,11 12,11 12,15"),
  UNDO("6,3 2,7 6,11 | 2,7 12,7 15,9 15,13 12,15 8,15"),
  REDO("12,3 16,7 12,11 | 16,7 6,7 3,9 3,13 6,15 10,15"),
  GRID("2,6 16,6 | 2,12 16,12 | 6,2 6,16 | 12,2 12,16"),
  ZOOM_IN("o 2,2 11,11 | 12,12 16,16 | 5,7.5 10,7.5 | 7.5,5 7.5,10"),
  ZOOM_OUT("o 2,2 11,11 | 12,12 16,16 | 5,7.5 10,7.5"),
  PLAY("5,3 15,9 5,15 5,3"),
  PAUSE("5,3 5,15 7,15 7,3 5,3 | 11,3 11,15 13,15 13,3 11,3"),
  PATH("2,15 5,6 11,12 15,3 | o 3.5,4.5 3,3 | o 9.5,10.5 3,3"),
  FLAG("4,16 4,2 15,5.5 4,9"),
  WALLS("2,2 5,6 3,11 6,16 | 16,2 13,6 15,11 12,16"),
  STORM("11,1 5,10 9,10 7,17 14,7 10,7 11,1"),
  RUSH("4,3 9,8 14,3 | 4,9 9,14 14,9"),
  DARK("11,2 5,4 3,9 5,14 11,16 15,13 10,12 8,7 11,2"),
  NOTE("7,13 7,3 15,2 15,12 | o 3,11.5 4,4 | o 11,10.5 4,4"),
  LEFT("11,4 6,9 11,14"),
  RIGHT("7,4 12,9 7,14"),
  BOT("3,6 15,6 15,15 3,15 3,6 | 9,6 9,2 | 7,9 7,11 | 11,9 11,11 | 1,9 1,12 | 17,9 17,12"),
  ADD("9,3 9,15 | 3,9 15,9"),
  DUPLICATE("6,6 15,6 15,15 6,15 6,6 | 3,12 3,3 12,3"),
  RENAME("2,14 6,4 10,14 | 4,11 8,11 | 14,3 14,15 | 12,3 16,3 | 12,15 16,15"),
  DELETE("3,5 15,5 | 7,5 7,2 11,2 11,5 | 4,5 5,16 13,16 14,5 | 8,8 8,13 | 10,8 10,13"),
  IMPORT("9,2 9,11 | 5,8 9,12 13,8 | 2,12 2,16 16,16 16,12"),
  UP("4,11 9,6 14,11"),
  DOWN("4,7 9,12 14,7");

  private static final int SIZE = 18;

  /**
   * Strokes separated by "|". Each is a list of x,y points, or "o x,y width,height" for an oval.
   */
  private final String strokes;

  Icons(String strokes) {
    this.strokes = strokes;
  }

  @Override
  public void paintIcon(Component component, Graphics graphics, int x, int y) {
    Graphics2D g = (Graphics2D) graphics.create(x, y, SIZE, SIZE);
    g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    g.setStroke(new BasicStroke(1.4f, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
    g.setColor(
        UIManager.getColor(
            component.isEnabled() ? "Label.foreground" : "Label.disabledForeground"));
    for (String stroke : strokes.split(" \\| ", -1)) {
      double[] numbers =
          Arrays.stream(stroke.replace("o ", "").split("[ ,]", -1))
              .mapToDouble(Double::parseDouble)
              .toArray();
      Path2D path = new Path2D.Double();
      path.moveTo(numbers[0], numbers[1]);
      for (int i = 2; i < numbers.length; i += 2) {
        path.lineTo(numbers[i], numbers[i + 1]);
      }
      g.draw(
          stroke.startsWith("o")
              ? new Ellipse2D.Double(numbers[0], numbers[1], numbers[2], numbers[3])
              : path);
    }
    g.dispose();
  }

  @Override
  public int getIconWidth() {
    return SIZE;
  }

  @Override
  public int getIconHeight() {
    return SIZE;
  }
}
