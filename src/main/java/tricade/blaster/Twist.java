package tricade.blaster;

import java.util.List;

/** What makes one daily run unlike another. */
public enum Twist {
  NONE(""),
  RUSH("Shots fly a fifth faster; kills count double"),
  FULL_POWER("Weapons are always at full power; no bombs"),
  BOMB_RUN("Nine bombs, but weapons stop at level 2"),
  REVENGE("Each whole formation fires a parting shot");

  static final List<Twist> DAILY = List.of(RUSH, FULL_POWER, BOMB_RUN, REVENGE);

  private final String rule;

  Twist(String rule) {
    this.rule = rule;
  }

  public String rule() {
    return rule;
  }
}
