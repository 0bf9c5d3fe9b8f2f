package tricade.bricks.level;

import static tricade.language.Messages.msgc;

import tricade.language.Labelled;
import tricade.language.Message;

/** Which enemies come through a level's hatches. */
public enum EnemyMix implements Labelled {
  NONE(msgc("drifter", "None")),
  CONE(msgc("drifter", "Cone")),
  PYRAMID(msgc("drifter", "Pyramid")),
  ORBS(msgc("drifter", "Orbs")),
  CUBE(msgc("drifter", "Cube")),
  MIXED(msgc("drifter", "Mixed"));

  private final Message label;

  EnemyMix(Message label) {
    this.label = label;
  }

  @Override
  public Message label() {
    return label;
  }
}
