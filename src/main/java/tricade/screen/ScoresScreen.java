package tricade.screen;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import tricade.core.Outcome;
import tricade.gfx.Box;
import tricade.gfx.Frame;
import tricade.gfx.Lettering;
import tricade.gfx.Palette;
import tricade.input.Input;
import tricade.input.Nav;
import tricade.store.Board;
import tricade.store.Score;
import tricade.store.Scores;

/** A game's scoreboards: the top ten of each, and the latest run with its rank. */
final class ScoresScreen implements Screen {
  private static final int SHOWN = 10;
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
  private static final Box PANEL = new Box(110, 68, 420, 240);

  private final Cabinet cabinet;
  private final Game game;
  private final List<Board> boards;
  private final Buttons buttons = new Buttons();
  private int index;
  private int age;
  private List<Score> ranking = List.of();
  private Optional<Scores.Ranked> latest = Optional.empty();

  private ScoresScreen(Cabinet cabinet, Game game, Board first, Game.Door play) {
    this.cabinet = cabinet;
    this.game = game;
    cabinet.scores().reload();
    Set<Board> all = new LinkedHashSet<>();
    game.modes().forEach(mode -> all.add(new Board(game.id(), mode, "", first.difficulty())));
    all.add(first);
    cabinet.scores().boards().stream()
        .filter(board -> board.game().equals(game.id()))
        .forEach(all::add);
    boards = List.copyOf(all);
    turn(boards.indexOf(first));
    buttons.addAll(
        Button.centredRow(320, 120, List.of(play, new Game.Door("MENU", cabinet::menu))));
    buttons.add(
        Button.turning(
            new Box(PANEL.x(), 43, PANEL.width(), Button.HEIGHT),
            this,
            this::turn,
            this::boardTitle));
  }

  static Screen of(Cabinet cabinet, Game game) {
    Setup setup = cabinet.setup(game);
    return new ScoresScreen(
        cabinet,
        game,
        new Board(game.id(), setup.mode(), "", setup.difficulty()),
        new Game.Door("PLAY", () -> cabinet.play(game, setup)));
  }

  static Screen after(Cabinet cabinet, Session session) {
    return new ScoresScreen(cabinet, session.game(), session.board(), again(cabinet, session));
  }

  /** The way from a finished run into the next. */
  static Game.Door again(Cabinet cabinet, Session session) {
    Game game = session.game();
    Setup setup = session.setup();
    boolean usualMode = setup.mode().equals(game.modes().get(0));
    if (game.offersRetry() && usualMode) {
      int level = session.world().outcome() == Outcome.LOST ? session.world().status().level() : 1;
      return new Game.Door(
          session.world().outcome() == Outcome.LOST ? "RETRY LEVEL " + level : "PLAY AGAIN",
          () -> cabinet.replay(game, setup.withLevels(setup.pack(), level)));
    }
    return new Game.Door("PLAY AGAIN", () -> cabinet.replay(game, setup));
  }

  @Override
  public Screen tick(Input input) {
    age++;
    return input.asks(Nav.BACK) ? cabinet.menu() : buttons.tick(input, this);
  }

  @Override
  public void draw(Frame frame) {
    cabinet.backdrop().draw(frame);
    frame.drawCentred(Chrome.SPRITES.still("logo." + game.id()), Chrome.CENTRE - 52, 22);
    Lettering.heading(frame, "SCORES", Chrome.CENTRE + 60, 9, game.colour());
    for (int side = -1; side <= 1; side += 2) {
      frame.drawCentred(
          Chrome.SPRITES.get("trophy").looped(age),
          Chrome.CENTRE + side * 262,
          140 + (int) Math.round(3 * Math.sin(age * 0.05)));
    }
    Chrome.panel(frame, PANEL, game.colour());
    drawColumns(frame, PANEL.y() + 7, Palette.RED, "RANK", "NAME", "SCORE", "LEVEL", "DATE");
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
    Lettering.left(
        frame,
        latest.isPresent() ? "LATEST RUN" : "No runs yet: the top place is yours to take.",
        PANEL.x() + 14,
        PANEL.bottom() - 38,
        Palette.RED);
    latest.ifPresent(run -> drawRun(frame, PANEL.bottom() - 22, run.rank(), run.score(), true));
    buttons.draw(frame);
  }

  private void drawRun(Frame frame, int y, int rank, Score score, boolean highlighted) {
    if (highlighted) {
      frame.fill(PANEL.x() + 6, y - 1, PANEL.width() - 12, ROW - 2, Palette.NAVY);
    }
    if (rank <= 3) {
      frame.draw(Chrome.SPRITES.still("medal." + rank), PANEL.x() + 14, y + 1);
    }
    drawColumns(
        frame,
        y,
        highlighted && age / 20 % 2 == 0
            ? Palette.WHITE
            : RANK_COLOURS.get(Math.min(rank, SHOWN) - 1),
        Integer.toString(rank),
        score.name(),
        Integer.toString(score.points()),
        (score.won() ? "★ " : "") + score.level(),
        score.date());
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
    Lettering.right(frame, rank, PANEL.x() + 44, y, colour);
    Lettering.left(frame, Lettering.fit(name, 120), PANEL.x() + 62, y, colour);
    Lettering.right(frame, score, PANEL.x() + 246, y, colour);
    Lettering.right(frame, level, PANEL.x() + 306, y, colour);
    Lettering.right(frame, Lettering.fit(date, 80), PANEL.right() - 14, y, colour);
  }

  private String boardTitle() {
    Board board = boards.get(index);
    String title =
        Chrome.capitals(board.mode())
            + (board.pack().isEmpty() ? "" : "  •  " + Lettering.fit(board.pack(), 180))
            + "  •  "
            + board.difficulty();
    return title + "   (" + (index + 1) + "/" + boards.size() + ")";
  }

  private void turn(int by) {
    index = Math.floorMod(index + by, boards.size());
    ranking = cabinet.scores().ranking(boards.get(index));
    latest = cabinet.scores().latest(boards.get(index));
  }
}
