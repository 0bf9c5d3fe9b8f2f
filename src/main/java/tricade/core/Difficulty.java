package tricade.core;

import static tricade.language.Messages.msgc;

import tricade.language.Labelled;
import tricade.language.Message;

/** How fast the opposition is. Normal is exactly the stated rules. */
public enum Difficulty implements Labelled {
  EASY(msgc("difficulty", "Easy"), 0.8),
  NORMAL(msgc("difficulty", "Normal"), 1),
  HARD(msgc("difficulty", "Hard"), 1.25);

  private final Message label;
  private final double pace;

  Difficulty(Message label, double pace) {
    this.label = label;
    this.pace = pace;
  }

  @Override
  public Message label() {
    return label;
  }

  /** The factor on the speed of balls, enemies and their shots. */
  public double pace() {
    return pace;
  }
}
