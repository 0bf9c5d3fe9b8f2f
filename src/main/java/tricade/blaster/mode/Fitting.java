package tricade.blaster.mode;

import static tricade.language.Messages.msg;
import static tricade.language.Messages.msgc;

import java.util.List;
import tricade.core.Upgrade;
import tricade.language.Message;

/** What can be bolted on a ship between stages. */
public enum Fitting implements Upgrade {
  WINGMEN(msgc("upgrade", "Wingmen"), msg("Two drones fly beside you, and fire as you do")),
  MISSILES(msgc("upgrade", "Missiles"), msg("Pairs of missiles find their own targets")),
  REAR_GUN(msgc("upgrade", "Rear gun"), msg("A gun that covers your back")),
  SIDE_GUNS(msgc("upgrade", "Side guns"), msg("Two guns that fire out to the sides")),
  SHIELD(msgc("upgrade", "Shield"), msg("Takes one hit in every stage")),
  ORBITER(msgc("upgrade", "Orbiter"), msg("A pod circles you, and swallows shots")),
  MAGNET(msgc("upgrade", "Magnet"), msg("Draws every pick-up to you; gems pay double")),
  BOMB_BAY(msgc("upgrade", "Bomb bay"), msg("One more bomb with every stage and every ship")),
  OVERDRIVE(msgc("upgrade", "Overdrive"), msg("Grazing a shot speeds up your fire for a while"));

  public static final List<Fitting> ALL = List.of(values());

  private final Message label;
  private final Message effect;

  Fitting(Message label, Message effect) {
    this.label = label;
    this.effect = effect;
  }

  @Override
  public Message label() {
    return label;
  }

  @Override
  public String effect() {
    return effect.shown();
  }
}
