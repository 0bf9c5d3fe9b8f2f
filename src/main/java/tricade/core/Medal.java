package tricade.core;

import static tricade.language.Messages.msgc;

import tricade.language.Labelled;
import tricade.language.Message;

/** What a cleared level can earn, from the least. */
public enum Medal implements Labelled {
  NONE(msgc("medal", "None")),
  BRONZE(msgc("medal", "Bronze")),
  SILVER(msgc("medal", "Silver")),
  GOLD(msgc("medal", "Gold"));

  private final Message label;

  Medal(Message label) {
    this.label = label;
  }

  @Override
  public Message label() {
    return label;
  }
}
