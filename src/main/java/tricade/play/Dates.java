package tricade.play;

import java.time.DayOfWeek;
import java.time.Instant;
import java.time.LocalDate;
import java.time.YearMonth;
import java.time.ZoneId;
import java.time.chrono.IsoChronology;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.DateTimeParseException;
import java.time.format.FormatStyle;
import java.time.format.TextStyle;
import java.time.temporal.WeekFields;
import java.util.List;
import java.util.stream.IntStream;
import tricade.language.Messages;

/** Dates as the player's language writes them. */
public final class Dates {
  private Dates() {}

  public static String day(LocalDate date) {
    return DateTimeFormatter.ofLocalizedDate(FormatStyle.MEDIUM)
        .withLocale(Messages.locale())
        .format(date);
  }

  /**
   * A date as files hold it, in figures. One that was edited into something else stays as it is.
   */
  public static String day(String stored) {
    try {
      return inFigures("").format(LocalDate.parse(stored));
    } catch (DateTimeParseException editedByHand) {
      return stored;
    }
  }

  /** The date in figures and the time, of so many milliseconds since 1970. */
  public static String moment(long millis) {
    return inFigures(" HH:mm").format(Instant.ofEpochMilli(millis).atZone(ZoneId.systemDefault()));
  }

  public static String month(YearMonth month) {
    return month.getMonth().getDisplayName(TextStyle.FULL_STANDALONE, Messages.locale())
        + " "
        + month.getYear();
  }

  /** The days of the week, from the one with which it begins. */
  public static List<DayOfWeek> week() {
    DayOfWeek first =
        Messages.locale().getCountry().isEmpty()
            ? DayOfWeek.MONDAY
            : WeekFields.of(Messages.locale()).getFirstDayOfWeek();
    return IntStream.range(0, 7).mapToObj(first::plus).toList();
  }

  private static DateTimeFormatter inFigures(String more) {
    String pattern =
        DateTimeFormatterBuilder.getLocalizedDateTimePattern(
            FormatStyle.SHORT, null, IsoChronology.INSTANCE, Messages.locale());
    // With all four digits of the year, nobody can take it for the day.
    return DateTimeFormatter.ofPattern(pattern.replaceAll("y+", "yyyy") + more, Messages.locale());
  }
}
