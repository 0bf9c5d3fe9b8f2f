package tricade.play.replay;

import java.util.Base64;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import tricade.core.BadInput;
import tricade.core.Outcome;
import tricade.core.World;
import tricade.play.Game;
import tricade.play.run.Rival;
import tricade.play.run.Session;
import tricade.play.run.Standing;

/**
 * A run against a replay: from the same start, with the rival kept at the same tick, and won on
 * points.
 */
public final class Race {
  /** How a race has ended for the player. */
  public enum Verdict {
    WON,
    LOST,
    TIED
  }

  /** What a racer has scored, and in a contest what the other side has. */
  public record Points(int own, OptionalInt conceded) {
    private static Points of(World world) {
      return new Points(world.status().score(), world.concededPoints());
    }

    private int margin() {
      return own - conceded.orElse(0);
    }
  }

  private final Session run;
  private final ReplayPlayer ghost;
  private final String rivalName;
  private final Points finish;
  private final int finishTick;
  private final boolean rivalCleared;
  private final int firstTick;

  private Race(Session run, Rival rival) {
    this.run = run;
    rivalName = rival.name();
    ghost = new ReplayPlayer(List.of(run.game()), replayOf(rival));
    firstTick = ghost.session().world().status().tick();
    ghost.seek(ghost.length());
    finish = Points.of(ghost.session().world());
    finishTick = ghost.session().world().status().tick();
    rivalCleared = ghost.session().world().outcome() == Outcome.WON;
    ghost.seek(wantedPosition());
  }

  /** The run that races a replay. Throws a {@link BadReplay} if the replay cannot be played. */
  public static Session start(Game game, Replay replay) {
    Session start = new ReplayPlayer(List.of(game), replay).session();
    return Session.race(
        game,
        start.setup(),
        start.world().snapshot(),
        new Rival(replay.credit().player(), Base64.getEncoder().encodeToString(replay.bytes())));
  }

  /** The same race from its start. */
  public static Session again(Session race) {
    return start(race.game(), replayOf(race.rival().orElseThrow()));
  }

  /** The race that a run is, if it is one. Throws a {@link BadReplay} if its rival is damaged. */
  public static Optional<Race> of(Session run) {
    return run.rival().map(rival -> new Race(run, rival));
  }

  /**
   * Brings the rival up to the player's tick. Past a damaged part, the rival waits at its finish.
   */
  public void follow() {
    try {
      while (ghost.position() < wantedPosition()) {
        ghost.tick();
      }
    } catch (BadReplay damaged) {
      ghost.seek(ghost.length());
    }
  }

  /** The rival's world, for reading only; none once the rival has finished. */
  public Optional<World> ghost() {
    return rivalFinished() ? Optional.empty() : Optional.of(ghost.session().world());
  }

  public boolean rivalFinished() {
    return ghost.position() == ghost.length();
  }

  /** Empty if the replay names nobody. */
  public String rivalName() {
    return rivalName;
  }

  /** The player's points over the rival's at this moment; below zero if behind. */
  public int lead() {
    return points().margin() - ghost().map(Points::of).orElse(finish).margin();
  }

  public Standing rivalStanding() {
    return ghost.replay().standing();
  }

  /** The player's, so far. */
  public Points points() {
    return Points.of(run.world());
  }

  /** The rival's, at the end. */
  public Points finish() {
    return finish;
  }

  /**
   * By the final scores. Of two equal ones, a run that was won beats one that was not, and then the
   * quicker win.
   */
  public Verdict verdict() {
    int ahead = points().margin() - finish.margin();
    boolean cleared = run.world().outcome() == Outcome.WON;
    int order =
        ahead != 0
            ? ahead
            : cleared && rivalCleared
                ? Integer.compare(finishTick, run.world().status().tick())
                : Boolean.compare(cleared, rivalCleared);
    return order > 0 ? Verdict.WON : order < 0 ? Verdict.LOST : Verdict.TIED;
  }

  /** Whether the points were equal, and something else has decided. */
  public boolean wasClose() {
    return points().margin() == finish.margin() && verdict() != Verdict.TIED;
  }

  /** The player's run as a replay to send back. */
  public Replay answer() {
    return Replay.of(run)
        .credited(new Replay.Credit("", Optional.of(new Replay.Raced(rivalName, finish.own()))));
  }

  private int wantedPosition() {
    return Math.min(ghost.length(), run.world().status().tick() - firstTick);
  }

  private static Replay replayOf(Rival rival) {
    try {
      return Replay.parse(Base64.getDecoder().decode(rival.replay()));
    } catch (IllegalArgumentException notBase64) {
      throw BadReplay.damaged(new BadInput("rival"));
    }
  }
}
