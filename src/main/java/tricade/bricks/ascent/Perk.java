package tricade.bricks.ascent;

import static tricade.bricks.ascent.Cause.BALL_LOST;
import static tricade.bricks.ascent.Cause.BRICK_CRACKS;
import static tricade.bricks.ascent.Cause.BRICK_FALLS;
import static tricade.bricks.ascent.Cause.CAPSULE_CAUGHT;
import static tricade.bricks.ascent.Cause.CEILING_BOUNCE;
import static tricade.bricks.ascent.Cause.COMBO;
import static tricade.bricks.ascent.Cause.FIRE_PRESSED;
import static tricade.bricks.ascent.Cause.FIRST_SERVE;
import static tricade.bricks.ascent.Cause.RETURN;
import static tricade.bricks.ascent.Cause.TICK;
import static tricade.bricks.ascent.Cause.WALL_BOUNCE;
import static tricade.bricks.ascent.PerkSpec.perk;
import static tricade.bricks.ascent.PerkSpec.priced;
import static tricade.language.Messages.msg;
import static tricade.language.Messages.msgc;

import java.util.List;
import tricade.bricks.level.Capsule;
import tricade.core.Upgrade;
import tricade.language.Message;

/**
 * Every upgrade of Ascent. What one of them breaks counts towards setting off the others, which is
 * how they combine.
 */
public enum Perk implements Upgrade {
  FISSION(
      msgc("upgrade", "Fission"),
      perk(msg("Every 20th return splits a lone ball in three."))
          .every(20, RETURN, Powers::splitLoneBall)),
  WILDFIRE(
      msgc("upgrade", "Wildfire"),
      perk(msg("Every 7th brick that falls starts a fire, which spreads."))
          .every(7, BRICK_FALLS, Powers::startFire)),
  ARC(
      msgc("upgrade", "Arc"),
      perk(msg("Every 8th brick sends lightning through three more."))
          .every(8, BRICK_FALLS, Powers::chainLightning)),
  HOMING(
      msgc("upgrade", "Homing"),
      perk(msg("The ball hits harder, and curves into the last 15 bricks."))
          .on(TICK, Powers::bendTowardsTargets)
          .always(m -> m.hitsATouch++)),
  DRILL(
      msgc("upgrade", "Drill"),
      perk(msg("Every 4th return, the ball pierces bricks and hits harder."))
          .every(4, RETURN, Powers.running(Capsule.MEGA, 1.4))),
  DEMOLITION(
      msgc("upgrade", "Demolition"),
      perk(msg("Every 10th brick that falls explodes.")).every(10, BRICK_FALLS, Powers::blast)),
  BOULDER(
      msgc("upgrade", "Boulder"),
      perk(msg("A huge ball, which hits harder."))
          .always(
              m -> {
                m.ballSize *= 1.8;
                m.hitsATouch++;
              })),
  MOONLET(
      msgc("upgrade", "Moonlet"),
      perk(msg("A moon circles the ball, and breaks what it meets.")).on(TICK, Powers::swingMoon)),
  RICOCHET(
      msgc("upgrade", "Ricochet"),
      perk(msg("A bounce off a side wall throws a spark.")).on(WALL_BOUNCE, Powers::sparkInwards)),
  SKYFALL(
      msgc("upgrade", "Skyfall"),
      perk(msg("Reach the ceiling, and a meteor falls on the bricks."))
          .on(CEILING_BOUNCE, Powers::dropMeteor)),
  ESCORT(
      msgc("upgrade", "Escort"),
      perk(msg("Each life and each round begins with two balls."))
          .on(FIRST_SERVE, Powers::launchBall)),
  BOOMERANG(
      msgc("upgrade", "Boomerang"),
      perk(msg("A falling ball bends towards your paddle.")).on(TICK, Powers::bendTowardsPaddle)),
  FEATHER(
      msgc("upgrade", "Feather"),
      perk(msg("The ball floats down the last stretch to your paddle."))
          .always(m -> m.lowBallSpeed = 0.72)),
  PARRY(
      msgc("upgrade", "Parry"),
      perk(msg("Fire just as the ball lands, and it pierces. It swats shots too."))
          .on(FIRE_PRESSED, Powers::swingPaddle)),
  CANNONS(
      msgc("upgrade", "Cannons"),
      perk(msg("The paddle fires twin shots by itself.")).everySeconds(3.5, Powers::fireCannons)),
  OUTRIGGERS(
      msgc("upgrade", "Outriggers"),
      perk(msg("The paddle is longer, and faster too."))
          .always(
              m -> {
                m.paddleWidth *= 1.08;
                m.paddleSpeed *= 1.1;
              })),
  RECOIL(
      msgc("upgrade", "Recoil"),
      perk(msg("Every return sends a shot straight up.")).on(RETURN, Powers::shootUp)),
  SAFETY_NET(
      msgc("upgrade", "Safety net"),
      perk(msg("The floor is closed for 6 seconds after a new ball's serve."))
          .on(FIRST_SERVE, Powers.running(Capsule.FLOOR, 6))),
  RAMPART(
      msgc("upgrade", "Rampart"),
      perk(msg("Every 35th brick closes the floor for 3 seconds."))
          .every(35, BRICK_FALLS, Powers.running(Capsule.FLOOR, 3))),
  TRACTOR(
      msgc("upgrade", "Tractor"),
      perk(msg("Good capsules drift to your paddle.")).always(m -> m.pulled = Capsule.Mood.GOOD)),
  SENTRY(
      msgc("upgrade", "Sentry"),
      perk(msg("A homing missile leaves the paddle every 3 seconds."))
          .everySeconds(3, Powers.missiles(1))),
  SUNBEAM(
      msgc("upgrade", "Sunbeam"),
      perk(msg("Every 5th return, a ray burns all above the paddle."))
          .every(5, RETURN, Powers::shineUp)),
  SHRAPNEL(
      msgc("upgrade", "Shrapnel"),
      perk(msg("Every 6th brick shatters into three shots."))
          .every(6, BRICK_FALLS, Powers::shatter)),
  SAPPER(
      msgc("upgrade", "Sapper"),
      perk(msg("With each new ball, three bricks turn into TNT."))
          .on(FIRST_SERVE, Powers::plantExplosives)),
  RUST(
      msgc("upgrade", "Rust"),
      perk(msg("Every 5th crack in a brick rusts, and the rust creeps on."))
          .every(5, BRICK_CRACKS, Powers::startRust)),
  DOMINO(
      msgc("upgrade", "Domino"),
      perk(msg("Every 8th brick topples its neighbours along the row."))
          .every(8, BRICK_FALLS, Powers::topple)),
  JACKPOT(
      msgc("upgrade", "Jackpot"),
      perk(msg("Every 22nd brick drops a good capsule.")).every(22, BRICK_FALLS, Powers::dropGift)),
  QUAKE(
      msgc("upgrade", "Quake"),
      perk(msg("Every 12th combo shakes the lowest bricks loose."))
          .every(12, COMBO, Powers::shakeLowest)),
  SALVAGE(
      msgc("upgrade", "Salvage"),
      perk(msg("Every 600 bricks are made into a life."))
          .every(600, BRICK_FALLS, Powers::salvageLife)),
  LAST_WORD(
      msgc("upgrade", "Last word"),
      perk(msg("A ball that is lost comes back as ten missiles."))
          .on(BALL_LOST, Powers.missiles(10))),
  FLARE(
      msgc("upgrade", "Flare"),
      perk(msg("Each capsule that you catch fires a fan of nine shots."))
          .on(CAPSULE_CAUGHT, Powers::fireFan)),
  ALCHEMY(
      msgc("upgrade", "Alchemy"),
      perk(msg("Harmful capsules turn into good ones as they fall."))
          .on(TICK, Powers::purifyCapsules)),
  GLASS_CANNON(
      msgc("upgrade", "Glass cannon"),
      priced(msg("Every brick that the ball hits explodes. The paddle is shorter."))
          .always(
              m -> {
                m.explodes = true;
                m.paddleWidth *= 0.8;
              })),
  OVERCLOCK(
      msgc("upgrade", "Overclock"),
      priced(msg("Upgrades that count or wait act twice as often. The ball is faster."))
          .hasteningOthers()
          .always(m -> m.ballSpeed *= 1.12)),
  PACT(
      msgc("upgrade", "Pact"),
      priced(msg("Give up a life, unless it is your last, and choose two more upgrades."))
          .trading(1, 2)),
  SWARM(
      msgc("upgrade", "Swarm"),
      priced(msg("Another ball joins every 9 seconds. The paddle is shorter."))
          .everySeconds(9, Powers::launchBall)
          .always(m -> m.paddleWidth *= 0.85));

  public static final List<Perk> ALL = List.of(values());

  private final Message label;

  @SuppressWarnings("ImmutableEnumChecker") // Nothing changes a spec once it is declared.
  final PerkSpec spec;

  Perk(Message label, PerkSpec spec) {
    this.label = label;
    this.spec = spec;
  }

  @Override
  public Message label() {
    return label;
  }

  @Override
  public String effect() {
    return spec.text.shown();
  }

  @Override
  public boolean hasPrice() {
    return spec.priced;
  }
}
