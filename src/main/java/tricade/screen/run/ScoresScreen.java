package tricade.screen.run;

import static tricade.language.Messages.tr;

import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import tricade.gfx.Bitmap;
import tricade.gfx.Box;
import tricade.gfx.Frame;
import tricade.gfx.Palette;
import tricade.gfx.PixelFont;
import tricade.input.Input;
import tricade.play.BoardNames;
import tricade.play.Daily;
import tricade.play.Dates;
import tricade.play.Game;
import tricade.play.ModeInfo;
import tricade.play.Setup;
import tricade.play.record.Replays;
import tricade.play.replay.Replay;
import tricade.screen.Navigator;
import tricade.screen.PagePainter;
import tricade.screen.Preview;
import tricade.screen.Screen;
import tricade.screen.Screens;
import tricade.store.Board;
import tricade.store.Score;
import tricade.store.Scores;
import tricade.store.WriteQueue;
import tricade.ui.Button;
import tricade.ui.Buttons;
import tricade.ui.MenuItem;
import tricade.ui.Widgets;

/** A game's scoreboards: the top ten of each, and the latest run with its rank. */
public final class ScoresScreen implements Screen {
  private static final int SHOWN = Scores.TOP;
  private static final int ROW = 17;
  private static final List<Integer> RANK_COLOURS =
      List.of(
          Palette.YELLOW,
          Palette.CREAM,
          Palette.ORANGE,
          Palette.PINK,
          Palette.MAGENTA,
          Palette.SKY,
          Palette.CYAN,
          Palette.GREEN,
          Palette.SILVER,
          Palette.SILVER);
  private static final Box PANEL = new Box(172, 68, 460, 240);
  private static final Box CARD = new Box(8, 43, 156, PANEL.bottom() - 43);
  private static final Box PICTURE =
      new Box(CARD.x() + 4, CARD.y() + 4, CARD.width() - 8, Frame.HEIGHT / 2);

  private final Navigator navigator;
  private final Screens screens;
  private final PagePainter painter;
  private final Scores scores;
  private final Replays replays;

  private final Game game;
  private final List<Board> boards;
  private final List<MenuItem> ways;
  private final Buttons buttons = new Buttons();
  private final Map<String, Preview> previews = new HashMap<>();
  private final Frame scratch = new Frame();
  private int index;
  private int age;
  private List<Score> ranking = List.of();
  private Optional<Scores.Ranked> latest = Optional.empty();

  public ScoresScreen(
      Navigator navigator,
      Screens screens,
      PagePainter painter,
      Scores scores,
      Replays replays,
      WriteQueue writes,
      Game game,
      Board first,
      List<MenuItem> ways) {
    this.navigator = navigator;
    this.screens = screens;
    this.painter = painter;
    this.scores = scores;
    this.replays = replays;

    this.game = game;
    scores.reload();
    Set<Board> all = new LinkedHashSet<>();
    game.modes().stream()
        .filter(
            mode ->
                !first.mode().equals(Daily.MODE)
                    && !game.info(mode).allows(ModeInfo.Feature.CONTEST))
        .forEach(mode -> all.add(Setup.of(0, mode, first.difficulty()).withMode(mode).board(game)));
    all.add(first);
    scores.boards().stream()
        .filter(
            board ->
                board.game().equals(game.id())
                    && game.modes().contains(board.mode())
                    && board.mode().equals(Daily.MODE) == first.mode().equals(Daily.MODE))
        .forEach(all::add);
    boards = List.copyOf(all);
    this.ways = ways;
    // The last run's replay may still be on its way to the disk.
    writes.flush();
    turn(boards.indexOf(scores.lastPlayed(first)));
  }

  @Override
  public void tick(Input input) {
    age++;
    preview().tick();
    buttons.tick(input, navigator::showMenu);
  }

  @Override
  public void draw(Frame frame) {
    painter.drawTitle(frame, game, tr("SCORES"));
    drawCard(frame);
    Widgets.panel(frame, PANEL, game.colour());
    drawColumns(
        frame,
        PANEL.y() + 7,
        Palette.RED,
        tr("RANK"),
        tr("NAME"),
        tr("SCORE"),
        game.levelLabel(boards.get(index).mode()),
        tr("DATE"));
    for (int rank = 1; rank <= SHOWN; rank++) {
      int y = PANEL.y() + 7 + rank * ROW;
      if (rank <= ranking.size()) {
        drawRun(
            frame,
            y,
            rank,
            ranking.get(rank - 1),
            latest.isPresent() && latest.get().rank() == rank);
      } else {
        drawColumns(frame, y, Palette.STEEL, Integer.toString(rank), "---", "-", "-", "-");
      }
    }
    frame.fill(PANEL.x() + 10, PANEL.bottom() - 43, PANEL.width() - 20, 1, Palette.STEEL);
    PixelFont.left(
        frame,
        latest.isPresent() ? tr("LATEST RUN") : tr("No runs yet: the top place is yours to take."),
        PANEL.x() + 14,
        PANEL.bottom() - 38,
        Palette.RED);
    latest.ifPresent(run -> drawRun(frame, PANEL.bottom() - 22, run.rank(), run.score(), true));
    buttons.draw(frame);
  }

  private Preview preview() {
    return previews.computeIfAbsent(boards.get(index).mode(), mode -> new Preview(game, mode));
  }

  /** The board's mode in play, above its trophy and whoever holds that. */
  private void drawCard(Frame frame) {
    Widgets.panel(frame, CARD, Palette.STEEL);
    preview().draw(frame, PICTURE, scratch);
    Bitmap trophy = Widgets.SPRITES.get("trophy").looped(age);
    int y = PICTURE.bottom() + 2;
    frame.draw(trophy, CARD.centreX() - trophy.width / 2, y);
    if (ranking.isEmpty()) {
      frame.stamp(trophy, CARD.centreX() - trophy.width / 2, y, Palette.NIGHT, 170);
    } else {
      Score best = ranking.get(0);
      PixelFont.centred(
          frame,
          PixelFont.fit(best.name(), PICTURE.width()),
          CARD.centreX(),
          CARD.bottom() - 27,
          Palette.YELLOW);
      PixelFont.centred(
          frame, Widgets.number(best.points()), CARD.centreX(), CARD.bottom() - 16, Palette.WHITE);
    }
  }

  private void drawRun(Frame frame, int y, int rank, Score score, boolean highlighted) {
    if (highlighted) {
      frame.fill(PANEL.x() + 6, y - 1, PANEL.width() - 12, ROW - 2, Palette.NAVY);
    }
    if (rank <= 3) {
      frame.draw(Widgets.SPRITES.still("medal." + rank), PANEL.x() + 14, y + 1);
    }
    drawColumns(
        frame,
        y,
        highlighted && age / 20 % 2 == 0
            ? Palette.WHITE
            : RANK_COLOURS.get(Math.min(rank, SHOWN) - 1),
        Integer.toString(rank),
        Daily.isLate(score) ? tr("%s (late)", score.name()) : score.name(),
        Widgets.number(score.points()),
        (score.won() ? "★ " : "") + score.level(),
        Dates.day(score.date()));
  }

  private static void drawColumns(
      Frame frame,
      int y,
      int colour,
      String rank,
      String name,
      String score,
      String level,
      String date) {
    PixelFont.centred(frame, rank, PANEL.x() + 38, y, colour);
    PixelFont.left(frame, PixelFont.fit(name, 120), PANEL.x() + 66, y, colour);
    PixelFont.right(frame, score, PANEL.x() + 236, y, colour);
    PixelFont.right(frame, level, PANEL.x() + 296, y, colour);
    PixelFont.right(frame, PixelFont.fit(date, 80), PANEL.right() - 80, y, colour);
  }

  private String boardTitle() {
    Board board = boards.get(index);
    String title =
        PixelFont.fit(BoardNames.of(board, game), 260)
            + " • "
            + Widgets.capitals(board.difficulty().label().shown())
            + (board.players() > 1 ? " • " + tr("TEAMS") : "")
            + (board.assisted() ? " • " + tr("ASSISTED") : "");
    return title + "   (" + (index + 1) + "/" + boards.size() + ")";
  }

  private void turn(int by) {
    index = Math.floorMod(index + by, boards.size());
    ranking = scores.ranking(boards.get(index));
    latest = scores.latest(boards.get(index));
    buttons.clear();
    buttons.addAll(
        Button.centredRow(
            320,
            140,
            Stream.concat(
                    ways.stream(),
                    Stream.of(
                        new MenuItem(tr("REPLAYS"), () -> navigator.show(screens.replays(null))),
                        new MenuItem(tr("MENU"), navigator::showMenu)))
                .toList()));
    buttons.add(
        Button.turning(
            new Box(PANEL.x(), 43, PANEL.width(), Button.HEIGHT), this::turn, this::boardTitle));

    for (int rank = 1; rank <= Math.min(SHOWN, ranking.size()); rank++) {
      Box box = new Box(PANEL.right() - 74, PANEL.y() + 7 + rank * ROW, 68, ROW - 3);
      Score score = ranking.get(rank - 1);
      replays
          .find(score)
          .ifPresent(
              file ->
                  buttons.add(
                      Button.of(
                          tr("WATCH"),
                          box,
                          () ->
                              navigator.show(screens.replay(Replay.read(file).by(score.name()))))));
    }
  }
}
