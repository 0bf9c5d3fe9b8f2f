package tricade.bricks.level;

import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * What the running capsules change, starting from no change at all. It is worked out afresh
 * whenever one starts or ends, so that none can fail to wear off. Only the declarations of capsules
 * and of a mode's lasting changes write to it.
 */
public final class Modifiers {
  /** This and the next four are factors. */
  public double ballSpeed = 1;

  public double paddleSpeed = 1;
  public double paddleWidth = 1;
  public double ballSize = 1;

  /** On the speed of a ball that is falling through the lowest part of the field. */
  public double lowBallSpeed = 1;

  /** For each brick of a plain colour, as a round begins. */
  public int extraHits;

  /** How many hits each touch of a ball makes. */
  public int hitsATouch = 1;

  /** Replaces the step of speed that the ball has reached by hitting bricks. */
  public OptionalInt speedStep = OptionalInt.empty();

  public boolean pierces;
  public boolean explodes;
  public boolean scatters;

  /** The chance that a hit on a brick does nothing. */
  public double missChance;

  public Grip grip = Grip.NONE;
  public Weapon weapon = Weapon.NONE;
  public boolean twinPaddle;
  public boolean frozenPaddle;

  /** Whether a paddle at rest lets everything through. */
  public boolean ghostPaddle;

  public boolean closedFloor;
  public boolean hiddenBricks;

  /** The capsules that drift to the paddle. */
  public Capsule.@Nullable Mood pulled;

  /** What falls from a brick that has no capsule of its own. */
  public @Nullable Capsule everyBrickDrops;

  /** How long the paddle holds a ball that it meets. */
  public enum Grip {
    NONE,
    BRIEF,
    UNTIL_FIRED
  }

  /** What fire shoots. */
  public enum Weapon {
    NONE,
    TWIN_BEAMS,
    RAPID_BEAM
  }
}
