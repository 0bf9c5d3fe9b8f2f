package tricade.invaders.onslaught;

import java.util.List;

/** What makes one daily run unlike another. */
public enum Twist {
  NONE(""),
  DIVE_BOMBERS("They dive twice as often; divers pay four times"),
  SHORT_RUNS("Three of a species win a weapon, but they fire more"),
  ARMOUR("Every alien takes one more hit"),
  CLOSE_UP("Every wave is a chase");

  static final List<Twist> DAILY = List.of(DIVE_BOMBERS, SHORT_RUNS, ARMOUR, CLOSE_UP);

  private final String rule;

  Twist(String rule) {
    this.rule = rule;
  }

  public String rule() {
    return rule;
  }
}
