package tricade.store;

import static java.util.Objects.requireNonNull;

import java.util.Objects;
import tricade.core.Text;

/**
 * One finished run.
 *
 * @param date the day it ended, as 2026-12-31
 * @param replay what its replay is kept under, for as long as it is among the best; empty if it
 *     never had one
 * @param late whether it is the daily run of a day that was over when it began
 */
public record Score(
    Board board,
    String name,
    int points,
    int level,
    boolean won,
    String date,
    String replay,
    boolean late) {
  public Score {
    requireNonNull(board);
    name = Text.oneLine(name);
    date = Text.oneLine(date);
    replay = Objects.requireNonNullElse(replay, "");
  }

  public Score(Board board, String name, int points, int level, boolean won, String date) {
    this(board, name, points, level, won, date, "", false);
  }

  public Score withName(String newName) {
    return new Score(board, newName, points, level, won, date, replay, late);
  }
}
