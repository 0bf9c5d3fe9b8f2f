package tricade.screen;

import java.util.Optional;
import tricade.input.Input;
import tricade.play.run.Session;
import tricade.ui.Buttons;

/** A screen that is opened from the menu or from a pause, and leads back there. */
public abstract class SubScreen implements Screen {

  protected final Navigator navigator;
  protected final Buttons buttons = new Buttons();
  private final Screen parent;

  protected SubScreen(Navigator navigator) {

    this.navigator = navigator;
    parent = navigator.current();
  }

  @Override
  public void tick(Input input) {
    buttons.tick(input, this::back);
  }

  protected void back() {
    navigator.show(parent);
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
