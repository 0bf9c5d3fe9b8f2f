package tricade.editor.shooter;

import tricade.core.World;
import tricade.language.Message;

/**
 * Divides the runs of one level into the moments that {@link PlayFigures} count by: the seconds of
 * a stage, or the steps of a world.
 */
public interface Moments {
  PlayFigures.Sample sample(World world);

  /** The most that the level should take, without its fights. */
  int longestTicks();

  /** A sentence on the moment at which a bot lost most ships. */
  Message mostLostAt(int moment);

  /** A sentence on the ships lost in test play, the first of them at that moment. */
  Message lostFrom(int ships, int moment);
}
