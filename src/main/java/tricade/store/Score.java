package tricade.store;

import static java.util.Objects.requireNonNull;

import tricade.core.Text;

/**
 * One finished run.
 *
 * @param date the day it ended, as 2026-12-31
 */
public record Score(Board board, String name, int points, int level, boolean won, String date) {
  public Score {
    requireNonNull(board);
    name = Text.oneLine(name);
    date = Text.oneLine(date);
  }

  public Score withName(String newName) {
    return new Score(board, newName, points, level, won, date);
  }
}
