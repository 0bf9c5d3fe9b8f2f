package tricade.play.record;

import java.time.LocalDate;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BinaryOperator;
import tricade.play.Daily;
import tricade.play.Game;
import tricade.store.Score;
import tricade.store.Scores;

/** The daily runs that have been played of one game. */
public final class DailyHistory {
  /** Of a day that was played both ways, the run without assists counts as the best. */
  private static final Comparator<Score> BETTER =
      Comparator.comparing((Score score) -> !score.board().assisted())
          .thenComparingInt(Score::points);

  private final Map<String, Score> best = new HashMap<>();
  private final Set<String> daysOnTime = new HashSet<>();

  public DailyHistory(Scores scores, Game game) {
    for (Score score : scores.of(game.id(), Daily.MODE)) {
      best.merge(score.board().pack(), score, BinaryOperator.maxBy(BETTER));
      if (!Daily.isLate(score)) {
        daysOnTime.add(score.board().pack());
      }
    }
  }

  public Optional<Score> best(LocalDate day) {
    return Optional.ofNullable(best.get(day.toString()));
  }

  public boolean playedOnTime(LocalDate day) {
    return daysOnTime.contains(day.toString());
  }

  public int streak(LocalDate today) {
    return Daily.streak(daysOnTime, today);
  }
}
