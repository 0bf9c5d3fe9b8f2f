package tricade.screen.menu;

import static tricade.language.Messages.tr;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import tricade.gfx.Box;
import tricade.gfx.Frame;
import tricade.gfx.Palette;
import tricade.gfx.PixelFont;
import tricade.input.Input;
import tricade.play.Daily;
import tricade.play.Game;
import tricade.play.ModeInfo;
import tricade.play.Setup;
import tricade.play.run.Slot;
import tricade.play.run.Standing;
import tricade.play.save.SavedRuns;
import tricade.screen.Navigator;
import tricade.screen.PagePainter;
import tricade.screen.Preview;
import tricade.screen.Screen;
import tricade.screen.Screens;
import tricade.screen.Setups;
import tricade.screen.run.JoinPlate;
import tricade.screen.run.RunLauncher;
import tricade.store.Scores;
import tricade.ui.Button;
import tricade.ui.Buttons;
import tricade.ui.MenuItem;
import tricade.ui.Widgets;

/** A game's modes side by side, each with a live picture, a line about it, and the ways in. */
public final class ModesScreen implements Screen {
  public static final Box PLATE = new Box(7, 315, 400, 29);

  private static final int CARD_TOP = 46;
  private static final int CARD_HEIGHT = 266;
  private static final int PICTURE_HEIGHT = 142;

  private static final int LINE_PITCH = 11;

  private static final int WIDEST_CARD = 200;

  private final Navigator navigator;
  private final Screens screens;
  private final PagePainter painter;
  private final RunLauncher launcher;
  private final Setups setups;
  private final SavedRuns savedRuns;
  private final Scores scores;
  private final JoinPlate joinPlate;
  private final Game game;
  private final List<Preview> previews;
  private final Buttons buttons = new Buttons();
  private final Frame scratch = new Frame();

  /** For each mode: its unfinished run, or else its best score. */
  private final List<String> standings = new ArrayList<>();

  public ModesScreen(
      Navigator navigator,
      Screens screens,
      PagePainter painter,
      RunLauncher launcher,
      Setups setups,
      SavedRuns savedRuns,
      Scores scores,
      JoinPlate joinPlate,
      Game game) {
    this.navigator = navigator;
    this.screens = screens;
    this.painter = painter;
    this.launcher = launcher;
    this.setups = setups;
    this.savedRuns = savedRuns;
    this.scores = scores;
    this.joinPlate = joinPlate;
    this.game = game;

    previews = game.modes().stream().map(mode -> new Preview(game, mode)).toList();
    buttons.focus(game.modes().indexOf(game.featuredMode()));
  }

  @Override
  public void shown() {
    layOut();
  }

  @Override
  public void tick(Input all) {
    int players = setups.players();
    Input input = joinPlate.listen(all);
    previews.forEach(Preview::tick);
    buttons.tick(input, navigator::showMenu);
    if (players != setups.players()) {
      layOut();
    }
  }

  @Override
  public void draw(Frame frame) {
    painter.drawTitle(frame, game, tr("MODES"));
    for (int i = 0; i < previews.size(); i++) {
      drawCard(frame, i);
    }
    buttons.draw(frame);
    joinPlate.draw(frame);
    painter.drawHint(frame, tr("ARROWS choose  •  {confirm} start  •  {back} back"));
  }

  private void drawCard(Frame frame, int index) {
    ModeInfo info = game.info(game.modes().get(index));
    Box card = card(index);
    Box focus = buttons.all().get(buttons.focus()).box();
    boolean chosen = card.contains(focus.centreX(), focus.centreY());
    Widgets.panel(frame, card, chosen ? game.colour() : Palette.STEEL);
    PixelFont.centred(
        frame,
        info.label(),
        card.centreX(),
        card.y() + 3,
        chosen ? Palette.YELLOW : Palette.SILVER);
    previews.get(index).draw(frame, picture(index), scratch);
    List<String> lines = PixelFont.wrap(info.line(), card.width() - 12);
    for (int i = 0; i < lines.size(); i++) {
      PixelFont.centred(
          frame,
          lines.get(i),
          card.centreX(),
          picture(index).bottom() + 3 + LINE_PITCH * i,
          Palette.SKY);
    }
    PixelFont.centred(
        frame, standings.get(index), card.centreX(), card.bottom() - 64, Palette.WHITE);
    if (setups.players() > 1) {
      boolean forTwo = info.allows(ModeInfo.Feature.TWO_PLAYERS);
      Box strip = new Box(card.x() + 4, picture(index).y(), card.width() - 8, 13);
      frame.fill(strip, Palette.NIGHT);
      PixelFont.centred(
          frame,
          forTwo ? tr("FOR TWO") : tr("FOR ONE"),
          strip.centreX(),
          strip.y() - 1,
          forTwo ? Widgets.playerColour(1) : Palette.GREY);
    }
  }

  /** The first buttons are the main ones of each mode, in order. */
  private void layOut() {
    buttons.clear();
    standings.clear();

    List<Button> others = new ArrayList<>();
    for (int i = 0; i < previews.size(); i++) {
      String mode = game.modes().get(i);
      Box card = card(i);
      Optional<SavedRuns.Kept> kept = savedRuns.holder(game, Slot.of(setup(mode), Standing.RANKED));
      List<MenuItem> items = items(mode, kept);
      int best = scores.best(setup(mode).board(game));
      buttons.add(
          Button.of(
              items.get(0).label(),
              new Box(card.x() + 5, card.bottom() - 47, card.width() - 10, Button.HEIGHT + 2),
              items.get(0).action()));
      buttons.addPicture(picture(i), i);
      others.addAll(
          Button.row(
              new Box(card.x() + 3, card.bottom() - 23, card.width() - 6, Button.HEIGHT),
              items.subList(1, items.size())));
      standings.add(
          kept.map(SavedRuns.Kept::run)
              .map(
                  run ->
                      game.levelLabel(mode, run.summary().level())
                          + (game.info(mode).allows(ModeInfo.Feature.CONTEST)
                                  || run.summary().score() == 0
                              ? ""
                              : " • " + Widgets.number(run.summary().score())))
              .orElse(best > 0 ? tr("BEST %,d", best) : ""));
    }
    buttons.addAll(others);
    buttons.add(
        Button.turning(
            new Box(Frame.WIDTH - 117, 14, 110, Button.HEIGHT),
            by -> {
              setups.turnDifficulty(by);
              layOut();
            },
            () -> Widgets.capitals(setups.difficulty().label().shown())));
    List<MenuItem> last = new ArrayList<>(joinPlate.choicesBeforeRun());
    last.add(new MenuItem(tr("MENU"), navigator::showMenu));
    buttons.addAll(
        Button.row(
            new Box(Frame.WIDTH - 7 - 73 * last.size(), 321, 73 * last.size(), Button.HEIGHT),
            last));
  }

  private List<MenuItem> items(String mode, Optional<SavedRuns.Kept> kept) {

    List<MenuItem> items = new ArrayList<>();
    if (mode.equals(Daily.MODE)) {
      return List.of(
          new MenuItem(tr("TODAY"), () -> navigator.show(screens.daily(game, Daily.today()))));
    }
    kept.ifPresent(run -> items.add(new MenuItem(tr("CONTINUE"), () -> launcher.resume(run))));
    items.add(
        new MenuItem(
            kept.isEmpty() ? tr("PLAY") : tr("NEW"), () -> launcher.offer(game, setup(mode))));
    if (!game.info(mode).stops().isEmpty()) {
      items.add(
          new MenuItem(tr("PRACTICE"), () -> navigator.show(screens.practice(game, setup(mode)))));
    }
    return items;
  }

  private Setup setup(String mode) {
    return setups.of(game, mode);
  }

  private Box card(int index) {
    int pitch = Math.min(WIDEST_CARD, (Frame.WIDTH - 8) / previews.size());
    return new Box(
        Widgets.CENTRE - pitch * previews.size() / 2 + pitch * index + 3,
        CARD_TOP,
        pitch - 6,
        CARD_HEIGHT);
  }

  private Box picture(int index) {
    Box card = card(index);
    // The pictures make room for the longest of the modes' lines.
    int lines =
        game.modes().stream()
            .mapToInt(mode -> PixelFont.wrap(game.info(mode).line(), card.width() - 12).size())
            .max()
            .orElseThrow();
    return new Box(
        card.x() + 4,
        card.y() + 18,
        card.width() - 8,
        Math.min(PICTURE_HEIGHT, CARD_HEIGHT - 85 - LINE_PITCH * lines));
  }
}
