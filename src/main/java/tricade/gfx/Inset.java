package tricade.gfx;

import java.util.Arrays;

/** A whole frame at a smaller size, still drawn in screen pixels, with black around it. */
public final class Inset implements Scene {
  private final Frame picture = new Frame();
  private final Box place;
  private Compositor compositor = new Compositor(Frame.WIDTH, Frame.HEIGHT);

  /** The place is in art pixels. */
  public Inset(Box place) {
    this.place = place;
  }

  /** What is drawn on this frame is shown. */
  public Frame picture() {
    picture.begin(false);
    return picture;
  }

  @Override
  public void paint(Target target) {
    int width = place.width() * target.width() / Frame.WIDTH;
    int height = place.height() * target.height() / Frame.HEIGHT;
    // A compositor only enlarges, so a window too small for that drops some rows and columns.
    int composedWidth = Math.max(width, Frame.WIDTH);
    int composedHeight = Math.max(height, Frame.HEIGHT);
    if (compositor.image().getWidth() != composedWidth
        || compositor.image().getHeight() != composedHeight) {
      compositor = new Compositor(composedWidth, composedHeight);
    }
    int[] composed = Pictures.pixels(compositor.compose(picture));
    int corner =
        place.y() * target.height() / Frame.HEIGHT * target.width()
            + place.x() * target.width() / Frame.WIDTH;
    Arrays.fill(target.pixels(), 0);
    for (int y = 0; y < height; y++) {
      int row = y * composedHeight / height * composedWidth;
      for (int x = 0; x < width; x++) {
        target.pixels()[corner + y * target.width() + x] =
            composed[row + (width == composedWidth ? x : x * composedWidth / width)];
      }
    }
    target.rowsDone().accept(target.height());
  }
}
