package tricade.invaders.onslaught;

import static tricade.language.Messages.msg;
import static tricade.language.Messages.msgc;

import java.util.List;
import tricade.core.Upgrade;
import tricade.language.Message;

/** What a fighter can be given for good after a world. */
public enum Refit implements Upgrade {
  TWIN_BOLTS(msgc("upgrade", "Twin bolts"), msg("Two plain bolts fly side by side")),
  PIERCING(msgc("upgrade", "Piercing"), msg("A bolt flies on through what it kills")),
  DRONE(msgc("upgrade", "Drone"), msg("A drone flies beside you, and fires as you do")),
  SHIELD(msgc("upgrade", "Shield"), msg("Takes one hit in every world")),
  FLAK(msgc("upgrade", "Flak"), msg("Your bolts shoot down the shots that they meet")),
  CAPACITOR(msgc("upgrade", "Capacitor"), msg("Kills charge the nova twice as fast")),
  LONG_FUSE(msgc("upgrade", "Long fuse"), msg("The weapons that you win last twice as long"));

  public static final List<Refit> ALL = List.of(values());

  private final Message label;
  private final Message effect;

  Refit(Message label, Message effect) {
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
