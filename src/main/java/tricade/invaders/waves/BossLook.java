package tricade.invaders.waves;

/**
 * The bodies that a boss can have. Each has its plan, its number of pieces and its shot. Files rely
 * on these.
 */
public enum BossLook {
  GLACIER(Plan.ROW, 4, ShotKind.EMBER),
  SCARAB(Plan.ROW, 4, ShotKind.EMBER),
  DRAKE(Plan.ROW, 4, ShotKind.EMBER),
  OVERMIND(Plan.ROW, 4, ShotKind.EMBER),
  RIMEGUARD(Plan.RING, 6, ShotKind.ICICLE),
  SANDWYRM(Plan.SERPENT, 8, ShotKind.THORN),
  HYDRA(Plan.HEADS, 3, ShotKind.FLAME),
  ARCHITECT(Plan.MIRRORS, 3, ShotKind.PULSE);

  public static final int MOST_PIECES = 8;

  /** How its pieces stand, and how it is beaten. */
  public enum Plan {
    ROW("Shoot its pieces off, then the core"),
    RING("Fire through the gaps between its shields"),
    SERPENT("Only its glowing tail can be hurt"),
    HEADS("Hit a head while its jaws are open"),
    MIRRORS("Shoot its shells back; the mirrors return your fire");

    private final String advice;

    Plan(String advice) {
      this.advice = advice;
    }

    public String advice() {
      return advice;
    }
  }

  public final Plan plan;
  public final int pieces;
  public final ShotKind shot;

  BossLook(Plan plan, int pieces, ShotKind shot) {
    this.plan = plan;
    this.pieces = pieces;
    this.shot = shot;
  }
}
