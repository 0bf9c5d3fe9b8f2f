package tricade.screen.run;

import org.jspecify.annotations.Nullable;
import tricade.core.Text;
import tricade.play.run.Session;
import tricade.store.Score;
import tricade.store.Scores;

/** A finished run's entry on its scoreboard, to which the player may still put a name. */
public final class RecordedScore {
  private final Scores scores;
  private final int bestBefore;

  /** Null for a run that is not ranked. */
  private @Nullable Score score;

  RecordedScore(Scores scores, int bestBefore, @Nullable Score score) {
    this.scores = scores;
    this.bestBefore = bestBefore;
    this.score = score;
  }

  /** Why a run is not recorded. */
  static String whyNot(Session run) {
    return switch (run.standing()) {
      case RANKED, ASSISTED -> "It is a contest";
      case REWOUND -> "Rewound";
      case TAKEN_OVER -> "Taken over from a replay";
      case CHANGED_BY_CONSOLE -> "Changed from the console";
    };
  }

  int bestBefore() {
    return bestBefore;
  }

  boolean counts() {
    return score != null;
  }

  /** From 1; or 0 if the run does not count. */
  int place() {
    return score == null ? 0 : scores.latest(score.board()).map(Scores.Ranked::rank).orElse(0);
  }

  /** The name that was last entered, or none. */
  String suggestedName() {
    return score == null ? "" : scores.lastName(score.board().players());
  }

  void rename(String typed) {
    String name = orNoName(Text.oneLine(typed));
    if (score != null && !score.name().equals(name)) {
      scores.rename(score, name);
      score = score.withName(name);
    }
  }

  static String orNoName(String name) {
    return name.isBlank() ? Scores.NO_NAME : name;
  }
}
