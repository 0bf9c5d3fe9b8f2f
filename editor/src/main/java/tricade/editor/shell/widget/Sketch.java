package tricade.editor.shell.widget;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Component;
import java.awt.FontMetrics;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.image.BufferedImage;
import java.util.function.Consumer;
import javax.swing.Icon;

/** Helpers for what the editor draws by itself. */
public final class Sketch {
  public static final Color SELECTED = new Color(0xFFE820);
  public static final Color PROBLEM = new Color(0xFF4040);
  public static final Color GUIDE = new Color(0x28E8F8);
  public static final Color BACKGROUND = new Color(0x1C1E24);

  private Sketch() {}

  /** A copy that smooths lines, text and pictures. */
  public static Graphics2D smooth(Graphics graphics) {
    Graphics2D g = (Graphics2D) graphics.create();
    g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    g.setRenderingHint(
        RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
    g.setRenderingHint(
        RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
    return g;
  }

  /** The painter has the icon's corner at zero, and is called whenever it is shown. */
  public static Icon icon(int width, int height, Consumer<Graphics2D> painter) {
    return new Icon() {
      @Override
      public void paintIcon(Component component, Graphics graphics, int x, int y) {
        Graphics2D g = smooth(graphics);
        g.translate(x, y);
        g.clipRect(0, 0, width, height);
        painter.accept(g);
        g.dispose();
      }

      @Override
      public int getIconWidth() {
        return width;
      }

      @Override
      public int getIconHeight() {
        return height;
      }
    };
  }

  /** As large as fits that box around that point, but at most twice its own size. */
  public static void fitted(
      Graphics2D g, BufferedImage image, double x, double y, double width, double height) {
    double scale = Math.min(2, Math.min(width / image.getWidth(), height / image.getHeight()));
    AffineTransform place =
        AffineTransform.getTranslateInstance(
            x - scale * image.getWidth() / 2, y - scale * image.getHeight() / 2);
    place.scale(scale, scale);
    g.drawImage(image, place, null);
  }

  /** With a dark edge, so that it shows on any picture. */
  public static void outline(Graphics2D g, Shape shape, Color colour, BasicStroke stroke) {
    g.setColor(Color.BLACK);
    g.setStroke(new BasicStroke(stroke.getLineWidth() + 2));
    g.draw(shape);
    g.setColor(colour);
    g.setStroke(stroke);
    g.draw(shape);
  }

  public static BasicStroke dashed(int width) {
    return new BasicStroke(
        width, BasicStroke.CAP_BUTT, BasicStroke.JOIN_MITER, 1, new float[] {6, 4}, 0);
  }

  /** Where a ship was lost. */
  public static void cross(Graphics2D g, double x, double y, int reach) {
    Path2D cross = new Path2D.Double(new Line2D.Double(x - reach, y - reach, x + reach, y + reach));
    cross.append(new Line2D.Double(x - reach, y + reach, x + reach, y - reach), false);
    outline(g, cross, PROBLEM, new BasicStroke(2.5f));
  }

  public static void centred(Graphics2D g, String text, double x, double y) {
    FontMetrics metrics = g.getFontMetrics();
    g.drawString(
        text,
        (int) x - metrics.stringWidth(text) / 2,
        (int) y + (metrics.getAscent() - metrics.getDescent()) / 2);
  }
}
