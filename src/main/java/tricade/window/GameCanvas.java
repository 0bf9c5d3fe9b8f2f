package tricade.window;

import java.awt.AWTException;
import java.awt.BufferCapabilities;
import java.awt.Canvas;
import java.awt.Color;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.GraphicsConfiguration;
import java.awt.ImageCapabilities;
import java.awt.Rectangle;
import java.awt.Toolkit;
import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.awt.image.BufferStrategy;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tricade.gfx.Box;
import tricade.gfx.ChangedAreas;
import tricade.gfx.Compositor;
import tricade.gfx.Frame;

/** Puts finished frames on the screen through a BufferStrategy, with black bars around them. */
final class GameCanvas extends Canvas {
  /** A back buffer that is copied, not flipped, keeps its picture: only changes need be drawn. */
  private static final BufferCapabilities COPYING =
      new BufferCapabilities(new ImageCapabilities(true), new ImageCapabilities(true), null);

  private final ChangedAreas changes = new ChangedAreas();
  private Compositor compositor = new Compositor(1, 1);
  private final SceneScale sceneScale = new SceneScale();
  private boolean hadScanlines;
  private volatile boolean wholePixels;

  /** The viewport that the buffer has its bars around; null if it has none. */
  private @Nullable Viewport barsAround;

  /** Whether the buffer shows the frame that {@link #changes} has stored. */
  private boolean upToDate;

  private volatile boolean exposed = true;

  GameCanvas() {
    setName("screen");
    setBackground(Color.BLACK);
    setFocusTraversalKeysEnabled(false);
    // An input method would swallow game keys, and macOS would offer accents for a held one.
    enableInputMethods(false);
  }

  /** All drawing is the loop's; the system's requests are only noted. */
  @Override
  public void paint(Graphics graphics) {
    exposed = true;
  }

  @Override
  public void update(Graphics graphics) {
    exposed = true;
  }

  boolean needsFrame() {
    return exposed;
  }

  void keepWholePixels(boolean on) {
    wholePixels = on;
  }

  Viewport viewport() {
    GraphicsConfiguration screen = getGraphicsConfiguration();
    return Viewport.fit(
        getWidth(),
        getHeight(),
        screen == null ? 1 : screen.getDefaultTransform().getScaleX(),
        wholePixels);
  }

  /** Returns the height at which its scene was drawn; 0 if it has none. */
  int present(Frame frame) {
    if (!isDisplayable() || getWidth() <= 0 || getHeight() <= 0) {
      return 0;
    }
    long start = System.nanoTime();
    boolean wasExposed = exposed;
    exposed = false;
    Viewport view = viewport();
    boolean screenEnlarges = view.isWholeMultiple() && !frame.hasScene() && !frame.hasScanlines();
    // The picture in memory is the back buffer: a second would only be one more copy of it.
    BufferStrategy buffers = buffers();
    Graphics2D graphics = (Graphics2D) buffers.getDrawGraphics();
    boolean moved = wasExposed || buffers.contentsRestored() || !view.equals(barsAround);
    boolean whole = moved || !upToDate || frame.hasScanlines() != hadScanlines;
    try {
      graphics.setTransform(new AffineTransform());
      if (moved) {
        paintBars(graphics, view);
      }
      if (screenEnlarges) {
        drawChanges(graphics, frame, view, whole);
      } else if (frame.hasScene()) {
        drawScene(graphics, frame, view);
      } else {
        drawComposed(graphics, frame, view, whole);
      }
    } finally {
      graphics.dispose();
    }
    buffers.show();
    barsAround = view;
    upToDate = !frame.hasScene();
    hadScanlines = frame.hasScanlines();
    if (buffers.contentsLost()) {
      exposed = true;
    }
    // X11 would otherwise hold the frame back until the pointer moves.
    Toolkit.getDefaultToolkit().sync();
    if (!frame.hasScene()) {
      return 0;
    }
    if (frame.hasSceneThatMayBeCoarse()) {
      sceneScale.record(System.nanoTime() - start);
    }
    return compositor.image().getHeight();
  }

  /** The screen enlarges the art itself, so a ninth as many pixels travel at 1080p. */
  private void drawChanges(Graphics2D graphics, Frame frame, Viewport view, boolean whole) {
    List<Box> changed = changes.update(frame);
    graphics.translate(view.x(), view.y());
    graphics.setClip(outline(whole ? List.of(Frame.ALL) : changed, view.width() / Frame.WIDTH));
    graphics.drawImage(changes.image(), 0, 0, view.width(), view.height(), null);
  }

  /** Each strip goes to the screen while the next is painted. */
  private void drawScene(Graphics2D graphics, Frame frame, Viewport view) {
    int scale = frame.hasSceneThatMayBeCoarse() ? sceneScale.of(view) : SceneScale.usual(view);
    int width = (view.width() + scale - 1) / scale;
    fitCompositor(width, (view.height() + scale - 1) / scale);
    graphics.translate(view.x(), view.y());
    graphics.setClip(0, 0, view.width(), view.height());
    compositor.composeScene(
        frame,
        strip ->
            graphics.drawImage(
                compositor.image(),
                0,
                strip.y() * scale,
                width * scale,
                strip.bottom() * scale,
                0,
                strip.y(),
                width,
                strip.bottom(),
                null));
  }

  private void fitCompositor(int width, int height) {
    if (compositor.image().getWidth() != width || compositor.image().getHeight() != height) {
      compositor = new Compositor(width, height);
    }
  }

  private void drawComposed(Graphics2D graphics, Frame frame, Viewport view, boolean whole) {
    fitCompositor(view.width(), view.height());
    List<Box> changed = changes.update(frame);
    graphics.translate(view.x(), view.y());
    graphics.setClip(outline(compositor.update(frame, whole ? ChangedAreas.STRIPS : changed), 1));
    graphics.drawImage(compositor.image(), 0, 0, null);
  }

  /** Each image waits for the screen to answer, so one with a clip is faster than one a box. */
  private static Path2D outline(List<Box> boxes, int scale) {
    Path2D outline = new Path2D.Float();
    boxes.forEach(
        box ->
            outline.append(
                new Rectangle(
                    box.x() * scale, box.y() * scale, box.width() * scale, box.height() * scale),
                false));
    return outline;
  }

  private BufferStrategy buffers() {
    if (getBufferStrategy() == null) {
      barsAround = null;
      try {
        createBufferStrategy(1, COPYING);
      } catch (AWTException e) {
        throw new IllegalStateException("every screen can copy a buffer", e);
      }
    }
    return getBufferStrategy();
  }

  private static void paintBars(Graphics2D graphics, Viewport view) {
    int width = view.width() + 2 * view.x() + 1;
    graphics.setColor(Color.BLACK);
    graphics.fillRect(0, 0, width, view.y());
    graphics.fillRect(0, view.y() + view.height(), width, view.y() + 1);
    graphics.fillRect(0, view.y(), view.x(), view.height());
    graphics.fillRect(view.x() + view.width(), view.y(), view.x() + 1, view.height());
  }
}
