package tricade.invaders.waves;

import static tricade.language.Messages.msg;
import static tricade.language.Messages.msgc;

import java.util.List;
import tricade.language.Labelled;
import tricade.language.Message;

/** The species of Onslaught: the hits that each takes, and its points. */
public enum AlienKind implements Labelled {
  CRAWLER(msgc("alien", "Crawler"), 1, 10, msg("Slow to dive.")),
  CRAB(msgc("alien", "Crab"), 2, 20, msg("Takes two hits.")),
  SQUID(msgc("alien", "Squid"), 1, 30, msg("Fires where you are.")),
  BEETLE(msgc("alien", "Beetle"), 4, 60, msg("Its shield stops three shots.")),
  HORNET(msgc("alien", "Hornet"), 1, 50, msg("Dives first and fastest, firing.")),
  JELLY(msgc("alien", "Jelly"), 2, 40, msg("Two hits split it into two divers.")),
  /** Half of a jelly. */
  SPAWN(msgc("alien", "Spawn"), 1, 20, Message.verbatim("")),
  GAZER(msgc("alien", "Gazer"), 5, 100, msg("Five hits. Stares, then burns all below it."));

  public static final List<AlienKind> ALL = List.of(values());

  private final Message label;
  public final int strength;
  public final int points;
  private final Message habit;

  AlienKind(Message label, int strength, int points, Message habit) {
    this.label = label;
    this.strength = strength;
    this.points = points;

    this.habit = habit;
  }

  @Override
  public Message label() {
    return label;
  }

  public Message description() {
    return habit;
  }

  public Message habit() {
    return habit;
  }

  /** What it counts as in a run, and looks like. */
  public AlienKind species() {
    return this == SPAWN ? JELLY : this;
  }

  /** In world units a tick. */
  public double diveSpeed() {
    return this == HORNET ? 6.6 : this == CRAWLER ? 4.2 : 5;
  }
}
