package tricade.play;

import java.util.List;
import java.util.Set;
import tricade.core.Action;

/**
 * What the screens say of a mode, and what it allows.
 *
 * @param levelLabel what one of its levels is called
 * @param line a sentence about it
 * @param stops the places at which practice can begin, once they have been reached
 */
public record ModeInfo(
    String label, String levelLabel, String line, Set<Feature> features, List<Stop> stops) {
  /** What only some modes allow. */
  public enum Feature {
    /** A lost run may go on from the level it reached, with the score at zero. */
    CONTINUES,
    TWO_PLAYERS,
    REWIND,
    /** The special action and the focus do something. */
    SPECIAL
  }

  /** A stage or world: the level at which it begins, and the level whose record holds its medal. */
  public record Stop(String name, int level, int medalLevel) {}

  public static ModeInfo of(String label, String levelLabel, String line, Feature... features) {
    return new ModeInfo(label, levelLabel, line, Set.of(features), List.of());
  }

  public ModeInfo withStops(List<Stop> newStops) {
    return new ModeInfo(label, levelLabel, line, features, newStops);
  }

  /** Of the actions that its game has. */
  public boolean has(Action action) {
    return (action != Action.SPECIAL && action != Action.FOCUS) || allows(Feature.SPECIAL);
  }

  public boolean allows(Feature feature) {
    return features.contains(feature);
  }
}
