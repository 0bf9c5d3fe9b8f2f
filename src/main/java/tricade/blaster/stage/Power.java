package tricade.blaster.stage;

import static tricade.language.Messages.msg;
import static tricade.language.Messages.msgc;

import java.util.List;
import tricade.language.Labelled;
import tricade.language.Message;

/** Everything that can be picked up. */
public enum Power implements Labelled {
  HEALTH(msgc("pick-up", "Health"), msg("2 more lives")),
  INVINCIBILITY(msgc("pick-up", "Invincibility"), msg("10 s unharmed; a touch kills")),
  SPEED(msgc("pick-up", "Speed"), msg("10 s of speed and double fire")),
  SPREAD(msgc("weapon", "Spread"), msg("A fan that widens")),
  LANCE(msgc("weapon", "Lance"), msg("Narrow and strong; passes through")),
  SEEKER(msgc("weapon", "Seeker"), msg("Weaker, but finds its own target")),
  BOMB(msgc("pick-up", "Bomb"), msg("Clears all shots and hurts every enemy")),

  GEM(msgc("pick-up", "Gem"), msg("50 points; ground targets hold them")),
  SECRET(msgc("pick-up", "Secret"), msg("One lies hidden in each stage, and is worth a ship"));

  public static final List<Power> ALL = List.of(values());
  public static final List<Power> OF_MISSIONS = List.of(HEALTH, INVINCIBILITY, SPEED);
  public static final List<Power> WEAPONS = List.of(SPREAD, LANCE, SEEKER);

  private final Message label;
  private final Message effect;

  Power(Message label, Message effect) {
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

  public boolean timed() {
    return this == INVINCIBILITY || this == SPEED;
  }
}
