package tricade.screen;

import java.util.Optional;
import tricade.gfx.Box;
import tricade.gfx.Frame;
import tricade.gfx.Lettering;
import tricade.input.Input;
import tricade.input.Nav;

/** A screen that is visited from the menu or from a pause, and leads back there. */
abstract class SideScreen implements Screen {
  final Cabinet cabinet;
  final Buttons buttons = new Buttons();
  private final Screen parent;

  SideScreen(Cabinet cabinet, Screen parent) {
    this.cabinet = cabinet;
    this.parent = parent;
  }

  @Override
  public Screen tick(Input input) {
    return input.asks(Nav.BACK) ? back() : buttons.tick(input, this);
  }

  Screen back() {
    return parent;
  }

  /** The backdrop, a heading and an empty panel. */
  final void drawPage(Frame frame, String title, Box panel, int colour) {
    cabinet.backdrop().draw(frame);
    Lettering.heading(frame, title, Chrome.CENTRE, 6, colour);
    Chrome.panel(frame, panel, colour);
  }

  @Override
  public final Optional<Session> session() {
    return parent.session();
  }

  @Override
  public final void abandon() {
    parent.abandon();
  }
}
