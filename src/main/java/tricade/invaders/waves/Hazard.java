package tricade.invaders.waves;

import static tricade.language.Messages.msg;
import static tricade.language.Messages.msgc;

import tricade.language.Labelled;
import tricade.language.Message;

/** What the ground of a world does to the fight, in every wave but a boss's. */
public enum Hazard implements Labelled {
  NONE(msgc("hazard", "None"), Message.verbatim("")),
  PILLARS(msgc("hazard", "Pillars"), msg("Pillars of ice stop all shots")),
  WIND(msgc("hazard", "Wind"), msg("Gusts bend all shots")),
  GEYSERS(msgc("hazard", "Geysers"), msg("Geysers erupt where the ground glows")),
  BELTS(msgc("hazard", "Belts"), msg("Belts carry your ship along"));

  private final Message label;
  private final Message effect;

  Hazard(Message label, Message effect) {
    this.label = label;
    this.effect = effect;
  }

  @Override
  public Message label() {
    return label;
  }

  public Message effect() {
    return effect;
  }
}
