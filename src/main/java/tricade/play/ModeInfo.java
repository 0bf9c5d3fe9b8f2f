package tricade.play;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import tricade.core.Action;
import tricade.language.Message;

/**
 * What the screens say of a mode, and what it allows.
 *
 * @param levelNoun what one of its levels is called
 * @param about a sentence about it
 * @param stops the places at which practice can begin, once they have been reached
 * @param unused actions of its game that do nothing in it
 */
public record ModeInfo(
    Message name,
    LevelNoun levelNoun,
    Message about,
    Set<Feature> features,
    List<Stop> stops,
    Set<Action> unused,
    Optional<Variants> variants) {
  /** What only some modes allow. */
  public enum Feature {
    /** A lost run may go on from the level it reached, with the score at zero. */
    CONTINUES,
    TWO_PLAYERS,
    REWIND,
    /** Its seed can be typed in, to play what a friend has played. */
    SHARED_SEED,
    /** Two sides play against each other. There is a winner, and no score for a board. */
    CONTEST,
    /** The special action and the focus do something. */
    SPECIAL
  }

  /** A stage or world: the level at which it begins, and the level whose record holds its medal. */
  public record Stop(Message title, int level, int medalLevel) {
    /** In the player's language. */
    public String name() {
      return title.shown();
    }
  }

  public static ModeInfo of(Message name, LevelNoun levelNoun, Message about, Feature... features) {
    return new ModeInfo(
        name, levelNoun, about, Set.of(features), List.of(), Set.of(), Optional.empty());
  }

  /** Its name in the player's language. */
  public String label() {
    return name.shown();
  }

  public String levelLabel() {
    return levelNoun.label().shown();
  }

  public String line() {
    return about.shown();
  }

  public ModeInfo withStops(List<Stop> newStops) {
    return new ModeInfo(name, levelNoun, about, features, newStops, unused, variants);
  }

  public ModeInfo without(Action... actions) {
    return new ModeInfo(name, levelNoun, about, features, stops, Set.of(actions), variants);
  }

  public ModeInfo withVariants(Variants ways) {
    return new ModeInfo(name, levelNoun, about, features, stops, unused, Optional.of(ways));
  }

  /** Of the actions that its game has. */
  public boolean has(Action action) {
    return !unused.contains(action)
        && ((action != Action.SPECIAL && action != Action.FOCUS) || allows(Feature.SPECIAL));
  }

  public boolean allows(Feature feature) {
    return features.contains(feature);
  }
}
