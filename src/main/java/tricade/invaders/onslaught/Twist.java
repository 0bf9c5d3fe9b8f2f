package tricade.invaders.onslaught;

import static tricade.language.Messages.msg;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import tricade.content.RunContent;
import tricade.core.Ids;
import tricade.invaders.waves.Wave;
import tricade.language.Message;

/** What makes one daily run unlike another. */
@SuppressWarnings("ImmutableEnumChecker") // The modifiers are set once, here.
public enum Twist {
  NONE(Message.verbatim(""), m -> {}),
  DIVE_BOMBERS(
      msg("They dive twice as often; divers pay four times"),
      m -> {
        m.diveRate = 2;
        m.diverFactor = 4;
      }),
  SHORT_RUNS(
      msg("Three of a species win a weapon, but they fire more"),
      m -> {
        m.runLength = 3;
        m.fireRate = 1.5;
      }),
  ARMOUR(msg("Every alien takes one more hit"), m -> m.extraStrength = 1),
  CLOSE_UP(msg("Every wave is a chase"), m -> m.angle = Optional.of(Wave.Angle.CHASE));

  public static final List<Twist> DAILY = List.of(DIVE_BOMBERS, SHORT_RUNS, ARMOUR, CLOSE_UP);

  /** All that a twist can change, at the values of a run without one. */
  static final class Modifiers {
    int diveRate = 1;
    int diverFactor = 2;
    int runLength = 6;
    double fireRate = 1;
    int extraStrength;

    /** The camera's, in every wave but a boss's. */
    Optional<Wave.Angle> angle = Optional.empty();
  }

  final Modifiers modifiers = new Modifiers();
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
