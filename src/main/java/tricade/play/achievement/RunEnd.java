package tricade.play.achievement;

import tricade.core.Event;

/** The events with which every run ends. No world emits them: they follow from its outcome. */
public enum RunEnd implements Event.Kind {
  WON,
  LOST;

  @Override
  public boolean opensLevel() {
    return false;
  }
}
