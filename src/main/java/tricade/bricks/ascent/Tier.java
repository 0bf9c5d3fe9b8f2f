package tricade.bricks.ascent;

import static tricade.language.Messages.msg;

import java.util.List;
import tricade.bricks.level.Modifiers;
import tricade.core.Choice;
import tricade.language.Message;

/** How hard an Ascent is. Each tier has the handicaps of all those before it. */
public enum Tier {
  FIRST(msg("The climb as it is")),
  FAST(msg("The ball is a tenth faster")),
  FRAIL(msg("One life fewer")),
  STUBBORN(msg("Bosses take half as many hits again")),
  NARROW(msg("The paddle is shorter")),
  SCANT(msg("Only two upgrades are on offer"));

  public static final List<Tier> ALL = List.of(values());

  private final Message handicap;

  Tier(Message handicap) {
    this.handicap = handicap;
  }

  /** What it adds to the tier before it. */
  public Message handicap() {
    return handicap;
  }

  /** From 1. */
  public int number() {
    return ALL.indexOf(this) + 1;
  }

  /** Beyond the campaign's three. */
  int extraLives() {
    return has(FRAIL) ? 0 : 1;
  }

  int bossHits(int usual) {
    return has(STUBBORN) ? usual * 3 / 2 : usual;
  }

  int offers() {
    return has(SCANT) ? 2 : Choice.OFFERED;
  }

  void modify(Modifiers modifiers) {
    modifiers.ballSpeed *= has(FAST) ? 1.1 : 1;
    modifiers.paddleWidth *= has(NARROW) ? 0.85 : 1;
  }

  private boolean has(Tier other) {
    return compareTo(other) >= 0;
  }
}
