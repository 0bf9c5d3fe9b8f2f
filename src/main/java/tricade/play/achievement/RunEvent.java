package tricade.play.achievement;

import tricade.core.Event;

/**
 * The events that every run has. No world emits them: they follow from its clock and its outcome.
 */
public enum RunEvent implements Event.Kind {
  /** Also in a continue, whose world was restored and so announces nothing. */
  BEGUN,
  WON,
  LOST;

  @Override
  public boolean opensLevel() {
    return false;
  }
}
