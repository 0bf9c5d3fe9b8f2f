package tricade.invaders.onslaught;

import java.util.List;

/** The four bosses: the hits that a piece and the core take, and their attacks in turn. */
@SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
public enum BossKind {
  GLACIER(16, 40, "Drops rows of icicles.", Attack.FAN, Attack.RAIN),
  SCARAB(20, 50, "Sends hornets, and sweeps with fire.", Attack.SUMMON, Attack.SWEEP, Attack.FAN),
  DRAKE(24, 60, "Breathes fire at you.", Attack.STREAM, Attack.RAIN, Attack.SUMMON, Attack.SWEEP),
  OVERMIND(
      28,
      80,
      "Burns from every piece.",
      Attack.BEAMS,
      Attack.STREAM,
      Attack.FAN,
      Attack.BEAMS,
      Attack.SUMMON,
      Attack.RAIN);

  /** What a boss does after its signal, and for how many ticks. */
  public enum Attack {
    FAN(70),
    RAIN(90),
    SWEEP(130),
    STREAM(80),
    SUMMON(40),
    BEAMS(50);

    final int ticks;

    Attack(int ticks) {
      this.ticks = ticks;
    }
  }

  final int pieceStrength;
  final int coreStrength;
  final List<Attack> attacks;
  private final String habit;

  BossKind(int pieceStrength, int coreStrength, String habit, Attack... attacks) {
    this.pieceStrength = pieceStrength;
    this.coreStrength = coreStrength;
    this.habit = habit;
    this.attacks = List.of(attacks);
  }

  public String habit() {
    return habit;
  }
}
