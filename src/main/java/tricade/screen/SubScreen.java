package tricade.screen;

import java.util.Optional;
import tricade.gfx.Box;
import tricade.gfx.Frame;
import tricade.gfx.PixelFont;
import tricade.input.Input;
import tricade.input.Nav;
import tricade.play.run.Session;
import tricade.ui.Buttons;
import tricade.ui.Widgets;

/** A screen that is opened from the menu or from a pause, and leads back there. */
public abstract class SubScreen implements Screen {
  protected final Services services;
  protected final Navigator navigator;
  protected final Buttons buttons = new Buttons();
  private final Screen parent;

  protected SubScreen(Services services, Navigator navigator) {
    this.services = services;
    this.navigator = navigator;
    parent = navigator.current();
  }

  @Override
  public void tick(Input input) {
    if (input.asks(Nav.BACK)) {
      back();
    } else {
      buttons.tick(input);
    }
  }

  protected void back() {
    navigator.show(parent);
  }

  /** The backdrop, a heading and an empty panel. */
  protected final void drawPage(Frame frame, String title, Box panel, int colour) {
    services.backdrop().draw(frame);
    PixelFont.heading(frame, title, Widgets.CENTRE, 6, colour);
    Widgets.panel(frame, panel, colour);
  }

  @Override
  public final Optional<Session> session() {
    return parent.session();
  }

  @Override
  public final void save() {
    parent.save();
  }
}
