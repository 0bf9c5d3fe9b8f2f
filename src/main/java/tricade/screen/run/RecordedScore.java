package tricade.screen.run;

import org.jspecify.annotations.Nullable;
import tricade.core.Outcome;
import tricade.core.Status;
import tricade.core.Text;
import tricade.play.Daily;
import tricade.play.record.Replays;
import tricade.play.replay.Replay;
import tricade.play.run.Session;
import tricade.play.run.Standing;
import tricade.screen.Services;
import tricade.store.Score;
import tricade.store.Scores;

/**
 * A run on its scoreboard. It is recorded at once under the last name entered, so that nothing is
 * lost if the program ends before the player has typed another.
 */
final class RecordedScore {
  private final Scores scores;
  private final int bestBefore;

  /** Null for a run that is not ranked. */
  private @Nullable Score score;

  RecordedScore(Services services, Session session) {
    scores = services.scores();
    bestBefore = scores.best(session.board());
    if (session.ranked()) {
      Status status = session.world().status();
      score =
          new Score(
              session.board(),
              orNoName(scores.lastName()),
              status.score(),
              status.level(),
              session.world().outcome() == Outcome.WON,
              Daily.today().toString(),
              Replays.newName());
      scores.record(score);
      if (services.settings().keepScores) {
        services.replays().keep(score, Replay.of(session), scores.ranking(session.board()));
      }
    }
  }

  /** Why a run is not recorded. */
  static String whyNot(Session run) {
    return run.changedByConsole()
        ? "Changed from the console"
        : run.standing() == Standing.REWOUND ? "Rewound" : "Taken over from a replay";
  }

  int bestBefore() {
    return bestBefore;
  }

  boolean counts() {
    return score != null;
  }

  void rename(String typed) {
    String name = orNoName(Text.oneLine(typed));
    if (score != null && !score.name().equals(name)) {
      scores.rename(score, name);
      score = score.withName(name);
    }
  }

  private static String orNoName(String name) {
    return name.isBlank() ? Scores.NO_NAME : name;
  }
}
