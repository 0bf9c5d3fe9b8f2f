package tricade.invaders.waves;

import static tricade.language.Messages.msg;
import static tricade.language.Messages.msgc;

import tricade.language.Labelled;
import tricade.language.Message;

/**
 * The bodies that a boss can have. Each has its plan, its number of pieces and its shot. Files rely
 * on these.
 */
public enum BossLook implements Labelled {
  GLACIER(msgc("boss", "Glacier"), Plan.ROW, 4, ShotKind.EMBER),
  SCARAB(msgc("boss", "Scarab"), Plan.ROW, 4, ShotKind.EMBER),
  DRAKE(msgc("boss", "Drake"), Plan.ROW, 4, ShotKind.EMBER),
  OVERMIND(msgc("boss", "Overmind"), Plan.ROW, 4, ShotKind.EMBER),
  RIMEGUARD(msgc("boss", "Rimeguard"), Plan.RING, 6, ShotKind.ICICLE),
  SANDWYRM(msgc("boss", "Sandwyrm"), Plan.SERPENT, 8, ShotKind.THORN),
  HYDRA(msgc("boss", "Hydra"), Plan.HEADS, 3, ShotKind.FLAME),
  ARCHITECT(msgc("boss", "Architect"), Plan.MIRRORS, 3, ShotKind.PULSE);

  public static final int MOST_PIECES = 8;

  /** How its pieces stand, and how it is beaten. */
  public enum Plan {
    ROW(msg("Shoot its pieces off, then the core")),
    RING(msg("Fire through the gaps between its shields")),
    SERPENT(msg("Only its glowing tail can be hurt")),
    HEADS(msg("Hit a head while its jaws are open")),
    MIRRORS(msg("Shoot its shells back; the mirrors return your fire"));

    private final Message advice;

    Plan(Message advice) {
      this.advice = advice;
    }

    public Message advice() {
      return advice;
    }
  }

  private final Message label;
  public final Plan plan;
  public final int pieces;
  public final ShotKind shot;

  BossLook(Message label, Plan plan, int pieces, ShotKind shot) {
    this.label = label;
    this.plan = plan;
    this.pieces = pieces;
    this.shot = shot;
  }

  @Override
  public Message label() {
    return label;
  }
}
