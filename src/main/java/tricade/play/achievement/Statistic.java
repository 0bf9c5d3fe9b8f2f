package tricade.play.achievement;

import static tricade.language.Messages.msg;

import java.util.List;
import tricade.core.Event;
import tricade.language.Labelled;
import tricade.language.Message;

/** Something that is counted over all of a game's runs. The id is its name in the player's file. */
public record Statistic(String id, Message label, Cue cue) implements Labelled {
  static final Statistic RUNS =
      new Statistic("runs", msg("Runs finished"), Cue.inAnyLevel(RunEvent.WON, RunEvent.LOST));
  static final Statistic WINS =
      new Statistic("wins", msg("Runs won"), Cue.inAnyLevel(RunEvent.WON));

  /** Those that every game has. */
  static final List<Statistic> SHARED =
      List.of(
          RUNS,
          WINS,
          new Statistic(
              "lives_lost", msg("Lives lost"), moment -> moment.event().kind().costsLife()));

  public static Statistic of(String id, Message label, Event.Kind... kinds) {
    return new Statistic(id, label, Cue.inAnyLevel(kinds));
  }
}
