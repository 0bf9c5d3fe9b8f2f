package tricade.screen.run;

import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.YearMonth;
import java.time.format.TextStyle;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import tricade.core.Numbers;
import tricade.desktop.SystemClipboard;
import tricade.gfx.Box;
import tricade.gfx.Frame;
import tricade.gfx.Palette;
import tricade.gfx.PixelFont;
import tricade.input.Input;
import tricade.play.Daily;
import tricade.play.Game;
import tricade.play.Setup;
import tricade.play.run.DemoRun;
import tricade.play.run.Slot;
import tricade.play.run.Standing;
import tricade.play.save.SavedRuns;
import tricade.screen.Navigator;
import tricade.screen.PagePainter;
import tricade.screen.Preview;
import tricade.screen.Screen;
import tricade.screen.Screens;
import tricade.store.Score;
import tricade.store.Scores;
import tricade.ui.Button;
import tricade.ui.Buttons;
import tricade.ui.MenuItem;
import tricade.ui.Notices;
import tricade.ui.Widgets;

/**
 * A game's daily run: what today holds, its best score, the streak, and a calendar of the days
 * played.
 */
public final class DailyScreen implements Screen {
  private static final Box TODAY = new Box(20, 46, 300, 262);
  private static final Box CALENDAR = new Box(328, 46, 292, 262);
  private static final int CELL_WIDTH = 40;
  private static final int CELL_HEIGHT = 33;

  private final Navigator navigator;
  private final Screens screens;
  private final PagePainter painter;
  private final Game game;
  private final Buttons buttons = new Buttons();
  private final LocalDate today = Daily.today();
  private final List<String> briefing;

  /** The best run of each date. */
  private final Map<String, Score> best = new HashMap<>();

  private final Set<String> daysOnTime = new HashSet<>();
  private YearMonth month = YearMonth.from(today);
  private final Preview preview;
  private final Frame scratch = new Frame();

  public DailyScreen(
      Navigator navigator,
      Screens screens,
      PagePainter painter,
      RunLauncher launcher,
      SavedRuns savedRuns,
      Scores scores,
      Notices notices,
      Game game) {
    this.navigator = navigator;
    this.screens = screens;
    this.painter = painter;
    this.game = game;
    Setup setup = Daily.setup(today);
    briefing = game.dailyBriefing(setup);
    preview = new Preview(run -> DemoRun.start(game, new Game.Demo(setup, "")));
    scores.boards().stream()
        .filter(board -> board.game().equals(game.id()) && board.mode().equals(Daily.MODE))
        .forEach(
            board -> {
              List<Score> ranking = scores.ranking(board);
              // Of a day that was played both ways, the run without assists is shown.
              best.merge(
                  board.pack(),
                  ranking.get(0),
                  (one, other) -> one.board().assisted() ? other : one);
              if (ranking.stream().anyMatch(Daily::wasOnTime)) {
                daysOnTime.add(board.pack());
              }
            });

    Runnable playToday = () -> launcher.start(game, Daily.setup(Daily.today()));
    List<MenuItem> items = new ArrayList<>();
    savedRuns
        .holder(game, Slot.of(setup, Standing.RANKED))
        .ifPresent(kept -> items.add(new MenuItem("CONTINUE", () -> launcher.resume(kept))));
    items.add(new MenuItem(items.isEmpty() ? "PLAY" : "NEW", playToday));
    todaysBest()
        .ifPresent(
            score ->
                items.add(
                    new MenuItem(
                        "COPY RESULT",
                        () -> {
                          SystemClipboard.put(resultLine(score));
                          notices.post("Copied: " + resultLine(score));
                        })));
    items.add(
        new MenuItem(
            "SCORES",
            () ->
                navigator.show(
                    screens.scores(
                        game,
                        Daily.setup(Daily.today()).board(game),
                        List.of(new MenuItem("PLAY", playToday))))));
    items.add(new MenuItem("MENU", navigator::showMenu));
    buttons.addAll(Button.centredRow(318, 112, items));
    buttons.add(
        Button.turning(
            new Box(CALENDAR.x() + 46, CALENDAR.y() + 8, 200, Button.HEIGHT),
            by -> month = month.plusMonths(by),
            () -> month.getMonth() + " " + month.getYear()));
  }

  @Override
  public void tick(Input input) {
    if (!today.equals(Daily.today())) {
      navigator.show(screens.daily(game));
      return;
    }
    preview.tick();
    buttons.tick(input, navigator::showMenu);
  }

  @Override
  public void draw(Frame frame) {
    painter.drawTitle(frame, game, "DAILY");
    drawToday(frame);
    drawCalendar(frame);
    buttons.draw(frame);
    Widgets.hint(
        frame,
        "The same run for everyone today • on Normal, alone, with no rewind and no continue");
  }

  private void drawToday(Frame frame) {
    Widgets.panel(frame, TODAY, game.colour());
    int x = TODAY.centreX();
    PixelFont.heading(frame, today.toString(), x, TODAY.y() + 8, Palette.WHITE);
    preview.draw(frame, new Box(TODAY.x() + 4, TODAY.y() + 36, 160, Frame.HEIGHT / 2), scratch);
    int right = TODAY.x() + 230;
    Widgets.counter(
        frame, "TODAY'S BEST", todaysBest().map(Score::points).orElse(0), right, TODAY.y() + 42);
    Widgets.counter(frame, "STREAK", streak(), right, TODAY.y() + 88);
    PixelFont.centred(frame, "THE TWIST", right, TODAY.y() + 136, Palette.RED);
    drawWrapped(frame, briefing.get(1), right, TODAY.y() + 150, 120, Palette.YELLOW);
    drawWrapped(frame, briefing.get(0), x, TODAY.y() + 226, TODAY.width() - 16, Palette.SKY);
  }

  private static void drawWrapped(Frame frame, String text, int x, int y, int width, int colour) {
    List<String> lines = PixelFont.wrap(text, width);
    for (int line = 0; line < lines.size(); line++) {
      PixelFont.centred(frame, lines.get(line), x, y + PixelFont.LINE * line, colour);
    }
  }

  /** A day that was played has its best score, and a star if that run was won. */
  private void drawCalendar(Frame frame) {
    Widgets.panel(frame, CALENDAR, Palette.STEEL);
    List<DayOfWeek> week = List.of(DayOfWeek.values());
    for (int column = 0; column < week.size(); column++) {
      PixelFont.centred(
          frame,
          Widgets.capitals(week.get(column).getDisplayName(TextStyle.SHORT, Locale.US)),
          CALENDAR.x() + 26 + CELL_WIDTH * column,
          CALENDAR.y() + 36,
          Palette.RED);
    }
    for (int day = 1; day <= month.lengthOfMonth(); day++) {
      int place = day + month.atDay(1).getDayOfWeek().getValue() - 2;
      LocalDate date = month.atDay(day);
      Score score = best.get(date.toString());
      Box cell =
          new Box(
              CALENDAR.x() + 7 + CELL_WIDTH * (place % 7),
              CALENDAR.y() + 53 + CELL_HEIGHT * (place / 7),
              CELL_WIDTH - 2,
              CELL_HEIGHT - 2);
      frame.fill(cell, score == null ? Palette.DUSK : Palette.NAVY);
      frame.border(cell, date.equals(today) ? Palette.YELLOW : Palette.SLATE);
      PixelFont.left(
          frame,
          Integer.toString(day),
          cell.x() + 3,
          cell.y(),
          date.isAfter(today) ? Palette.STEEL : Palette.SILVER);
      if (score != null) {
        PixelFont.right(frame, score.won() ? "★" : "", cell.right() - 2, cell.y(), Palette.YELLOW);
        PixelFont.centred(
            frame,
            score.points() < 10_000
                ? Integer.toString(score.points())
                : score.points() / 1000 + "K",
            cell.centreX(),
            cell.y() + 15,
            Palette.WHITE);
      }
    }
  }

  private Optional<Score> todaysBest() {
    return Optional.ofNullable(best.get(today.toString()));
  }

  private int streak() {
    return Daily.streak(daysOnTime, today);
  }

  private String resultLine(Score score) {
    return "Tricade "
        + Widgets.capitals(game.id())
        + " daily "
        + today
        + ": "
        + Numbers.count(score.points(), "point")
        + ", "
        + (score.won()
            ? "cleared"
            : "fell in "
                + game.levelLabel(Daily.MODE).toLowerCase(Locale.ROOT)
                + " "
                + score.level())
        + ", streak "
        + streak();
  }
}
