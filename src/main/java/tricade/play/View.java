package tricade.play;

import java.util.List;
import tricade.core.Bounds;
import tricade.core.Controls;
import tricade.core.Event;
import tricade.core.World;
import tricade.gfx.Box;
import tricade.gfx.Frame;
import tricade.gfx.ShakeAndFlash;
import tricade.store.Scores;

/** How one run looks. It only reads its world, and can be made anew for it at any tick. */
public interface View {
  Bounds WHOLE_WIDTH = new Bounds(0, World.WIDTH);

  /** Follows each tick of the world, and goes on with no events once that has ended. */
  void tick(List<Event> events);

  void draw(Frame frame);

  /** Lives, score and the like, which a preview leaves out. */
  void drawHud(Frame frame, int bestScore);

  /** The words over the field that announce a level. */
  void drawBanner(Frame frame);

  /** What a player has to find before play goes on, such as ball and paddle, in art pixels. */
  List<Box> pointsOfInterest();

  ShakeAndFlash shake();

  /**
   * The steering that takes a player's ship to a point of the picture, given in world units. None
   * for a game whose rules follow the pointer themselves.
   */
  default Controls steeringTo(int player, double x, double y) {
    return Controls.NONE;
  }

  /** Loads what drawing will need, so that the first frame is not held up. Safe on any thread. */
  default void load() {}

  /** How far left and right a held pointer may go just now, in world units. */
  default Bounds pointerRange() {
    return WHOLE_WIDTH;
  }

  /** Whether nothing can happen until the player acts. */
  default boolean waitsForPlayer() {
    return false;
  }

  /**
   * Whether play goes on in the lowest rows of the picture just now, so that nothing may be put
   * there.
   */
  default boolean playsAtFoot() {
    return false;
  }

  /** Whether a preview has to show the picture from top to bottom, rather than its lower part. */
  default boolean needsWholeHeight() {
    return false;
  }

  /**
   * Whether both ends of the picture matter, so that a preview that is wide enough shows all of it.
   */
  default boolean needsWholeWidth() {
    return false;
  }

  /** The music that should play just now. */
  String song();

  /** The level that was just cleared has beaten the player's best medal, time or score. */
  default void announceRecord() {}

  /** A run that earns no medals must not seem to win any. They show until this says otherwise. */
  default void showMedals(boolean earned) {}

  /** Shows the next score on the board that this run can overtake, if there is room. */
  default void drawRival(Frame frame, Scores.Ranked rival) {}

  /**
   * Draws the paddle or ship of another run of the same mode, so that it cannot be taken for the
   * player's.
   */
  default void drawGhost(Frame frame, World rival) {}

  /** The room for the lead in a race, where it covers no play. Three lines high, or else one. */
  default Box roomForLead() {
    return new Box(Frame.WIDTH / 2 - 124, Frame.HEIGHT - 12, 248, 12);
  }

  /** Whether there is a ball, whose path {@link #drawGuides} can show. */
  default boolean hasGuides() {
    return false;
  }

  default void drawGuides(Frame frame) {}

  /** Whether it is still telling how a won run ended, which the result screen waits for. */
  default boolean showsEnding() {
    return false;
  }

  /** How many art pixels high the result screen's part for {@link #drawSummary} is. */
  default int summaryHeight() {
    return 0;
  }

  /** What only this mode has to say of a finished run. */
  default void drawSummary(Frame frame, Box box) {}

  /** Where the action is, in art pixels from the left, for a preview that shows only a part. */
  default int focusX() {
    return Frame.WIDTH / 2;
  }
}
