package tricade.screen.achievements;

import java.util.List;
import tricade.gfx.Box;
import tricade.gfx.Frame;
import tricade.input.Pointer;
import tricade.ui.Button;

/** What one tab of the {@link AchievementsScreen} shows. */
interface Page {
  /** The room that it has. */
  Box ROOM = new Box(12, 56, 616, 286);

  List<Button> buttons();

  /**
   * Draws what lies beneath its buttons. The one with the focus is given by its index, or is none
   * of its own.
   */
  void draw(Frame frame, int focus, int age);

  /** For the foot of the screen; it may name keys. */
  String hint(int focus);

  /** The mouse has moved. */
  default void pointAt(Pointer pointer) {}
}
