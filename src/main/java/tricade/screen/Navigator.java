package tricade.screen;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Knows which screen is on show, and leads from one to the next. */
public final class Navigator {
  private final Supplier<Screen> makeMenu;
  private @Nullable Screen menu;
  private Screen current = new BlankScreen();

  /** The menu is made when it is first needed, and then kept. */
  public Navigator(Supplier<Screen> makeMenu) {
    this.makeMenu = makeMenu;
  }

  public Screen current() {
    return current;
  }

  public void show(Screen next) {
    Screen previous = current;
    current = next;
    if (!previous.equals(next)) {
      previous.hidden();
    }
    next.shown();
  }

  public void showMenu() {
    if (menu == null) {
      menu = makeMenu.get();
    }
    show(menu);
  }
}
