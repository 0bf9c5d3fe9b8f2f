package tricade.invaders.onslaught;

import static tricade.language.Messages.msg;
import static tricade.language.Messages.msgc;

import tricade.core.Ticks;
import tricade.invaders.waves.AlienKind;
import tricade.language.Labelled;
import tricade.language.Message;

/** What a fighter fires. All but the first are won by a run of one species, and wear off. */
public enum Weapon implements Labelled {
  BOLT(msgc("weapon", "Bolt"), 12, Message.verbatim("")),
  FORK(msgc("weapon", "Fork"), 12, msg("Three bolts in a fan")),
  LANCE(msgc("weapon", "Lance"), 12, msg("Goes through aliens and shields")),
  RAPID(msgc("weapon", "Rapid"), 5, msg("Over twice the fire")),
  BURST(msgc("weapon", "Burst"), 20, msg("Blows up all that is near"));

  public static final int TICKS = Ticks.of(7);
  static final int BURST_RADIUS = 105;

  private final Message label;

  /** Ticks between shots while fire is held. */
  final int reload;

  private final Message effect;

  Weapon(Message label, int reload, Message effect) {
    this.label = label;
    this.reload = reload;
    this.effect = effect;
  }

  @Override
  public Message label() {
    return label;
  }

  /** What a run of that species wins. */
  public static Weapon wonFrom(AlienKind kind) {
    return switch (kind) {
      case CRAWLER -> RAPID;
      case CRAB, BEETLE -> LANCE;
      case SQUID, JELLY, SPAWN -> FORK;
      case HORNET, GAZER -> BURST;
    };
  }

  public Message effect() {
    return effect;
  }
}
