package tricade.screen.run;

import static tricade.language.Messages.tr;

import org.jspecify.annotations.Nullable;
import tricade.play.run.Session;
import tricade.store.Score;
import tricade.store.Scores;

/** A finished run's entry on its scoreboard, if it has earned one. */
final class RecordedScore implements RunResult {
  private final Scores scores;
  private final boolean won;
  private final int bestBefore;

  /** Null for a run that is not ranked. */
  private @Nullable Score score;

  RecordedScore(Scores scores, boolean won, int bestBefore, @Nullable Score score) {
    this.scores = scores;
    this.won = won;
    this.bestBefore = bestBefore;
    this.score = score;
  }

  /** Why a run is not recorded. */
  static String whyNot(Session run) {
    return switch (run.standing()) {
      case RANKED, ASSISTED ->
          run.rival().isPresent()
              ? tr("A race has no place on the boards.")
              : tr("A duel has no place on the boards.");
      case REWOUND -> tr("Rewound: only the score before that counts.");
      case TAKEN_OVER -> tr("Taken over from a replay, so not recorded.");
      case CHANGED_BY_CONSOLE -> tr("Changed from the console, so not recorded.");
    };
  }

  boolean counts() {
    return score != null;
  }

  /** From 1; or 0 if the run does not count. */
  int place() {
    return score == null ? 0 : scores.latest(score.board()).map(Scores.Ranked::rank).orElse(0);
  }

  @Override
  public boolean won() {
    return won;
  }

  @Override
  public int bestBefore() {
    return bestBefore;
  }

  @Override
  public boolean takesName() {
    return counts();
  }

  @Override
  public String name() {
    return score == null ? "" : score.name();
  }

  @Override
  public void rename(String name) {
    if (score != null && !score.name().equals(name)) {
      scores.rename(score, name);
      score = score.withName(name);
    }
  }
}
