package tricade.screen.menu;

import static tricade.language.Messages.tr;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import tricade.core.Medal;
import tricade.core.Ticks;
import tricade.core.World;
import tricade.gfx.Box;
import tricade.gfx.Frame;
import tricade.gfx.Palette;
import tricade.gfx.PixelFont;
import tricade.play.Game;
import tricade.play.ModeInfo;
import tricade.play.Setup;
import tricade.play.record.LevelRecords;
import tricade.play.save.Progress;
import tricade.screen.Navigator;
import tricade.screen.PagePainter;
import tricade.screen.SubScreen;
import tricade.screen.run.RunLauncher;
import tricade.ui.Button;
import tricade.ui.MenuItem;
import tricade.ui.Notices;
import tricade.ui.Widgets;

/**
 * The stages of a campaign with their medals and best scores. Any that has been reached can be
 * started, and so can any boss that has been met.
 */
public final class PracticeScreen extends SubScreen {
  private static final int ROW = 38;

  private record Row(boolean reached, boolean bossMet, Optional<LevelRecords.Best> best) {}

  private final PagePainter painter;
  private final Game game;
  private final String title;
  private final List<Row> rows = new ArrayList<>();
  private final Box panel;

  public PracticeScreen(
      Navigator navigator,
      PagePainter painter,
      RunLauncher launcher,
      Progress progress,
      LevelRecords records,
      Notices notices,
      Game game,
      Setup setup) {
    super(navigator);
    this.painter = painter;
    this.game = game;
    ModeInfo info = game.info(setup.mode());
    title = tr("PRACTICE: %s", info.label());
    int nameWidth =
        Button.widthFor(
            info.stops().stream().map(stop -> Widgets.capitals(stop.name())).toList(), 160);
    int bossWidth = Button.widthFor(List.of(tr("BOSS")), 52);
    panel =
        Box.around(
            Widgets.CENTRE, 172, 208 + nameWidth + bossWidth, 32 + ROW * info.stops().size());
    int reached = progress.reached(game, setup.mode());
    for (ModeInfo.Stop stop : info.stops()) {
      boolean open = stop.level() <= reached;
      buttons.add(
          Button.of(
              Widgets.capitals(stop.name()),
              new Box(panel.x() + 48, rowY(rows.size()), nameWidth, Button.HEIGHT + 4),
              open
                  ? () -> launcher.start(game, setup.practising(stop.level()))
                  : () -> notices.post(tr("Reach it in %s first.", info.label()))));
      boolean bossMet = progress.metBoss(game, setup.mode(), stop);
      buttons.add(
          Button.of(
              tr("BOSS"),
              new Box(panel.x() + 56 + nameWidth, rowY(rows.size()), bossWidth, Button.HEIGHT + 4),
              bossMet
                  ? () ->
                      launcher.start(
                          game,
                          setup
                              .practising(stop.medalLevel())
                              .fromCheckpoint(stop.medalLevel(), World.AT_BOSS))
                  : () -> notices.post(tr("Meet it in %s first.", info.label()))));
      rows.add(
          new Row(
              open,
              bossMet,
              records.best(game, setup, Game.ownLevel(setup.mode(), stop.medalLevel()))));
    }
    buttons.addAll(Button.centredRow(320, 90, List.of(new MenuItem(tr("BACK"), this::back))));
  }

  @Override
  public void draw(Frame frame) {
    painter.drawPage(frame, title, panel, game.colour());
    PixelFont.right(frame, tr("BEST"), panel.right() - 84, panel.y() + 8, Palette.RED);
    PixelFont.right(frame, tr("TIME"), panel.right() - 20, panel.y() + 8, Palette.RED);
    buttons.draw(frame);
    for (int i = 0; i < rows.size(); i++) {
      Row row = rows.get(i);
      int y = rowY(i);
      frame.drawCentred(
          row.reached()
              ? Widgets.medal(row.best().map(LevelRecords.Best::medal).orElse(Medal.NONE))
              : Widgets.SPRITES.still("lock"),
          panel.x() + 26,
          y + 10);
      PixelFont.right(
          frame,
          row.best().map(best -> Widgets.number(best.score())).orElse("-"),
          panel.right() - 84,
          y + 3,
          Palette.WHITE);
      PixelFont.right(
          frame,
          row.best().map(best -> Ticks.clock(best.ticks())).orElse("-"),
          panel.right() - 20,
          y + 3,
          Palette.WHITE);
      if (!row.reached()) {
        frame.fillTranslucent(buttons.all().get(2 * i).box().grown(-1), Palette.NIGHT, 130);
      }
      if (!row.bossMet()) {
        frame.fillTranslucent(buttons.all().get(2 * i + 1).box().grown(-1), Palette.NIGHT, 130);
      }
    }
    painter.drawHint(frame, tr("ARROWS choose  •  {confirm} start  •  {back} back"));
  }

  private int rowY(int index) {
    return panel.y() + 28 + ROW * index;
  }
}
