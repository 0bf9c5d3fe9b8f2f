package tricade.app;

import java.awt.Canvas;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Graphics2D;
import java.awt.GraphicsConfiguration;
import java.awt.Toolkit;
import java.awt.geom.AffineTransform;
import java.awt.image.BufferStrategy;
import java.awt.image.BufferedImage;
import tricade.core.World;
import tricade.gfx.Frame;
import tricade.gfx.Pictures;

/** Puts finished frames on the screen through a BufferStrategy, with black bars around them. */
final class GameCanvas extends Canvas {
  private BufferedImage image = Pictures.opaque(1, 1);

  GameCanvas() {
    setName("screen");
    setBackground(Color.BLACK);
    setIgnoreRepaint(true);
    setFocusTraversalKeysEnabled(false);
    // An input method would swallow game keys, and macOS would offer accents for a held one.
    enableInputMethods(false);
    setPreferredSize(new Dimension(World.WIDTH, World.HEIGHT));
  }

  Viewport viewport() {
    GraphicsConfiguration screen = getGraphicsConfiguration();
    return Viewport.fit(
        getWidth(), getHeight(), screen == null ? 1 : screen.getDefaultTransform().getScaleX());
  }

  void present(Frame frame) {
    if (!isDisplayable() || getWidth() <= 0 || getHeight() <= 0) {
      return;
    }
    Viewport view = viewport();
    if (image.getWidth() != view.width()) {
      image = Pictures.opaque(view.width(), view.height());
    }
    frame.compose(Pictures.pixels(image), view.scale());
    if (getBufferStrategy() == null) {
      createBufferStrategy(2);
    }
    BufferStrategy buffers = getBufferStrategy();
    Graphics2D graphics = (Graphics2D) buffers.getDrawGraphics();
    try {
      graphics.setTransform(new AffineTransform());
      paintBars(graphics, view);
      graphics.drawImage(image, view.x(), view.y(), null);
    } finally {
      graphics.dispose();
    }
    buffers.show();
    // X11 would otherwise hold the frame back until the pointer moves.
    Toolkit.getDefaultToolkit().sync();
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
