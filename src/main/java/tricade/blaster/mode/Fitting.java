package tricade.blaster.mode;

import java.util.List;
import tricade.core.Upgrade;

/** What can be bolted on a ship between stages. */
public enum Fitting implements Upgrade {
  WINGMEN("Two drones fly beside you, and fire as you do"),
  MISSILES("Pairs of missiles find their own targets"),
  REAR_GUN("A gun that covers your back"),
  SIDE_GUNS("Two guns that fire out to the sides"),
  SHIELD("Takes one hit in every stage"),
  ORBITER("A pod circles you, and swallows shots"),
  MAGNET("Draws every pick-up to you; gems pay double"),
  BOMB_BAY("One more bomb with every stage and every ship"),
  OVERDRIVE("Grazing a shot speeds up your fire for a while");

  public static final List<Fitting> ALL = List.of(values());

  private final String effect;

  Fitting(String effect) {
    this.effect = effect;
  }

  @Override
  public String effect() {
    return effect;
  }
}
