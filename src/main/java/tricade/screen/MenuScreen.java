package tricade.screen;

import java.util.ArrayList;
import java.util.List;
import tricade.gfx.Box;
import tricade.gfx.Frame;
import tricade.gfx.Palette;
import tricade.input.Input;
import tricade.input.Pointer;

/** The title menu: the logo, and a card for each game with its preview and its buttons. */
final class MenuScreen implements Screen {
  private static final int CARD_TOP = 76;
  private static final int CARD_GAP = 16;
  private static final int PREVIEW_HEIGHT = Frame.HEIGHT / 2;
  private static final int WIDEST_CARD = 192;

  private final Cabinet cabinet;
  private final List<Preview> previews = new ArrayList<>();
  private final List<Integer> firstButtonOfCard = new ArrayList<>();
  private final Buttons buttons = new Buttons();
  private final Frame scratch = new Frame();
  private int buttonsLaidOut;

  MenuScreen(Cabinet cabinet) {
    this.cabinet = cabinet;
    cabinet.games().forEach(game -> previews.add(new Preview(game, cabinet.setup(game))));
  }

  /** Lays the buttons out again, since a game may now offer others. */
  Screen refreshed() {
    int focused = buttons.focus();
    int before = buttonsLaidOut;
    buttons.clear();
    firstButtonOfCard.clear();
    int count = 0;
    for (int i = 0; i < previews.size(); i++) {
      List<Button> ofCard = cardButtons(cabinet.games().get(i), card(i));
      buttons.addAll(ofCard);
      firstButtonOfCard.add(count);
      count += ofCard.size();
    }
    // A button that has come or gone must not leave the focus on a stranger.
    buttons.focus(count == before ? focused : 0);
    buttonsLaidOut = count;
    firstButtonOfCard.add(count);
    buttons.addAll(
        Button.centredRow(
            320,
            84,
            List.of(
                new Game.Door("EDITOR", () -> staying(() -> cabinet.host().openEditor(null))),
                new Game.Door("OPTIONS", () -> new OptionsScreen(cabinet, this)),
                new Game.Door("QUIT", () -> staying(cabinet.host()::quit)))));
    return this;
  }

  @Override
  public Screen tick(Input input) {
    previews.forEach(Preview::tick);
    Pointer pointer = input.pointer();
    for (int i = 0; i < previews.size(); i++) {
      if ((pointer.moved() || pointer.clicked())
          && card(i).contains(pointer.artX(), pointer.artY())) {
        buttons.focus(firstButtonOfCard.get(i));
        if (pointer.clicked()) {
          return play(cabinet.games().get(i), 0);
        }
      }
    }
    return buttons.tick(input, this);
  }

  @Override
  public void draw(Frame frame) {
    cabinet.backdrop().draw(frame);
    frame.drawCentred(Chrome.SPRITES.still("logo"), Chrome.CENTRE, 28);
    for (int i = 0; i < previews.size(); i++) {
      drawCard(
          frame,
          i,
          buttons.focus() >= firstButtonOfCard.get(i)
              && buttons.focus() < firstButtonOfCard.get(i + 1));
    }
    buttons.draw(frame);
    Chrome.hint(frame, "ARROWS choose   •   ENTER start   •   F11 fullscreen   •   F1 console");
  }

  private void drawCard(Frame frame, int index, boolean chosen) {
    Game game = cabinet.games().get(index);
    Box card = card(index);
    Chrome.panel(
        frame,
        new Box(card.x() - 4, card.y() - 9, card.width() + 8, card.height() + 57),
        chosen ? game.colour() : Palette.STEEL);
    previews.get(index).draw(frame, card, scratch);

    frame.drawCentred(Chrome.SPRITES.still("logo." + game.id()), card.centreX(), card.y() - 10);
  }

  private List<Button> cardButtons(Game game, Box card) {
    List<Game.Door> modes = new ArrayList<>();
    for (int i = 0; i < game.modes().size(); i++) {
      int mode = i;
      modes.add(
          new Game.Door(
              i == 0 ? "PLAY" : Chrome.capitals(game.modes().get(i)), () -> play(game, mode)));
    }
    game.continuation(cabinet).ifPresent(modes::add);
    List<Game.Door> others = new ArrayList<>(game.doors(cabinet));
    others.add(new Game.Door("SCORES", () -> ScoresScreen.of(cabinet, game)));
    others.add(new Game.Door("HELP", () -> new HelpScreen(cabinet, game, this)));
    List<Button> all =
        new ArrayList<>(
            Button.row(
                new Box(card.x() + 1, card.bottom() + 4, card.width() - 2, Button.HEIGHT + 2),
                modes));
    all.addAll(
        Button.row(
            new Box(card.x() + 1, card.bottom() + 27, card.width() - 2, Button.HEIGHT - 1),
            others));
    return all;
  }

  private Screen play(Game game, int mode) {
    return cabinet.play(game, cabinet.setup(game).withMode(game.modes().get(mode)));
  }

  private Screen staying(Runnable action) {
    action.run();
    return this;
  }

  private Box card(int index) {
    int pitch = Math.min(WIDEST_CARD + CARD_GAP, Frame.WIDTH / previews.size());
    return new Box(
        Chrome.CENTRE - pitch * previews.size() / 2 + pitch * index + CARD_GAP / 2,
        CARD_TOP,
        pitch - CARD_GAP,
        PREVIEW_HEIGHT);
  }
}
