package tricade.invaders.waves;

/** How an enemy shot looks and flies. */
public enum ShotKind {
  EMBER,
  /** Starts slowly, and gathers speed. */
  ICICLE,
  /** Weaves from side to side. */
  THORN,
  /** Burns on for a moment where it lands. */
  FLAME,
  /** Flies in bursts. */
  PULSE
}
