package tricade.screen.achievements;

import static tricade.language.Messages.tr;

import java.awt.event.KeyEvent;
import java.util.List;
import tricade.gfx.Box;
import tricade.gfx.Frame;
import tricade.gfx.Palette;
import tricade.gfx.PixelFont;
import tricade.input.Input;
import tricade.input.PadKey;
import tricade.play.achievement.Achievements;
import tricade.play.achievement.Catalogue;
import tricade.play.achievement.Ledger;
import tricade.screen.Navigator;
import tricade.screen.PagePainter;
import tricade.screen.Screens;
import tricade.screen.SubScreen;
import tricade.store.Scores;
import tricade.ui.Button;
import tricade.ui.MenuItem;
import tricade.ui.Widgets;

/** Three pages behind tabs: the achievements, the looks that they unlock, and the statistics. */
public final class AchievementsScreen extends SubScreen {
  private static final Box TABS = new Box(Page.ROOM.x(), 33, Page.ROOM.width(), Button.HEIGHT);

  private final PagePainter painter;
  private final List<Page> pages;
  private final List<Button> tabs;
  private final int earned;
  private final int total;
  private int open;
  private int age;

  public AchievementsScreen(
      Navigator navigator,
      Screens screens,
      PagePainter painter,
      Achievements achievements,
      Scores scores) {
    super(navigator);
    this.painter = painter;
    achievements.reload();
    scores.reload();
    Catalogue catalogue = achievements.catalogue();
    Ledger ledger = achievements.ledger();
    earned = ledger.earnedOf(catalogue.all());
    total = catalogue.all().size();
    pages =
        List.of(
            new IconsPage(catalogue, ledger),
            new LooksPage(achievements),
            new StatisticsPage(catalogue, ledger, scores));
    tabs =
        Button.row(
            TABS,
            List.of(
                new MenuItem(tr("ACHIEVEMENTS"), () -> turnTo(0)),
                // Translators: the appearances that paddle, ball and ships can be given.
                new MenuItem(tr("LOOKS"), () -> turnTo(1)),
                new MenuItem(tr("STATISTICS"), () -> turnTo(2)),
                new MenuItem(tr("REPLAYS"), () -> navigator.show(screens.replays(null))),
                new MenuItem(tr("BACK"), this::back)));
    turnTo(0);
  }

  @Override
  public void tick(Input input) {
    age++;
    if (input.pointer().moved()) {
      pages.get(open).pointAt(input.pointer());
    }
    int turn =
        (input.pressed(PadKey.RIGHT_SHOULDER) || input.pressed(KeyEvent.VK_TAB) ? 1 : 0)
            - (input.pressed(PadKey.LEFT_SHOULDER) ? 1 : 0);
    if (turn != 0) {
      turnTo(Math.floorMod(open + turn, pages.size()));
    }
    super.tick(input);
  }

  @Override
  public void draw(Frame frame) {
    int focus = buttons.focus() - tabs.size();
    painter.drawBackdrop(frame);
    PixelFont.heading(frame, tabs.get(open).label(), Widgets.CENTRE, 4, Palette.YELLOW, 360);
    drawTotal(frame);
    pages.get(open).draw(frame, focus, age);
    buttons.draw(frame);
    Box tab = tabs.get(open).box();
    frame.fill(tab.x() + 1, tab.bottom() + 1, tab.width() - 2, 2, Palette.YELLOW);
    painter.drawHint(
        frame,
        focus < 0
            ? tr("ARROWS choose   •   {confirm} open   •   {back} back")
            : pages.get(open).hint(focus));
  }

  private void drawTotal(Frame frame) {
    Box gauge = new Box(Page.ROOM.right() - 96, 21, 95, 4);
    PixelFont.centred(frame, IconsPage.share(earned, total), gauge.centreX(), 6, Palette.WHITE);
    Widgets.gauge(frame, gauge, (double) earned / total, Palette.YELLOW);
  }

  private void turnTo(int page) {
    open = page;
    buttons.clear();
    buttons.addAll(tabs);
    buttons.addAll(pages.get(page).buttons());
    buttons.focus(page);
  }
}
