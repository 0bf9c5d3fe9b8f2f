package tricade.play.replay;

import tricade.core.BadInput;

/** A fault of a replay. The message follows the replay's name, as "is damaged" does. */
public final class BadReplay extends BadInput {
  BadReplay(String predicate) {
    super(predicate);
  }

  static BadReplay damaged(BadInput cause) {
    return new BadReplay("is damaged (" + cause.getMessage() + ")");
  }

  /** The whole sentence, about that file. */
  public BadInput of(Object file) {
    return new BadInput(file + " " + getMessage());
  }
}
