package tricade.blaster.stage;

/**
 * The bodies that a boss can have: half its width and height, and how far below its centre its fire
 * leaves. Files rely on these.
 */
public enum BossLook {
  BOULDER(88, 72, 0),
  BATTLESHIP(52, 128, 0),
  TRAIN(36, 196, 0),
  WORM(72, 72, 0),
  GATE(232, 50, 20),
  EXCAVATOR(124, 66, 64),
  LEVIATHAN(120, 66, 60),
  MATRIARCH(78, 54, 48),
  DREADNOUGHT(112, 54, 68),
  SOVEREIGN(150, 76, 70),
  QUARRYMAN(144, 76, 60),
  AUGER(76, 88, 80),
  NAUTILUS(128, 88, 70),
  KRAKEN(140, 92, 50),
  STORMCROW(190, 66, 60),
  TALON(76, 78, 70),
  CHRYSALIS(76, 96, 70),
  EMPRESS(170, 92, 70),
  CITADEL(450, 150, 90),
  HEART(400, 152, 70);

  public final int halfWidth;
  public final int halfHeight;
  public final int muzzle;

  BossLook(int halfWidth, int halfHeight, int muzzle) {
    this.halfWidth = halfWidth;
    this.halfHeight = halfHeight;
    this.muzzle = muzzle;
  }
}
