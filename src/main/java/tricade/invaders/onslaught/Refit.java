package tricade.invaders.onslaught;

import java.util.List;
import tricade.core.Upgrade;

/** What a fighter can be given for good after a world. */
public enum Refit implements Upgrade {
  TWIN_BOLTS("Two plain bolts fly side by side"),
  PIERCING("A bolt flies on through what it kills"),
  DRONE("A drone flies beside you, and fires as you do"),
  SHIELD("Takes one hit in every world"),
  FLAK("Your bolts shoot down the shots that they meet"),
  CAPACITOR("Kills charge the nova twice as fast"),
  LONG_FUSE("The weapons that you win last twice as long");

  public static final List<Refit> ALL = List.of(values());

  private final String effect;

  Refit(String effect) {
    this.effect = effect;
  }

  @Override
  public String effect() {
    return effect;
  }
}
