package tricade.invaders.waves;

import static tricade.language.Messages.msgc;

import tricade.content.shooter.Volley;
import tricade.language.Labelled;
import tricade.language.Message;

/**
 * What attacks are built from. Speeds are in world units a second. A slant is how far a shot goes
 * to the right while it falls 100.
 */
public sealed interface AttackPattern {
  /** Where a pattern comes from: the core, or each piece that is left. */
  enum Origin implements Labelled {
    CORE(msgc("source of shots", "Core")),
    PARTS(msgc("source of shots", "Parts"));

    private final Message label;

    Origin(Message label) {
      this.label = label;
    }

    @Override
    public Message label() {
      return label;
    }
  }

  /** Where a volley points: where a ship was at the signal, where one is now, or straight down. */
  enum Aim implements Labelled {
    MARK(msgc("aim", "Mark")),
    SHIP(msgc("aim", "Ship")),
    DOWN(msgc("aim", "Down"));

    private final Message label;

    Aim(Message label) {
      this.label = label;
    }

    @Override
    public Message label() {
      return label;
    }
  }

  /**
   * How far a volley's middle is off its aim, as a slant.
   *
   * @param swing how far it swings to either side, beginning on the right
   * @param rate how fast it swings, in radians a second
   */
  record Slant(double slant, double swing, double rate) {
    public double after(double seconds) {
      return slant + swing * StrictMath.cos(rate * seconds);
    }
  }

  /** A fan of shots; the volley's fan is a slant. */
  record Shoot(Origin from, Aim aim, Volley volley, Slant slant, double speed)
      implements AttackPattern {}

  /**
   * A row of shots across the field, {@code gap} apart. The first is {@code x} from the left edge,
   * and each row is shifted against the last.
   */
  record Rain(int x, int gap, int shift, double speed) implements AttackPattern {}

  /**
   * One diver, {@code x} to the right of the core; each further one is shifted against the last.
   */
  record Summon(AlienKind kind, int x, int shift) implements AttackPattern {}

  /** So many beams side by side, which burn all that is below them. */
  record Beam(Origin from, int count, int gap) implements AttackPattern {}
}
