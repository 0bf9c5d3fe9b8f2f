package tricade.screen.menu;

import static tricade.language.Messages.tr;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import tricade.core.Platform;
import tricade.core.Version;
import tricade.gfx.Box;
import tricade.gfx.Frame;
import tricade.gfx.Palette;
import tricade.gfx.PixelFont;
import tricade.input.Input;
import tricade.play.Daily;
import tricade.play.Game;
import tricade.play.Setup;
import tricade.play.record.DailyHistory;
import tricade.play.run.Slot;
import tricade.play.save.RunOutline;
import tricade.play.save.SavedRuns;
import tricade.screen.Exit;
import tricade.screen.Host;
import tricade.screen.Navigator;
import tricade.screen.PagePainter;
import tricade.screen.Preview;
import tricade.screen.Screen;
import tricade.screen.Screens;
import tricade.screen.Setups;
import tricade.screen.daily.DailyBadge;
import tricade.screen.run.RunLauncher;
import tricade.store.Scores;
import tricade.ui.Button;
import tricade.ui.Buttons;
import tricade.ui.MenuItem;
import tricade.ui.Widgets;

/** The title menu: the logo, and a card for each game with its preview and its buttons. */
public final class MenuScreen implements Screen {
  private static final int CARD_TOP = 76;
  private static final int CARD_GAP = 16;
  private static final int PREVIEW_HEIGHT = Frame.HEIGHT / 2;
  private static final int WIDEST_CARD = 192;

  private final Navigator navigator;
  private final Screens screens;
  private final PagePainter painter;
  private final RunLauncher launcher;
  private final Setups setups;
  private final SavedRuns savedRuns;
  private final Scores scores;
  private final Host host;
  private final Exit exit;

  private final List<Game> games;
  private final List<Preview> previews;
  private final List<Integer> firstButtonOfCard = new ArrayList<>();
  private final Buttons buttons = new Buttons();
  private final Frame scratch = new Frame();

  /** For each card, its game's unfinished runs, the latest first. */
  private List<List<SavedRuns.Kept>> saved = List.of();

  /** The first picture leaves the daily runs out, since today's date takes long to learn. */
  private boolean drawnBefore;

  public MenuScreen(
      Navigator navigator,
      Screens screens,
      PagePainter painter,
      RunLauncher launcher,
      Setups setups,
      SavedRuns savedRuns,
      Scores scores,
      Host host,
      Exit exit,
      List<Game> games) {
    this.navigator = navigator;
    this.screens = screens;
    this.painter = painter;
    this.launcher = launcher;
    this.setups = setups;
    this.savedRuns = savedRuns;
    this.scores = scores;
    this.host = host;
    this.exit = exit;
    this.games = games;

    previews = games.stream().map(game -> new Preview(game, game.featuredMode())).toList();
  }

  /** The focus stays where it was, unless a run has been saved or has gone. */
  @Override
  public void shown() {
    host.lookForPads();
    List<List<SavedRuns.Kept>> before = saved;
    int focusedCard = Math.max(0, focusedCard());
    long latestBefore = latestSave();
    saved = games.stream().map(savedRuns::of).toList();

    int focus = buttons.focus();
    layOutButtons();
    if (before.isEmpty() || latestSave() > latestBefore) {
      buttons.focus(firstButtonOfCard.get(cardOfLatestSave()));
    } else {
      buttons.focus(
          savedFiles(before).equals(savedFiles(saved))
              ? focus
              : firstButtonOfCard.get(focusedCard));
    }
  }

  @Override
  public void tick(Input input) {
    previews.forEach(Preview::tick);

    buttons.tick(input);
  }

  @Override
  public void draw(Frame frame) {
    painter.drawBackdrop(frame);
    frame.drawCentred(Widgets.SPRITES.still("logo"), Widgets.CENTRE, 28);
    PixelFont.right(frame, Version.NUMBER, Frame.WIDTH - 6, 3, Palette.GREY);
    for (int i = 0; i < previews.size(); i++) {
      drawCard(frame, i, i == focusedCard());
    }
    buttons.draw(frame);
    drawnBefore = true;
    if (setups.players() > 1) {
      PixelFont.right(frame, tr("2 PLAYERS"), Frame.WIDTH - 12, 322, Widgets.playerColour(1));
    }
    painter.drawHint(
        frame,
        tr(
            "ARROWS choose  •  {confirm} start  •  %s fullscreen  •  F1 console",
            Platform.current().hasNativeFullscreen() ? "CTRL+CMD+F" : "F11"));
  }

  private void drawCard(Frame frame, int index, boolean chosen) {
    Game game = games.get(index);
    Box card = card(index);
    Widgets.panel(
        frame,
        new Box(card.x() - 4, card.y() - 9, card.width() + 8, card.height() + 57),
        chosen ? game.colour() : Palette.STEEL);
    previews.get(index).draw(frame, card, scratch);
    if (!saved.get(index).isEmpty()) {
      // Practice must not seem to have taken the place of the run that it interrupted.
      drawSavedRun(
          frame,
          card,
          saved.get(index).stream()
              .filter(kept -> !kept.run().practice())
              .findFirst()
              .orElse(saved.get(index).get(0)));
    }

    frame.drawCentred(Widgets.SPRITES.still("logo." + game.id()), card.centreX(), card.y() - 10);
  }

  /** Says what Continue leads to, on a strip that leaves the preview's paddle or ship in view. */
  private static void drawSavedRun(Frame frame, Box card, SavedRuns.Kept kept) {
    RunOutline run = kept.run();
    Box strip = new Box(card.x(), card.bottom() - 9, card.width(), 11);
    frame.fill(strip, Palette.NIGHT);
    // A daily run is always on Normal, and needs the room for its date.
    String difficulty =
        !run.date().isEmpty() ? "" : Widgets.capitals(run.difficulty().label().shown());
    String level = kept.game().levelLabel(run.mode(), run.summary().level());
    int y = strip.y() - 1;
    int levelRight = strip.right() - (difficulty.isEmpty() ? 2 : 9) - PixelFont.width(difficulty);
    PixelFont.right(frame, difficulty, strip.right() - 2, y, Palette.WHITE);
    PixelFont.right(frame, level, levelRight, y, Palette.SKY);
    PixelFont.left(
        frame,
        PixelFont.fit(
            run.slot().label(kept.game()), levelRight - PixelFont.width(level) - strip.x() - 8),
        strip.x() + 2,
        y,
        Palette.YELLOW);
  }

  private void layOutButtons() {
    buttons.clear();
    firstButtonOfCard.clear();
    for (int i = 0; i < games.size(); i++) {
      Box card = card(i);
      firstButtonOfCard.add(buttons.all().size());
      buttons.addPicture(card, firstButtonOfCard.get(i));
      buttons.addAll(
          Button.mainAndOther(
              new Box(card.x() + 1, card.bottom() + 4, card.width() - 2, Button.HEIGHT + 2),
              mainItems(i)));
      buttons.addAll(
          Button.row(
              new Box(card.x() + 1, card.bottom() + 27, card.width() - 2, Button.HEIGHT - 1),
              otherItems(games.get(i))));
      buttons.add(dailyButton(games.get(i), card));
    }
    firstButtonOfCard.add(buttons.all().size());
    buttons.addAll(
        Button.centredRow(
            323,
            90,
            List.of(
                new MenuItem(
                    // Translators: leads to achievements, statistics and replays.
                    tr("RECORDS"), () -> navigator.show(screens.achievements())),
                new MenuItem(tr("EDITOR"), () -> host.openEditor(null)),
                new MenuItem(tr("OPTIONS"), () -> navigator.show(screens.options())),
                new MenuItem(tr("QUIT"), exit::saveAndQuit))));
  }

  private Button dailyButton(Game game, Box card) {
    DailyBadge badge = new DailyBadge(new DailyHistory(scores, game));
    return new Button(
        tr("DAILY"),
        new Box(card.x() + 1, card.bottom() + 50, card.width() - 2, 11),
        (frame, box, focused, age) -> {
          if (drawnBefore) {
            badge.draw(frame, box, focused);
          }
        },
        () -> navigator.show(screens.daily(game, Daily.today())),
        null);
  }

  /** Continue or Play, and the way to the modes. */
  private List<MenuItem> mainItems(int index) {
    Game game = games.get(index);
    return List.of(
        saved.get(index).isEmpty()
            ? new MenuItem(
                tr("PLAY"), () -> launcher.start(game, setups.of(game, game.featuredMode())))
            : new MenuItem(tr("CONTINUE"), () -> continueRun(game)),
        new MenuItem(tr("MODES"), () -> navigator.show(screens.modes(game))));
  }

  private List<MenuItem> otherItems(Game game) {
    return List.of(
        new MenuItem(tr("LEVELS"), () -> navigator.show(screens.levels(game))),
        new MenuItem(tr("SCORES"), () -> showScores(game)),
        new MenuItem(tr("HELP"), () -> navigator.show(screens.help(game))));
  }

  private void showScores(Game game) {
    Setup setup = setups.of(game, game.featuredMode());
    MenuItem play = new MenuItem(tr("PLAY"), () -> launcher.start(game, setup));
    navigator.show(screens.scores(game, setup.board(game), List.of(play)));
  }

  /**
   * A mode's own run, if it is the only one, needs no choosing. Any other can be discarded there
   * too.
   */
  private void continueRun(Game game) {
    List<SavedRuns.Kept> runs = savedRuns.of(game);
    if (runs.size() == 1
        && runs.get(0).run().slot().kind() == Slot.Kind.MODE
        && !Daily.isAnotherDay(runs.get(0).run().date())) {
      launcher.resume(runs.get(0));
    } else {
      navigator.show(screens.savedRuns(game));
    }
  }

  /** Or -1, if the focus is on none. */
  private int focusedCard() {
    return IntStream.range(0, firstButtonOfCard.size() - 1)
        .filter(
            i ->
                buttons.focus() >= firstButtonOfCard.get(i)
                    && buttons.focus() < firstButtonOfCard.get(i + 1))
        .findFirst()
        .orElse(-1);
  }

  private long latestSave() {
    return saved.isEmpty() ? -1 : latestSave(cardOfLatestSave());
  }

  private long latestSave(int card) {
    return saved.get(card).isEmpty() ? -1 : saved.get(card).get(0).run().savedAt();
  }

  private int cardOfLatestSave() {
    return IntStream.range(0, saved.size())
        .reduce(0, (latest, card) -> latestSave(card) > latestSave(latest) ? card : latest);
  }

  private static List<Path> savedFiles(List<List<SavedRuns.Kept>> runs) {
    return runs.stream().flatMap(List::stream).map(SavedRuns.Kept::file).toList();
  }

  private Box card(int index) {
    int pitch = Math.min(WIDEST_CARD + CARD_GAP, Frame.WIDTH / previews.size());
    return new Box(
        Widgets.CENTRE - pitch * previews.size() / 2 + pitch * index + CARD_GAP / 2,
        CARD_TOP,
        pitch - CARD_GAP,
        PREVIEW_HEIGHT);
  }
}
