package tricade.screen.achievements;

import static tricade.language.Messages.tr;

import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import tricade.gfx.Box;
import tricade.gfx.Frame;
import tricade.gfx.Palette;
import tricade.gfx.PixelFont;
import tricade.input.Pointer;
import tricade.play.Game;
import tricade.play.ModeInfo;
import tricade.play.Setup;
import tricade.play.achievement.Catalogue;
import tricade.play.achievement.Ledger;
import tricade.store.Scores;
import tricade.ui.Button;
import tricade.ui.Widgets;

/** One game's lifetime figures, beside the plot of one of its modes. */
final class StatisticsPage implements Page {
  private static final Box GAME = new Box(ROOM.x(), ROOM.y() + 1, ROOM.width(), 32);
  private static final int GAP = 5;
  private static final int PLOT_BUTTON = 2;

  private record Figure(String label, String value) {}

  private final List<Catalogue.OfGame> games;
  private final Ledger ledger;
  private final Scores scores;
  private final Box figures;
  private final Box chart;
  private int gameIndex;
  private int modeIndex;
  private ScorePlot plot;

  StatisticsPage(Catalogue catalogue, Ledger ledger, Scores scores) {
    this.ledger = ledger;
    this.scores = scores;
    games = catalogue.games();
    int widest =
        games.stream()
            .flatMap(own -> figuresOf(own).stream())
            .mapToInt(figure -> PixelFont.width(figure.label()) + PixelFont.width(figure.value()))
            .max()
            .orElse(0);
    int top = GAME.bottom() + GAP;
    figures = new Box(ROOM.x(), top, Math.max(220, widest + 30), ROOM.bottom() - top);
    chart =
        new Box(figures.right() + GAP, top, ROOM.right() - figures.right() - GAP, figures.height());
    plot = newPlot();
  }

  @Override
  public List<Button> buttons() {
    return List.of(
        new Button("", GAME, this::drawGame, () -> turnGame(1), this::turnGame),
        Button.turning(
            new Box(chart.x() + 6, chart.y() + 6, chart.width() - 12, Button.HEIGHT),
            this::turnMode,
            () -> game().modeLabel(mode())),
        new Button(
            "",
            plotBox(),
            (frame, box, focused, age) -> plot.draw(frame, focused, age),
            () -> {},
            by -> plot.step(by)));
  }

  @Override
  public void draw(Frame frame, int focus, int age) {
    Widgets.panel(frame, figures, game().colour());
    Widgets.panel(frame, chart, game().colour());
    List<Figure> lines = figuresOf(games.get(gameIndex));
    int pitch = (figures.height() - 8) / lines.size();
    for (int i = 0; i < lines.size(); i++) {
      Box line = new Box(figures.x() + 4, figures.y() + 4 + i * pitch, figures.width() - 8, pitch);
      if (i % 2 == 1) {
        frame.fill(line, Palette.DUSK);
      }
      PixelFont.left(frame, lines.get(i).label(), line.x() + 6, line.centreY() - 7, Palette.SILVER);
      PixelFont.right(
          frame, lines.get(i).value(), line.right() - 6, line.centreY() - 7, Palette.WHITE);
    }
  }

  @Override
  public String hint(int focus) {
    return focus == PLOT_BUTTON
        ? tr("← → go through the runs   •   {back} back")
        : tr("ARROWS choose   •   {back} back");
  }

  @Override
  public void pointAt(Pointer pointer) {
    plot.pointAt(pointer);
  }

  private void drawGame(Frame frame, Box box, boolean focused, int age) {
    Widgets.panel(frame, box, Palette.STEEL);
    frame.drawCentred(Tiles.logo(game()), box.centreX(), box.centreY());
    for (int side = -1; side <= 1; side += 2) {
      frame.drawCentred(
          Tiles.dulled(Tiles.logo(games.get(Math.floorMod(gameIndex + side, games.size())).game())),
          box.centreX() + side * 190,
          box.centreY());
      PixelFont.centred(
          frame,
          side < 0 ? "◀" : "▶",
          box.centreX() + side * 80,
          box.centreY() - 7,
          focused ? Palette.YELLOW : Palette.GREY);
    }
    if (focused) {
      Tiles.drawFocus(frame, box, age);
    }
  }

  private List<Figure> figuresOf(Catalogue.OfGame own) {
    Duration time = ledger.timePlayed(own.game());
    return Stream.concat(
            Stream.of(
                new Figure(
                    tr("Time played"),
                    // Translators: hours and minutes.
                    tr("%1$d h %2$02d min", time.toHours(), time.toMinutesPart()))),
            own.statistics().stream()
                .map(
                    each ->
                        new Figure(
                            each.label().shown(), Widgets.number(ledger.count(own.game(), each)))))
        .toList();
  }

  private void turnGame(int by) {
    gameIndex = Math.floorMod(gameIndex + by, games.size());
    modeIndex = 0;
    plot = newPlot();
  }

  private void turnMode(int by) {
    modeIndex = Math.floorMod(modeIndex + by, modes().size());
    plot = newPlot();
  }

  /** Packs and practice are left out, since their scores are of other levels. */
  private ScorePlot newPlot() {

    return new ScorePlot(
        plotBox(),
        scores.of(game().id(), mode()).stream()
            .filter(
                run ->
                    !run.board().pack().equals(Setup.PRACTICE_BOARD)
                        && !Setup.isOfPack(run.board(), game()))
            .toList(),
        game().colour());
  }

  private Box plotBox() {
    return new Box(chart.x() + 6, chart.y() + 28, chart.width() - 12, chart.height() - 34);
  }

  private Game game() {
    return games.get(gameIndex).game();
  }

  /** A contest has no scores. */
  private List<String> modes() {
    return game().modes().stream()
        .filter(mode -> !game().info(mode).allows(ModeInfo.Feature.CONTEST))
        .sorted(Comparator.comparing(mode -> !mode.equals(game().featuredMode())))
        .toList();
  }

  private String mode() {
    return modes().get(modeIndex);
  }
}
