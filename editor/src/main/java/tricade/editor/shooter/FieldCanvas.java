package tricade.editor.shooter;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Cursor;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.Shape;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.geom.AffineTransform;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import javax.swing.Icon;
import org.jspecify.annotations.Nullable;
import tricade.blaster.stage.Course;
import tricade.content.flight.Curve;
import tricade.core.World;
import tricade.editor.shell.widget.DrawnArea;
import tricade.editor.shell.widget.Sketch;
import tricade.editor.shooter.script.Script;
import tricade.language.Message;

/**
 * The field of play, with a margin for what is off screen, and handles to drag. Subclasses think in
 * world units.
 */
public abstract class FieldCanvas extends DrawnArea {
  /** What a handle does. */
  public enum Grip {
    PLACE,
    SPREAD,
    POINT
  }

  /** Something to drag. The task is told how far it has gone since the press. */
  public record Handle(Point2D at, Grip grip, Consumer<Point2D> draggedBy) {}

  private static final int REACH = 9;

  /** What is always in view, in world units. */
  private final Rectangle shown;

  private @Nullable Handle dragged;
  private Point2D pressedAt = new Point();
  private @Nullable Point2D pointer;
  private @Nullable Icon carried;

  /** The consumer runs an edit, and tells the designer if it is refused. */
  protected FieldCanvas(
      Message name,
      Script<?, ?> script,
      Rectangle shown,
      Consumer<Runnable> attempt,
      Runnable pointerMoved) {
    super(name);

    this.shown = shown;
    setFocusable(true);
    MouseAdapter mouse =
        new MouseAdapter() {
          @Override
          public void mousePressed(MouseEvent event) {
            script.document().endEditGroup();
            requestFocusInWindow();
            pressedAt = toWorld(event.getPoint());
            attempt.accept(
                () -> dragged = press(pressedAt, handleAt(event.getPoint()), event).orElse(null));
            repaint();
          }

          @Override
          public void mouseDragged(MouseEvent event) {
            Handle handle = dragged;
            Point2D now = toWorld(event.getPoint());
            if (handle != null) {
              attempt.accept(
                  () ->
                      handle
                          .draggedBy()
                          .accept(
                              new Point2D.Double(
                                  now.getX() - pressedAt.getX(), now.getY() - pressedAt.getY())));
            }
            mouseMoved(event);
          }

          @Override
          public void mouseReleased(MouseEvent event) {
            dragged = null;
            script.document().endEditGroup();
          }

          @Override
          public void mouseMoved(MouseEvent event) {
            pointer = toWorld(event.getPoint());
            setCursor(
                Cursor.getPredefinedCursor(
                    handleAt(event.getPoint()).isPresent()
                        ? Cursor.MOVE_CURSOR
                        : Cursor.DEFAULT_CURSOR));
            pointerMoved.run();
            repaint();
          }

          @Override
          public void mouseExited(MouseEvent event) {
            pointer = null;
            pointerMoved.run();
          }
        };
    addMouseListener(mouse);
    addMouseMotionListener(mouse);
  }

  /** In screen pixels, beneath the handles. */
  protected abstract void paintField(Graphics2D g);

  protected abstract List<Handle> handles();

  /** Returns what the mouse now drags, which is usually the handle that was hit. */
  protected abstract Optional<Handle> press(Point2D at, Optional<Handle> hit, MouseEvent event);

  /** A path in world units, moved to the right and then perhaps mirrored. */
  public static Path2D shapeOf(Curve curve, double shift, boolean mirrored) {
    Path2D line = new Path2D.Double();
    Course course = new Course(curve, shift, mirrored, curve.length() / 120);
    line.moveTo(course.at(0).x(), course.at(0).y());
    IntStream.rangeClosed(1, 120)
        .mapToObj(course::at)
        .forEach(point -> line.lineTo(point.x(), point.y()));
    return line;
  }

  public static boolean addsToSelection(MouseEvent click) {
    return click.isShiftDown() || click.isControlDown() || click.isMetaDown();
  }

  public final Optional<Point2D> pointer() {
    return Optional.ofNullable(pointer);
  }

  public final Point2D toScreen(double x, double y) {
    return transform().transform(new Point2D.Double(x, y), null);
  }

  public final AffineTransform transform() {
    double scale =
        Math.max(0.01, Math.min(getWidth() / shown.getWidth(), getHeight() / shown.getHeight()));
    return new AffineTransform(
        scale,
        0,
        0,
        scale,
        getWidth() / 2.0 - scale * shown.getCenterX(),
        getHeight() / 2.0 - scale * shown.getCenterY());
  }

  /** Where the screen of the game is. */
  protected final Rectangle screen() {
    return transform().createTransformedShape(new Rectangle(World.WIDTH, World.HEIGHT)).getBounds();
  }

  final Point2D toWorld(Point point) {
    AffineTransform to = transform();
    return new Point2D.Double(
        (point.x - to.getTranslateX()) / to.getScaleX(),
        (point.y - to.getTranslateY()) / to.getScaleY());
  }

  /** Shows what is being dragged here from the palette; null for nothing. */
  final void carry(@Nullable Icon picture, Point at) {
    carried = picture;
    pointer = picture == null ? null : toWorld(at);
    repaint();
  }

  @Override
  protected final void paintComponent(Graphics graphics) {
    Graphics2D g = Sketch.smooth(graphics);
    g.setColor(Sketch.BACKGROUND);
    g.fillRect(0, 0, getWidth(), getHeight());
    paintField(g);
    g.setStroke(new BasicStroke(1));
    g.setColor(isFocusOwner() ? Color.LIGHT_GRAY : Color.GRAY);
    g.draw(screen());
    handles().forEach(handle -> paintHandle(g, handle));
    if (carried != null && pointer != null) {
      Point2D at = toScreen(pointer.getX(), pointer.getY());
      carried.paintIcon(
          this,
          g,
          (int) at.getX() - carried.getIconWidth() / 2,
          (int) at.getY() - carried.getIconHeight() / 2);
    }
    g.dispose();
  }

  private void paintHandle(Graphics2D g, Handle handle) {
    Point2D at = toScreen(handle.at().getX(), handle.at().getY());
    Rectangle2D box = new Rectangle2D.Double(at.getX() - 5, at.getY() - 5, 10, 10);
    Shape shape =
        switch (handle.grip()) {
          case PLACE ->
              AffineTransform.getRotateInstance(Math.PI / 4, at.getX(), at.getY())
                  .createTransformedShape(box);
          case SPREAD -> box;
          case POINT -> new Ellipse2D.Double(box.getX() + 1, box.getY() + 1, 8, 8);
        };
    Sketch.outline(
        g,
        shape,
        handle.grip() == Grip.PLACE
            ? Sketch.SELECTED
            : handle.grip() == Grip.SPREAD ? Sketch.GUIDE : Color.WHITE,
        new BasicStroke(1));
    g.fill(shape);
  }

  private Optional<Handle> handleAt(Point point) {
    ToDoubleFunction<Handle> distance =
        handle -> toScreen(handle.at().getX(), handle.at().getY()).distance(point);
    return handles().stream()
        .filter(handle -> distance.applyAsDouble(handle) <= REACH)
        .min(Comparator.comparingDouble(distance));
  }
}
