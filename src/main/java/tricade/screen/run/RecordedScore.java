package tricade.screen.run;

import java.time.LocalDate;
import java.time.ZoneId;
import org.jspecify.annotations.Nullable;
import tricade.core.Outcome;
import tricade.core.Status;
import tricade.core.Text;
import tricade.play.Session;
import tricade.store.Score;
import tricade.store.Scores;

/**
 * A run on its scoreboard. It is recorded at once under the last name entered, so that nothing is
 * lost if the program ends before the player has typed another.
 */
final class RecordedScore {
  private final Scores scores;
  private final int bestBefore;

  /** Null for a run that the console has changed, which is not recorded. */
  private @Nullable Score score;

  RecordedScore(Scores scores, Session session) {
    this.scores = scores;
    bestBefore = scores.best(session.board());
    if (!session.changedByConsole()) {
      Status status = session.world().status();
      score =
          new Score(
              session.board(),
              orNoName(scores.lastName()),
              status.score(),
              status.level(),
              session.world().outcome() == Outcome.WON,
              LocalDate.now(ZoneId.systemDefault()).toString());
      scores.record(score);
    }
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
