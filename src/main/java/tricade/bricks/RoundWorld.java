package tricade.bricks;

import tricade.core.World;

/** A run that is played a round at a time, in the upright field. */
public interface RoundWorld extends World {
  /** The one in play, or else the one that was played last. */
  Round round();
}
