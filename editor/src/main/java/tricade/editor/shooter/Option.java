package tricade.editor.shooter;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Ellipse2D;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import javax.swing.Icon;
import org.jspecify.annotations.Nullable;
import tricade.content.flight.Curve;
import tricade.content.flight.FlightPath;
import tricade.core.Numbers;
import tricade.core.World;
import tricade.editor.shell.widget.Dialogs;
import tricade.editor.shell.widget.Sketch;
import tricade.gfx.Bitmap;
import tricade.gfx.Drawing;
import tricade.gfx.Palette;
import tricade.language.Message;

/** Something to choose, by its name in files. */
public record Option(String id, Message label, @Nullable Icon picture) {
  /** The size of a picture in a drop-down list. */
  public static final int WIDTH = 36;

  public static final int HEIGHT = 22;

  public static List<Option> plain(List<String> ids, Function<String, Message> labels) {
    return ids.stream().map(id -> new Option(id, labels.apply(id), null)).toList();
  }

  public static Option pictured(String id, Message label, Supplier<Bitmap> bitmap) {
    return new Option(id, label, picture(bitmap, WIDTH, HEIGHT));
  }

  /** The bitmap is made when it is first shown, in turn with the game's loop. */
  public static Icon picture(Supplier<Bitmap> bitmap, int width, int height) {
    List<BufferedImage> made = new ArrayList<>();
    return Sketch.icon(
        width,
        height,
        g -> {
          if (made.isEmpty()) {
            Drawing.inTurn(() -> made.add(bitmap.get().toImage(1)));
          }
          Sketch.fitted(g, made.get(0), width / 2.0, height / 2.0, width, height);
        });
  }

  /** The screen, with the path that far to the right and a dot where it begins. */
  public static Icon picture(FlightPath path, double shift, int width, int height) {
    return Sketch.icon(
        width,
        height,
        g -> {
          g.setColor(new Color(Palette.DUSK));
          g.fillRect(0, 0, width, height);
          Shape line =
              AffineTransform.getScaleInstance(
                      (double) width / World.WIDTH, (double) height / World.HEIGHT)
                  .createTransformedShape(FieldCanvas.shapeOf(new Curve(path), shift, false));
          g.setColor(Sketch.GUIDE);
          g.setStroke(new BasicStroke(1.3f));
          g.draw(line);
          double[] start = new double[6];
          line.getPathIterator(null).currentSegment(start);
          g.setColor(Color.WHITE);
          g.fill(
              new Ellipse2D.Double(
                  Numbers.clamp(start[0], 2, width - 2) - 2,
                  Numbers.clamp(start[1], 2, height - 2) - 2,
                  4,
                  4));
        });
  }

  @Override
  public String toString() {
    return Dialogs.asPlainText(label.shown());
  }
}
