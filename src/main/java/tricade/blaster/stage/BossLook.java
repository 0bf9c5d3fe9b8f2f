package tricade.blaster.stage;

import static tricade.language.Messages.msgc;

import tricade.language.Labelled;
import tricade.language.Message;

/**
 * The bodies that a boss can have: half its width and height, and how far below its centre its fire
 * leaves. Files rely on these.
 */
public enum BossLook implements Labelled {
  BOULDER(msgc("boss", "Boulder"), 88, 72, 0),
  BATTLESHIP(msgc("boss", "Battleship"), 52, 128, 0),
  TRAIN(msgc("boss", "Train"), 36, 196, 0),
  WORM(msgc("boss", "Worm"), 72, 72, 0),
  GATE(msgc("boss", "Gate"), 232, 50, 20),
  EXCAVATOR(msgc("boss", "Excavator"), 124, 66, 64),
  LEVIATHAN(msgc("boss", "Leviathan"), 120, 66, 60),
  MATRIARCH(msgc("boss", "Matriarch"), 78, 54, 48),
  DREADNOUGHT(msgc("boss", "Dreadnought"), 112, 54, 68),
  SOVEREIGN(msgc("boss", "Sovereign"), 150, 76, 70),
  QUARRYMAN(msgc("boss", "Quarryman"), 144, 76, 60),
  AUGER(msgc("boss", "Auger"), 76, 88, 80),
  NAUTILUS(msgc("boss", "Nautilus"), 128, 88, 70),
  KRAKEN(msgc("boss", "Kraken"), 140, 92, 50),
  STORMCROW(msgc("boss", "Stormcrow"), 190, 66, 60),
  TALON(msgc("boss", "Talon"), 76, 78, 70),
  CHRYSALIS(msgc("boss", "Chrysalis"), 76, 96, 70),
  EMPRESS(msgc("boss", "Empress"), 170, 92, 70),
  CITADEL(msgc("boss", "Citadel"), 450, 150, 90),
  HEART(msgc("boss", "Heart"), 400, 152, 70);

  private final Message label;
  public final int halfWidth;
  public final int halfHeight;
  public final int muzzle;

  BossLook(Message label, int halfWidth, int halfHeight, int muzzle) {
    this.label = label;
    this.halfWidth = halfWidth;
    this.halfHeight = halfHeight;
    this.muzzle = muzzle;
  }

  @Override
  public Message label() {
    return label;
  }
}
