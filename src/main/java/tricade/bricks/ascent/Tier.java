package tricade.bricks.ascent;

import java.util.List;
import tricade.bricks.level.Modifiers;
import tricade.core.Choice;

/** How hard an Ascent is. Each tier has the handicaps of all those before it. */
public enum Tier {
  FIRST("The climb as it is"),
  FAST("The ball is a tenth faster"),
  FRAIL("One life fewer"),
  STUBBORN("Bosses take half as many hits again"),
  NARROW("The paddle is shorter"),
  SCANT("Only two upgrades are on offer");

  public static final List<Tier> ALL = List.of(values());

  private final String handicap;

  Tier(String handicap) {
    this.handicap = handicap;
  }

  /** What it adds to the tier before it. */
  public String handicap() {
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
