package tricade.blaster.mode;

import static tricade.language.Messages.msg;

import java.util.List;
import java.util.function.Consumer;
import tricade.blaster.stage.AttackPattern;
import tricade.blaster.stage.BulletKind;
import tricade.blaster.stage.Direction;
import tricade.blaster.stage.Shot;
import tricade.content.RunContent;
import tricade.content.shooter.Volley;
import tricade.core.Ids;
import tricade.language.Message;

/** What makes one daily run unlike another. */
@SuppressWarnings("ImmutableEnumChecker") // The modifiers are set once, here.
public enum Twist {
  NONE(Message.verbatim(""), m -> {}),
  RUSH(
      msg("Shots fly a fifth faster; kills count double"),
      m -> {
        m.pace = 1.2;
        m.killFactor = 2;
      }),
  FULL_POWER(
      msg("Weapons are always at full power; no bombs"),
      m -> {
        m.lowestWeaponLevel = Integer.MAX_VALUE;
        m.mostBombs = 0;
      }),
  BOMB_RUN(
      msg("Nine bombs, but weapons stop at level 2"),
      m -> {
        m.firstBombs = ModeRules.MOST_BOMBS;
        m.bombsOutlastShip = true;
        m.highestWeaponLevel = 2;
      }),
  REVENGE(
      msg("Each whole formation fires a parting shot"),
      m ->
          m.partingShots =
              List.of(
                  new AttackPattern.Shoot(
                      Shot.straight(BulletKind.SHELL, 200),
                      new Volley(5, 0, 18),
                      Direction.AT_SHIP,
                      AttackPattern.Origin.CENTRE)));

  public static final List<Twist> DAILY = List.of(RUSH, FULL_POWER, BOMB_RUN, REVENGE);

  /** All that a twist can change, at the values of a run without one. */
  public static final class Modifiers {
    public double pace = 1;
    public int killFactor = 1;
    public int lowestWeaponLevel = 1;
    public int highestWeaponLevel = Integer.MAX_VALUE;
    public int firstBombs;
    public int mostBombs = ModeRules.MOST_BOMBS;
    public boolean bombsOutlastShip;

    /** What the last of a formation fires as it dies. */
    public List<AttackPattern> partingShots = List.of();
  }

  public final Modifiers modifiers = new Modifiers();
  private final Message rule;

  Twist(Message rule, Consumer<Modifiers> change) {
    this.rule = rule;
    change.accept(modifiers);
  }

  public static Twist of(RunContent content) {
    return content.twist().isEmpty() ? NONE : Ids.parse(content.twist(), "twist", DAILY);
  }

  public Message rule() {
    return rule;
  }
}
