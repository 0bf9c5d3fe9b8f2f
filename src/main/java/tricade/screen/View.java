package tricade.screen;

import java.util.List;
import tricade.core.Event;
import tricade.gfx.Frame;
import tricade.gfx.Jolt;

/** How one run looks. It reads its world and never changes it. */
public interface View {
  /** Follows each tick of the world, and goes on with no events once that has ended. */
  void tick(List<Event> events);

  void draw(Frame frame);

  /** Lives, score and the like, which a preview leaves out. */
  void drawHud(Frame frame, int bestScore);

  Jolt jolt();

  /** Whether the boss's theme should play. */
  default boolean bossIsUp() {
    return false;
  }

  /** Where the action is, in art pixels from the left, for a preview that shows only a part. */
  default int focusX() {
    return Frame.WIDTH / 2;
  }
}
