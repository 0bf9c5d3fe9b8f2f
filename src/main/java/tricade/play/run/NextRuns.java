package tricade.play.run;

import java.util.Optional;
import tricade.core.Outcome;
import tricade.core.World;
import tricade.play.ModeInfo;
import tricade.play.Setup;

/** The runs that take up another part of the way through it. */
public final class NextRuns {
  private NextRuns() {}

  /**
   * What a lost run offers: its last checkpoint, with the score at zero. It keeps the seed, which
   * may have chosen the levels.
   */
  public static Optional<Setup> continueOf(Session run) {
    Setup setup = run.setup();
    int level = run.world().status().level();
    int checkpoint = run.world().checkpoint();
    boolean gotSomewhere =
        level != afresh(setup).level() || (checkpoint > 0 && checkpoint != World.AT_BOSS);
    return mayTakeUp(run) && run.world().outcome() == Outcome.LOST && gotSomewhere
        ? Optional.of(setup.fromCheckpoint(level, checkpoint).bringing(run.world().upgrades()))
        : Optional.empty();
  }

  /**
   * The level in play from its start, as practice; or the boss again, if that is what is practised.
   */
  public static Optional<Setup> retryOf(Session run) {
    return mayTakeUp(run)
        ? Optional.of(
            startsAtBoss(run.setup()) && run.world().status().level() == run.setup().level()
                ? run.setup()
                : run.setup()
                    .asPractice()
                    .fromLevel(run.world().firstLevelOfMedal())
                    .bringing(run.world().upgrades()))
        : Optional.empty();
  }

  /** The same run from its first level, which for practice is the one that was picked. */
  public static Setup afresh(Setup setup) {
    return startsAtBoss(setup) ? setup : setup.fromLevel(setup.practice() ? setup.level() : 1);
  }

  /** What follows a run that the console has changed stays marked. */
  public static Session start(Session earlier, Setup setup) {
    Session next = new Session(earlier.game(), setup);
    if (earlier.standing() == Standing.CHANGED_BY_CONSOLE) {
      next.markChangedByConsole();
    }
    return next;
  }

  private static boolean startsAtBoss(Setup setup) {
    return setup.checkpoint() == World.AT_BOSS;
  }

  private static boolean mayTakeUp(Session run) {
    return run.standing() != Standing.TAKEN_OVER
        && run.rival().isEmpty()
        && run.modeInfo().allows(ModeInfo.Feature.CONTINUES);
  }
}
