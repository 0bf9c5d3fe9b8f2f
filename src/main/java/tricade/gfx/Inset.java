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

  /** What is drawn on this frame is shown. It has the look of the one around it. */
  public Frame picture(Frame around) {
    picture.begin(false);
    picture.setLook(around.look());
    picture.setSkins(around.skins());
    return picture;
  }

  @Override
  public boolean mayBeCoarse() {
    return false;
  }

  @Override
  public void paint(Target target) {
    int width = place.width() * target.width() / Frame.WIDTH;
    int height = place.height() * target.height() / Frame.HEIGHT;
    if (compositor.image().getWidth() != width || compositor.image().getHeight() != height) {
      compositor = new Compositor(width, height);
    }
    int[] composed = Pictures.pixels(compositor.compose(picture));
    int corner =
        place.y() * target.height() / Frame.HEIGHT * target.width()
            + place.x() * target.width() / Frame.WIDTH;
    Arrays.fill(target.pixels(), 0);
    for (int y = 0; y < height; y++) {
      System.arraycopy(composed, y * width, target.pixels(), corner + y * target.width(), width);
    }
    target.rowsDone().accept(target.height());
  }
}
