package tricade.invaders.onslaught;

import tricade.core.Outcome;
import tricade.testing.Invariant;

/** What must hold after every tick of Onslaught. */
public final class OnslaughtInvariants {
  private OnslaughtInvariants() {}

  public static void check(OnslaughtWorld world) {
    Field field = world.field;
    for (Fighter fighter : field.fighters) {
      Invariant.require(Fighter.ACROSS.contains(fighter.x), "the fighter is in the field");
      Invariant.require(
          (fighter.weapon == Weapon.BOLT) == (fighter.weaponTicks == 0), "a prize has its time");
      Invariant.require(fighter.run < field.runLength(), "a full run has been paid");
    }
    Invariant.require(
        field.lives > 0 || world.outcome() == Outcome.LOST, "a run without lives is lost");
    for (Alien alien : field.aliens) {
      Invariant.require(alien.strength > 0, "what is on the field is alive");
      Invariant.require(Double.isFinite(alien.x + alien.y + alien.height), "an alien has a place");
    }
    Invariant.require(field.boss == null || field.boss.core > 0, "a boss has its core");
    Invariant.require(
        !world.flying() || field.enemyShots.isEmpty(), "nothing fires between worlds");
  }
}
