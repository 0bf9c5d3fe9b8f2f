package tricade.invaders;

import tricade.testing.Invariant;

/** What must hold after every tick of Invaders. */
public final class InvadersInvariants {
  private InvadersInvariants() {}

  public static void check(InvadersWorld world) {
    Invariant.require(world.shots.size() <= world.mode.shots, "no more shots than the mode allows");
    Invariant.require(
        world.lives >= 0 && world.lives <= world.mode.lives, "no life is ever gained");
    Invariant.require(
        world.level >= world.mode.firstArmedLevel || world.enemyShots.isEmpty(),
        "nobody shoots early");
    Invariant.require(
        world.ship.x > Playfield.LEFT && world.ship.x < Playfield.RIGHT,
        "the ship is inside the edges");
    Invariant.require(
        !world.formation.living.isEmpty()
            && Math.min(world.formation.roomTowards(1), world.formation.roomTowards(-1)) > -1e-6,
        "the formation is inside the edges");
  }
}
