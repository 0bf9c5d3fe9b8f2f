package tricade.screen.run;

import static tricade.language.Messages.tr;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import tricade.core.Medal;
import tricade.core.Outcome;
import tricade.core.RunFigures;
import tricade.core.Status;
import tricade.core.Ticks;
import tricade.gfx.Box;
import tricade.gfx.Frame;
import tricade.gfx.Palette;
import tricade.gfx.PixelFont;
import tricade.play.ModeInfo;
import tricade.play.replay.Race;
import tricade.play.run.Session;
import tricade.play.run.Standing;
import tricade.ui.Widgets;

/** What the result screen says of a run: why it ended, its figures, its medals and its place. */
final class ResultPanel {
  private static final int COLUMN = 78;
  private static final int RACE_ROWS = 14;

  private final Session session;
  private final RunResult result;
  private final Status status;

  private final String title;
  private final List<String> reason;
  private final List<Medal> medals;

  /** On its board, from 1; or 0 if it has none. */
  private final int place;

  private final int width;
  private final boolean contest;

  ResultPanel(Session session, RunResult result, int width) {
    this.session = session;
    this.result = result;
    this.width = width;
    status = session.world().status();
    title =
        result instanceof RaceAnswer answer
            ? titleOf(answer.race())
            : result.won() ? tr("VICTORY!") : session.ended() ? tr("GAME OVER") : tr("RUN ENDED");
    reason =
        Stream.concat(
                PixelFont.wrap(
                        session.ended() ? session.world().ending() : tr("You left it unfinished"),
                        width - 140)
                    .stream()
                    .limit(3),
                opened(session).stream())
            .toList();
    medals =
        Stream.of(Medal.GOLD, Medal.SILVER, Medal.BRONZE)
            .filter(
                medal ->
                    !isRace() && session.counts() && session.world().figures().medals(medal) > 0)
            .toList();
    place = result instanceof RecordedScore score ? score.place() : 0;
    contest = !isRace() && session.modeInfo().allows(ModeInfo.Feature.CONTEST);
  }

  int height() {
    return (contest ? 66 : 120)
        + (isRace() ? RACE_ROWS : 0)
        + reason.size() * PixelFont.LINE
        + (medals.isEmpty() ? 0 : 22)
        + session.view().summaryHeight();
  }

  /** Into the top of that panel. */
  void draw(Frame frame, Box panel, int age) {
    int colour = result.won() ? Palette.YELLOW : Palette.RED;
    Widgets.panel(frame, panel, colour);
    PixelFont.heading(frame, title, Widgets.CENTRE, panel.y() + 6, colour);
    for (int side = -1; result.won() && side <= 1; side += 2) {
      frame.drawCentred(
          Widgets.SPRITES.get("trophy").looped(age),
          Widgets.CENTRE + side * (panel.width() / 2 - 36),
          panel.y() + 40);
    }
    int y = 2 + PixelFont.centred(frame, reason, Widgets.CENTRE, panel.y() + 32, Palette.SKY);
    Box summary = new Box(panel.x() + 8, y, panel.width() - 16, session.view().summaryHeight());
    session.view().drawSummary(frame, summary);
    y = summary.bottom();
    if (contest) {
      drawFigures(frame, y);
      return;
    }
    if (result instanceof RaceAnswer answer) {
      drawRace(frame, answer, y);
      y += RACE_ROWS;
    } else {
      Widgets.counter(frame, tr("SCORE"), status.score(), Widgets.CENTRE, y);
      drawStanding(frame, y + 34, age);
    }
    drawFigures(frame, y + 54);
    for (int i = 0; i < medals.size(); i++) {
      int x = Widgets.CENTRE + 24 * (2 * i + 1 - medals.size());
      frame.drawCentred(Widgets.medal(medals.get(i)), x - 10, y + 92);
      PixelFont.left(
          frame,
          "×" + session.world().figures().medals(medals.get(i)),
          x - 1,
          y + 85,
          Palette.WHITE);
    }
  }

  private boolean isRace() {
    return result instanceof RaceAnswer;
  }

  private static String titleOf(Race race) {
    return switch (race.verdict()) {
      case WON -> tr("YOU WIN!");
      case LOST -> tr("YOU LOSE");
      case TIED -> tr("A TIE");
    };
  }

  private void drawRace(Frame frame, RaceAnswer answer, int y) {
    Race over = answer.race();
    drawRacer(
        frame,
        tr("YOU"),
        RacePlate.scoreOf(over.points()),
        session.standing(),
        Widgets.CENTRE - 80,
        y);
    drawRacer(
        frame,
        RacePlate.nameOf(over),
        RacePlate.scoreOf(over.finish()),
        over.rivalStanding(),
        Widgets.CENTRE + 80,
        y);
    List<String> note =
        PixelFont.wrapEvenly(
            answer.failedToSave()
                ? tr("The answer could not be saved yet. It is tried again until you quit.")
                : over.wasClose()
                    ? tr("Equal points: the earlier finish decides.")
                    : tr("Your run is saved as the answer to send back."),
            width - 24);
    PixelFont.centred(
        frame,
        note,
        Widgets.CENTRE,
        y + 54 - note.size() * PixelFont.LINE / 2,
        answer.failedToSave() ? Palette.YELLOW : Palette.SILVER);
  }

  private static void drawRacer(
      Frame frame, String name, String points, Standing standing, int x, int y) {
    PixelFont.centred(frame, PixelFont.fit(name, 140), x, y, Palette.RED);
    PixelFont.heading(frame, points, x, y + 8, Palette.WHITE);
    standing
        .mark()
        .ifPresent(mark -> PixelFont.centred(frame, mark.shown(), x, y + 30, Palette.ORANGE));
  }

  /** What a win has opened. */
  private static Optional<String> opened(Session run) {
    return run.modeInfo()
        .variants()
        .filter(
            variants ->
                variants.openedByWins() && run.world().outcome() == Outcome.WON && run.counts())
        .flatMap(
            variants ->
                variants.all().stream()
                    .skip(variants.indexOf(run.setup().variant()) + 1L)
                    .findFirst())
        .map(next -> "★ " + tr("%s is open", next.label()) + " ★");
  }

  private void drawStanding(Frame frame, int y, int age) {
    if (place == 0) {
      List<String> whyNot = PixelFont.wrapEvenly(RecordedScore.whyNot(session), width - 12);
      PixelFont.centred(frame, whyNot, Widgets.CENTRE, y - (whyNot.size() - 1) * 4, Palette.ORANGE);
    } else if (session.setup().practice()) {
      PixelFont.centred(
          frame,
          status.score() > result.bestBefore()
              ? tr("Your best in practice")
              : tr("The best in practice is %,d", result.bestBefore()),
          Widgets.CENTRE,
          y,
          Palette.SILVER);
    } else if (status.score() > result.bestBefore()) {
      PixelFont.centred(
          frame,
          "★ " + tr("NEW BEST SCORE") + " ★",
          Widgets.CENTRE,
          y,
          age / 20 % 2 == 0 ? Palette.YELLOW : Palette.ORANGE);
    } else if (result.bestBefore() > 0) {
      PixelFont.centred(
          frame, tr("The best is %,d", result.bestBefore()), Widgets.CENTRE, y, Palette.SILVER);
    }
  }

  private void drawFigures(Frame frame, int y) {
    RunFigures figures = session.world().figures();
    Map<String, String> columns = new LinkedHashMap<>();
    columns.put(
        session.game().levelLabel(session.setup().mode()), Integer.toString(status.level()));
    columns.put(tr("TIME"), Ticks.clock(status.tick()));
    switch (figures.feat()) {
      case COMBO -> columns.put(tr("BEST COMBO"), "×" + figures.featValue());
      case CHAIN -> columns.put(tr("BEST CHAIN"), Integer.toString(figures.featValue()));
      case ACCURACY -> columns.put(tr("ACCURACY"), tr("%d%%", figures.featValue()));
      case RETURNS -> columns.put(tr("RETURNS"), Integer.toString(figures.featValue()));
      case KILLS -> columns.put(tr("KILLS"), Integer.toString(figures.featValue()));
    }
    if (place > 0) {
      columns.put(
          session.board().assisted() ? tr("ASSISTED") : tr("PLACE"),
          session.board().assisted() ? tr("place %d", place) : Integer.toString(place));
    }
    ToIntFunction<String> room = label -> Math.max(COLUMN, PixelFont.width(label) + 10);
    int left = Widgets.CENTRE - columns.keySet().stream().mapToInt(room).sum() / 2;
    for (Map.Entry<String, String> column : columns.entrySet()) {
      int own = room.applyAsInt(column.getKey());
      Widgets.caption(frame, column.getKey(), column.getValue(), left + own / 2, y);
      left += own;
    }
  }
}
