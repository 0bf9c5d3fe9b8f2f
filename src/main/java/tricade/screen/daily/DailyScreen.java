package tricade.screen.daily;

import static tricade.language.Messages.tr;
import static tricade.language.Messages.trn;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tricade.core.Medal;
import tricade.desktop.SystemClipboard;
import tricade.gfx.Box;
import tricade.gfx.Frame;
import tricade.gfx.Palette;
import tricade.gfx.PixelFont;
import tricade.gfx.SpriteSheet;
import tricade.input.Input;
import tricade.language.Messages;
import tricade.play.Daily;
import tricade.play.Dates;
import tricade.play.Game;
import tricade.play.Setup;
import tricade.play.record.DailyHistory;
import tricade.play.record.DailyMedals;
import tricade.play.record.MedalScores;
import tricade.play.run.DemoRun;
import tricade.play.run.Slot;
import tricade.play.run.Standing;
import tricade.play.save.SavedRuns;
import tricade.screen.Navigator;
import tricade.screen.PagePainter;
import tricade.screen.Preview;
import tricade.screen.Screen;
import tricade.screen.Screens;
import tricade.screen.run.RunLauncher;
import tricade.store.Score;
import tricade.store.Scores;
import tricade.ui.Button;
import tricade.ui.Buttons;
import tricade.ui.MenuItem;
import tricade.ui.Notices;
import tricade.ui.Widgets;

/**
 * A game's daily runs: what the chosen day holds, its medal scores, the streak, and the calendar.
 */
public final class DailyScreen implements Screen {
  static final SpriteSheet SPRITES = SpriteSheet.named("rivals");
  private static final Box DAY = new Box(20, 46, 300, 262);
  private static final Box PICTURE = new Box(DAY.x() + 4, DAY.y() + 36, 160, 164);
  private static final int FIGURES_X = DAY.x() + 232;

  private final Navigator navigator;
  private final Screens screens;
  private final PagePainter painter;
  private final RunLauncher launcher;
  private final SavedRuns savedRuns;
  private final Notices notices;
  private final Game game;
  private final DailyHistory history;
  private final MedalWork medals;
  private final MonthGrid calendar;
  private final Buttons buttons = new Buttons();
  private final Frame scratch = new Frame();
  private final LocalDate today = Daily.today();
  private LocalDate day;
  private List<String> briefing;
  private Preview preview;

  public DailyScreen(
      Navigator navigator,
      Screens screens,
      PagePainter painter,
      RunLauncher launcher,
      SavedRuns savedRuns,
      Scores scores,
      DailyMedals known,
      Notices notices,
      Game game,
      LocalDate first) {
    this.navigator = navigator;
    this.screens = screens;
    this.painter = painter;
    this.launcher = launcher;
    this.savedRuns = savedRuns;
    this.notices = notices;
    this.game = game;
    history = new DailyHistory(scores, game);
    medals = new MedalWork(known, game);
    choose(first.isAfter(today) ? today : first);
    calendar = new MonthGrid(history, medals, unfinishedDays(), today, day);
    layOut();
  }

  @Override
  public void tick(Input input) {
    if (!today.equals(Daily.today())) {
      navigator.show(screens.daily(game, Daily.today()));
      return;
    }
    preview.tick();
    medals.tick(Stream.concat(Stream.of(day), calendar.playedDays()));
    buttons.tick(input, navigator::showMenu);
  }

  @Override
  public void hidden() {
    medals.stop();
  }

  @Override
  public void draw(Frame frame) {
    painter.drawTitle(frame, game, tr("DAILY"));
    drawDay(frame);
    calendar.draw(frame, day);
    buttons.draw(frame);
    Widgets.hint(
        frame,
        day.equals(today)
            ? tr(
                "The same run for everyone today  •  on Normal, alone, with no rewind and no continue")
            : tr("A past day is marked as late, and does not count for the streak"));
  }

  private Set<String> unfinishedDays() {
    return savedRuns.of(game).stream()
        .map(kept -> kept.run().slot())
        .filter(slot -> slot.kind() == Slot.Kind.MODE && slot.mode().equals(Daily.MODE))
        .map(Slot::pack)
        .collect(Collectors.toSet());
  }

  private void choose(LocalDate chosen) {
    Setup setup = Daily.setup(chosen);
    day = chosen;
    briefing = game.dailyBriefing(setup);
    preview = new Preview(run -> DemoRun.start(game, new Game.Demo(setup, "")));
  }

  private void layOut() {
    buttons.clear();
    buttons.addAll(Button.centredRow(318, 112, ways()));
    int monthButton = buttons.all().size();
    buttons.add(
        Button.turning(
            new Box(MonthGrid.PANEL.x() + 46, MonthGrid.PANEL.y() + 8, 200, Button.HEIGHT),
            by -> {
              calendar.turn(by);
              layOut();
              buttons.focus(monthButton);
            },
            calendar::title));
    buttons.addAll(
        calendar.buttons(
            chosen -> {
              choose(chosen);
              layOut();
              buttons.focus(0);
            }));
  }

  private List<MenuItem> ways() {
    Setup setup = Daily.beginning(day);
    Runnable play = () -> launcher.start(game, Daily.beginning(day));
    MenuItem fresh = new MenuItem(day.equals(today) ? tr("PLAY") : tr("PLAY LATE"), play);
    List<MenuItem> items = new ArrayList<>();
    savedRuns
        .holder(game, Slot.of(setup, Standing.RANKED))
        .ifPresent(kept -> items.add(new MenuItem(tr("CONTINUE"), () -> launcher.resume(kept))));
    items.add(items.isEmpty() ? fresh : new MenuItem(tr("NEW"), play));
    history
        .best(day)
        .ifPresent(
            score ->
                items.add(
                    new MenuItem(
                        tr("COPY RESULT"),
                        () -> {
                          SystemClipboard.put(resultLine(score));
                          notices.post(tr("Copied: %s", resultLine(score)));
                        })));
    items.add(
        new MenuItem(
            tr("SCORES"),
            () -> navigator.show(screens.scores(game, setup.board(game), List.of(fresh)))));
    items.add(new MenuItem(tr("MENU"), navigator::showMenu));
    return items;
  }

  private void drawDay(Frame frame) {
    Widgets.panel(frame, DAY, game.colour());
    PixelFont.heading(frame, Dates.day(day), DAY.centreX(), DAY.y() + 6, Palette.WHITE);
    preview.draw(frame, PICTURE, scratch);
    int best = history.best(day).map(Score::points).orElse(0);
    Widgets.counter(
        frame,
        day.equals(today) ? tr("TODAY'S BEST") : tr("YOUR BEST"),
        best,
        FIGURES_X,
        PICTURE.y());
    if (history.best(day).filter(score -> score.board().assisted()).isPresent()) {
      PixelFont.centred(frame, tr("ASSISTED"), FIGURES_X, PICTURE.y() + 30, Palette.ORANGE);
    }
    drawMedals(frame, best, PICTURE.y() + 46);
    Widgets.counter(frame, tr("STREAK"), history.streak(today), FIGURES_X, PICTURE.bottom() - 38);
    int y =
        PixelFont.centred(
            frame,
            PixelFont.wrap(tr("The twist: %s", briefing.get(1)), DAY.width() - 12),
            DAY.centreX(),
            PICTURE.bottom() + 4,
            Palette.YELLOW);
    PixelFont.centred(
        frame,
        PixelFont.wrap(briefing.get(0), DAY.width() - 12),
        DAY.centreX(),
        y + 2,
        Palette.SKY);
  }

  private void drawMedals(Frame frame, int best, int top) {
    Optional<MedalScores> scores = medals.of(day);
    PixelFont.centred(frame, tr("MEDALS"), FIGURES_X, top, Palette.RED);
    if (scores.isEmpty()) {
      PixelFont.centred(
          frame,
          PixelFont.wrap(tr("The three bots are playing for them…"), 120),
          FIGURES_X,
          top + 24,
          Palette.GREY);
      return;
    }
    int y = top + 16;
    for (int needed : List.of(scores.get().gold(), scores.get().silver(), scores.get().bronze())) {
      frame.drawCentred(Widgets.medal(scores.get().medalFor(needed)), FIGURES_X - 36, y + 7);
      PixelFont.right(
          frame,
          Widgets.number(needed),
          FIGURES_X + 28,
          y,
          best >= needed ? Palette.GREEN : Palette.WHITE);
      if (best >= needed) {
        frame.drawCentred(SPRITES.still("done"), FIGURES_X + 39, y + 7);
      }
      y += 20;
    }
  }

  private String resultLine(Score score) {
    List<String> parts =
        new ArrayList<>(
            List.of(
                trn("%,d point", "%,d points", score.points()),
                score.won()
                    ? tr("cleared")
                    : game.levelLabel(Daily.MODE, score.level()).toLowerCase(Messages.locale())));
    medals
        .of(day)
        .map(scores -> scores.medalFor(score.points()))
        .filter(medal -> medal != Medal.NONE)
        .ifPresent(medal -> parts.add(medal.label().shown().toLowerCase(Messages.locale())));
    if (score.board().assisted()) {
      parts.add(tr("assisted"));
    }
    if (Daily.isLate(score)) {
      parts.add(tr("played late"));
    } else if (day.equals(today)) {
      parts.add(tr("streak %d", history.streak(today)));
    }
    return tr(
        // Translators: a game's name, a date, and a list such as "120 points, cleared, streak 3".
        "Tricade %1$s daily %2$s: %3$s",
        Widgets.capitals(game.id()), day.toString(), String.join(", ", parts));
  }
}
