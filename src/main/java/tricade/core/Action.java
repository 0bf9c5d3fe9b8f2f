package tricade.core;

import static tricade.language.Messages.msgc;

import tricade.language.Labelled;
import tricade.language.Message;

/** What a player can ask of any game, whatever the device. */
public enum Action implements Labelled {
  LEFT(msgc("control", "Left")),
  RIGHT(msgc("control", "Right")),
  UP(msgc("control", "Up")),
  DOWN(msgc("control", "Down")),
  FIRE(msgc("control", "Fire")),
  /** A second button, such as a bomb. */
  SPECIAL(msgc("control", "Special")),
  /** Held for slow, precise movement. */
  FOCUS(msgc("control", "Focus"));

  private final Message label;

  Action(Message label) {
    this.label = label;
  }

  @Override
  public Message label() {
    return label;
  }
}
