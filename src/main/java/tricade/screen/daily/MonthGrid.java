package tricade.screen.daily;

import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.YearMonth;
import java.time.format.TextStyle;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import tricade.core.Medal;
import tricade.gfx.Bitmap;
import tricade.gfx.Box;
import tricade.gfx.Frame;
import tricade.gfx.Palette;
import tricade.gfx.PixelFont;
import tricade.language.Messages;
import tricade.play.Dates;
import tricade.play.record.DailyHistory;
import tricade.ui.Button;
import tricade.ui.Widgets;

/** A month of daily runs, in which any day up to today can be chosen. */
final class MonthGrid {
  static final Box PANEL = new Box(328, 46, 292, 262);
  private static final int CELL_WIDTH = 40;
  private static final int CELL_HEIGHT = 33;

  private final DailyHistory history;
  private final MedalWork medals;
  private final Set<String> unfinishedDays;
  private final LocalDate today;
  private YearMonth month;

  MonthGrid(
      DailyHistory history,
      MedalWork medals,
      Set<String> unfinishedDays,
      LocalDate today,
      LocalDate chosen) {
    this.unfinishedDays = unfinishedDays;
    this.history = history;
    this.medals = medals;
    this.today = today;
    month = YearMonth.from(chosen);
  }

  /** No further than this month. */
  void turn(int by) {
    month = Collections.min(List.of(month.plusMonths(by), YearMonth.from(today)));
  }

  String title() {
    return Widgets.capitals(Dates.month(month));
  }

  Stream<LocalDate> playedDays() {
    return days().filter(day -> history.best(day).isPresent());
  }

  /** One for each day that can be played. */
  List<Button> buttons(Consumer<LocalDate> choose) {
    return days()
        .filter(day -> !day.isAfter(today))
        .map(
            day ->
                new Button(
                    Integer.toString(day.getDayOfMonth()),
                    cell(day),
                    (frame, box, focused, age) -> {
                      if (focused) {
                        frame.border(box.grown(1), age / 20 % 2 == 0 ? Palette.WHITE : Palette.RED);
                      }
                    },
                    () -> choose.accept(day),
                    null))
        .toList();
  }

  void draw(Frame frame, LocalDate chosen) {
    Widgets.panel(frame, PANEL, Palette.STEEL);
    List<DayOfWeek> week = Dates.week();
    for (int column = 0; column < week.size(); column++) {
      PixelFont.centred(
          frame,
          Widgets.capitals(week.get(column).getDisplayName(TextStyle.SHORT, Messages.locale())),
          PANEL.x() + 26 + CELL_WIDTH * column,
          PANEL.y() + 36,
          Palette.RED);
    }
    days().forEach(day -> drawDay(frame, day, day.equals(chosen)));
  }

  /**
   * A day that was played has its best score and its medal; and a clock, if it was only played
   * late. The mark of a saved run takes the medal's place.
   */
  private void drawDay(Frame frame, LocalDate day, boolean chosen) {
    Box cell = cell(day);
    boolean onTime = history.playedOnTime(day);
    frame.fill(cell, onTime ? Palette.NAVY : Palette.DUSK);
    frame.border(cell, chosen ? Palette.YELLOW : Palette.SLATE);
    PixelFont.left(
        frame,
        Integer.toString(day.getDayOfMonth()),
        cell.x() + 3,
        cell.y(),
        day.equals(today) ? Palette.YELLOW : day.isAfter(today) ? Palette.STEEL : Palette.SILVER);
    markOf(day).ifPresent(mark -> frame.drawCentred(mark, cell.right() - 9, cell.y() + 9));
    history
        .best(day)
        .ifPresent(
            score -> {
              String points =
                  score.points() < 10_000
                      ? Integer.toString(score.points())
                      : score.points() / 1000 + "K";
              PixelFont.centred(
                  frame,
                  points,
                  cell.centreX() + (onTime ? 0 : 4),
                  cell.y() + 16,
                  score.board().assisted()
                      ? Palette.ORANGE
                      : onTime ? Palette.WHITE : Palette.GREY);
              if (!onTime) {
                frame.drawCentred(DailyScreen.SPRITES.still("late"), cell.x() + 5, cell.y() + 23);
              }
            });
  }

  private Optional<Bitmap> markOf(LocalDate day) {
    if (unfinishedDays.contains(day.toString())) {
      return Optional.of(DailyScreen.SPRITES.still("paused"));
    }
    return history
        .best(day)
        .flatMap(score -> medals.of(day).map(scores -> scores.medalFor(score.points())))
        .filter(medal -> medal != Medal.NONE)
        .map(Widgets::medal);
  }

  private Stream<LocalDate> days() {
    return month.atDay(1).datesUntil(month.plusMonths(1).atDay(1));
  }

  private Box cell(LocalDate day) {
    int place = day.getDayOfMonth() - 1 + Dates.week().indexOf(month.atDay(1).getDayOfWeek());
    return new Box(
        PANEL.x() + 7 + CELL_WIDTH * (place % 7),
        PANEL.y() + 53 + CELL_HEIGHT * (place / 7),
        CELL_WIDTH - 2,
        CELL_HEIGHT - 2);
  }
}
