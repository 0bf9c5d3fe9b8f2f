package tricade.play;

import java.time.LocalDate;
import java.time.ZoneId;
import java.time.format.DateTimeParseException;
import java.util.Set;
import java.util.stream.Stream;
import tricade.core.BadInput;
import tricade.core.Difficulty;
import tricade.core.Rng;
import tricade.store.Score;

/** The daily run: the same for everyone on one date, since its seed follows from the date. */
public final class Daily {
  public static final String MODE = "daily";

  /** The variant of a daily run that begins after its day. It plays the same. */
  private static final String LATE = "late";

  private Daily() {}

  public static LocalDate today() {
    return LocalDate.now(ZoneId.systemDefault());
  }

  public static Setup setup(LocalDate date) {
    return Setup.of(new Rng(date.toEpochDay()).below(Integer.MAX_VALUE), MODE, Difficulty.NORMAL)
        .onDate(date.toString());
  }

  /** The run of that day as it begins now: late, if the day is over. */
  public static Setup beginning(LocalDate date) {
    return date.isBefore(today()) ? setup(date).withVariant(LATE) : setup(date);
  }

  public static boolean isOfAnotherDay(Setup setup) {
    return isAnotherDay(setup.date());
  }

  /** For the date of a setup, which is empty unless it is a daily run. */
  public static boolean isAnotherDay(String date) {
    return !date.isEmpty() && !date.equals(today().toString());
  }

  public static boolean isLate(Setup setup) {
    return setup.mode().equals(MODE) && setup.variant().equals(LATE);
  }

  /** One more each day. A run that names no date goes by its seed. */
  public static long dayNumber(Setup setup) {
    try {
      return LocalDate.parse(setup.date()).toEpochDay();
    } catch (DateTimeParseException undated) {
      return setup.seed();
    }
  }

  public static LocalDate parse(String text) {
    try {
      return LocalDate.parse(text);
    } catch (DateTimeParseException e) {
      throw new BadInput("the date must be like 2026-12-31, not " + BadInput.quote(text));
    }
  }

  /**
   * The days in a row that have been played, up to today; or up to yesterday, while today is still
   * open.
   */
  public static int streak(Set<String> playedDates, LocalDate today) {
    LocalDate last = playedDates.contains(today.toString()) ? today : today.minusDays(1);
    return (int)
        Stream.iterate(last, day -> day.minusDays(1))
            .takeWhile(day -> playedDates.contains(day.toString()))
            .count();
  }

  /**
   * A late run is no day of a streak. One that began on its day may end after midnight, but no
   * later.
   */
  public static boolean isLate(Score score) {
    if (!score.board().mode().equals(MODE)) {
      return false;
    }
    try {
      return score.late()
          || LocalDate.parse(score.date())
              .isAfter(LocalDate.parse(score.board().pack()).plusDays(1));
    } catch (DateTimeParseException editedByHand) {
      return true;
    }
  }
}
