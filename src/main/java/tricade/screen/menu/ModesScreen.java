package tricade.screen.menu;

import java.util.ArrayList;
import java.util.List;
import tricade.gfx.Box;
import tricade.gfx.Frame;
import tricade.gfx.Palette;
import tricade.gfx.PixelFont;
import tricade.input.Input;
import tricade.input.Nav;
import tricade.input.Pointer;
import tricade.play.Game;
import tricade.play.ModeInfo;
import tricade.play.Setup;
import tricade.screen.Navigator;
import tricade.screen.Screen;
import tricade.screen.Services;
import tricade.screen.run.RunLauncher;
import tricade.ui.Button;
import tricade.ui.Buttons;
import tricade.ui.MenuItem;
import tricade.ui.Widgets;

/** A game's modes side by side, each with a live picture, a line about it, and the ways in. */
final class ModesScreen implements Screen {
  private static final int CARD_TOP = 46;
  private static final int CARD_HEIGHT = 266;
  private static final int PICTURE_HEIGHT = 164;
  private static final int WIDEST_CARD = 200;

  private final Services services;
  private final Navigator navigator;
  private final Game game;
  private final List<Preview> previews;
  private final Buttons buttons = new Buttons();
  private final Frame scratch = new Frame();
  private final List<Integer> bestScores = new ArrayList<>();

  ModesScreen(Services services, Navigator navigator, Game game) {
    this.services = services;
    this.navigator = navigator;
    this.game = game;
    previews = game.modes().stream().map(mode -> new Preview(game, mode)).toList();
    buttons.focus(game.modes().indexOf(game.featuredMode()));
  }

  @Override
  public void shown() {
    layOut();
  }

  @Override
  public void tick(Input input) {
    previews.forEach(Preview::tick);
    Pointer pointer = input.pointer();
    for (int i = 0; i < previews.size(); i++) {
      if ((pointer.moved() || pointer.clicked())
          && picture(i).contains(pointer.artX(), pointer.artY())) {
        buttons.focus(i);
        if (pointer.clicked()) {
          start(game.modes().get(i));
          return;
        }
      }
    }
    if (input.asks(Nav.BACK)) {
      navigator.showMenu();
    } else {
      buttons.tick(input);
    }
  }

  @Override
  public void draw(Frame frame) {
    services.backdrop().draw(frame);
    frame.drawCentred(Widgets.SPRITES.still("logo." + game.id()), Widgets.CENTRE - 48, 22);
    PixelFont.heading(frame, "MODES", Widgets.CENTRE + 60, 9, game.colour());
    for (int i = 0; i < previews.size(); i++) {
      drawCard(frame, i);
    }
    buttons.draw(frame);
    Widgets.hint(
        frame, services.bindings().prompt("ARROWS choose • {confirm} start • {back} back"));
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
          frame, lines.get(i), card.centreX(), picture(index).bottom() + 3 + 11 * i, Palette.SKY);
    }
    if (bestScores.get(index) > 0) {
      PixelFont.centred(
          frame,
          "BEST " + bestScores.get(index),
          card.centreX(),
          card.bottom() - 39,
          Palette.WHITE);
    }
  }

  /** The first buttons are those that start each mode, in order. */
  private void layOut() {
    buttons.clear();
    bestScores.clear();
    List<Button> others = new ArrayList<>();
    for (int i = 0; i < previews.size(); i++) {
      String mode = game.modes().get(i);
      Box card = card(i);
      List<MenuItem> items = new ArrayList<>(List.of(new MenuItem("PLAY", () -> start(mode))));
      if (!game.info(mode).stops().isEmpty()) {
        items.add(
            new MenuItem(
                "PRACTICE",
                () -> navigator.show(new PracticeScreen(services, navigator, game, setup(mode)))));
      }
      List<Button> row =
          Button.row(
              new Box(card.x() + 5, card.bottom() - 24, card.width() - 10, Button.HEIGHT + 2),
              items);
      buttons.add(row.get(0));
      others.addAll(row.subList(1, row.size()));
      bestScores.add(services.scores().best(setup(mode).board(game)));
    }
    buttons.addAll(others);
    buttons.add(
        Button.of("MENU", new Box(Frame.WIDTH - 100, 321, 90, Button.HEIGHT), navigator::showMenu));
  }

  private Setup setup(String mode) {
    return services.setup(game).withMode(mode);
  }

  private void start(String mode) {
    new RunLauncher(services, navigator).start(game, setup(mode));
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
    return new Box(card.x() + 4, card.y() + 18, card.width() - 8, PICTURE_HEIGHT);
  }
}
