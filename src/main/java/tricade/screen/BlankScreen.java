package tricade.screen;

import tricade.gfx.Frame;
import tricade.gfx.Palette;
import tricade.input.Input;

/** Stands in while the game window is hidden, and costs nothing. */
public final class BlankScreen implements Screen {
  @Override
  public void tick(Input input) {}

  @Override
  public void draw(Frame frame) {
    frame.clear(Palette.BLACK);
  }
}
