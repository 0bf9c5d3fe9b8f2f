package tricade.screen.menu;

import static tricade.language.Messages.tr;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import tricade.gfx.Box;
import tricade.gfx.Frame;
import tricade.gfx.Palette;
import tricade.gfx.PixelFont;
import tricade.input.Input;
import tricade.play.Dates;
import tricade.play.Game;
import tricade.play.save.SavedRuns;
import tricade.screen.Navigator;
import tricade.screen.PagePainter;
import tricade.screen.Screen;
import tricade.screen.run.RunCard;
import tricade.screen.run.RunLauncher;
import tricade.ui.Button;
import tricade.ui.Buttons;
import tricade.ui.MenuItem;
import tricade.ui.Widgets;

/** A game's unfinished runs side by side, each as it was left, to be continued or discarded. */
public final class ContinueScreen implements Screen {
  private static final int CARDS_A_PAGE = 3;
  private static final int CARD_PITCH = RunCard.WIDTH + 8;
  private static final int CARD_TOP = 42;

  private record Shown(SavedRuns.Kept kept, RunCard card) {}

  private final Navigator navigator;
  private final PagePainter painter;
  private final RunLauncher launcher;
  private final SavedRuns savedRuns;

  private final Game game;
  private final Buttons buttons = new Buttons();
  private final List<Shown> shown = new ArrayList<>();
  private int page;
  private int pages;

  public ContinueScreen(
      Navigator navigator,
      PagePainter painter,
      RunLauncher launcher,
      SavedRuns savedRuns,
      Game game) {
    this.navigator = navigator;
    this.painter = painter;
    this.launcher = launcher;
    this.savedRuns = savedRuns;
    this.game = game;
  }

  @Override
  public void shown() {
    layOut();
    // The run that some practice has interrupted is the one that the card names.
    buttons.focus(
        2
            * IntStream.range(0, shown.size())
                .filter(i -> !shown.get(i).kept().run().practice())
                .findFirst()
                .orElse(0));
  }

  @Override
  public void tick(Input input) {

    buttons.tick(input, navigator::showMenu);
  }

  @Override
  public void draw(Frame frame) {
    painter.drawTitle(frame, game, tr("CONTINUE"));
    for (int i = 0; i < shown.size(); i++) {
      Box place = place(i);
      shown.get(i).card().draw(frame, place, i == buttons.focus() / 2);
      long savedAt = shown.get(i).kept().run().savedAt();
      if (savedAt > 0) {
        PixelFont.centred(
            frame,
            Dates.moment(savedAt),
            place.centreX(),
            place.y() + RunCard.HEIGHT - 7,
            Palette.GREY);
      }
    }
    buttons.draw(frame);
    painter.drawHint(frame, tr("ARROWS choose  •  {confirm} continue  •  {back} back"));
  }

  private void layOut() {
    List<SavedRuns.Kept> runs = savedRuns.of(game);
    if (runs.isEmpty()) {
      navigator.showMenu();
      return;
    }
    pages = (runs.size() + CARDS_A_PAGE - 1) / CARDS_A_PAGE;
    page = Math.min(page, pages - 1);
    shown.clear();
    buttons.clear();
    runs.stream()
        .skip((long) page * CARDS_A_PAGE)
        .limit(CARDS_A_PAGE)
        .forEach(
            kept ->
                savedRuns
                    .restore(kept)
                    .ifPresent(session -> shown.add(new Shown(kept, new RunCard(session)))));
    for (int i = 0; i < shown.size(); i++) {
      SavedRuns.Kept kept = shown.get(i).kept();
      Box place = place(i);
      int y = place.bottom() - Button.HEIGHT - 7;
      buttons.addPicture(shown.get(i).card().picture(place), buttons.all().size());
      buttons.addAll(
          Button.mainAndOther(
              new Box(place.x() + 5, y, place.width() - 10, Button.HEIGHT + 2),
              List.of(
                  new MenuItem(tr("CONTINUE"), () -> launcher.resume(kept)),
                  new MenuItem(
                      tr("DISCARD"),
                      () -> launcher.askToDiscard(kept, () -> navigator.show(this))))));
    }
    int y = 323;
    if (pages > 1) {
      buttons.add(
          Button.turning(
              new Box(Widgets.CENTRE - 80, y, 160, Button.HEIGHT),
              this::turn,
              () -> tr("PAGE %1$d OF %2$d", page + 1, pages)));
    }
    buttons.add(
        Button.of(
            tr("MENU"),
            new Box(pages > 1 ? Frame.WIDTH - 102 : Widgets.CENTRE - 45, y, 90, Button.HEIGHT),
            navigator::showMenu));
  }

  private void turn(int by) {
    page = Math.floorMod(page + by, pages);
    layOut();
    buttons.focus(2 * shown.size());
  }

  private Box place(int index) {
    int centre = Widgets.CENTRE + (2 * index + 1 - shown.size()) * CARD_PITCH / 2;
    return new Box(centre - RunCard.WIDTH / 2, CARD_TOP, RunCard.WIDTH, RunCard.HEIGHT + 34);
  }
}
