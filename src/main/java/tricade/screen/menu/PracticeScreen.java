package tricade.screen.menu;

import static tricade.language.Messages.tr;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import tricade.core.Lazy;
import tricade.core.Medal;
import tricade.core.Ticks;
import tricade.core.World;
import tricade.gfx.Bitmap;
import tricade.gfx.Box;
import tricade.gfx.Frame;
import tricade.gfx.Palette;
import tricade.gfx.PixelFont;
import tricade.input.Input;
import tricade.play.Game;
import tricade.play.GameLevels;
import tricade.play.ModeInfo;
import tricade.play.Setup;
import tricade.play.record.LevelRecords;
import tricade.play.run.DemoRun;
import tricade.play.save.Progress;
import tricade.screen.Navigator;
import tricade.screen.PagePainter;
import tricade.screen.Preview;
import tricade.screen.Setups;
import tricade.screen.SubScreen;
import tricade.screen.run.RunLauncher;
import tricade.store.pack.ShippedPacks;
import tricade.ui.Button;
import tricade.ui.MenuItem;
import tricade.ui.Notices;
import tricade.ui.Widgets;

/**
 * The stages of a campaign with their medals and best scores. Any that has been reached can be
 * started, and so can any boss that has been met. The bot plays the one that has the focus.
 */
public final class PracticeScreen extends SubScreen {
  private static final int HIGHEST_ROW = GameLevels.THUMBNAIL_HEIGHT + 6;
  private static final int TOP = 34;
  private static final int HEIGHT = 278;
  private static final Box LIST = new Box(8, TOP, 404, HEIGHT);
  private static final Box CARD = new Box(LIST.right() + 8, TOP, 212, HEIGHT);
  private static final Box PICTURE =
      new Box(CARD.x() + 4, TOP + 20, CARD.width() - 8, Frame.HEIGHT / 2);

  /**
   * One of a row's two buttons: the start of a stage, or its boss. A locked one says what opens it.
   */
  private record Start(boolean open, Setup setup, String locked, Preview preview) {}

  private record Row(
      String name,
      Box box,
      Lazy<Bitmap> thumbnail,
      BooleanSupplier pictured,
      Optional<LevelRecords.Best> best) {}

  private final PagePainter painter;
  private final Game game;
  private final String title;
  private final String conditions;
  private final List<Row> rows = new ArrayList<>();
  private final List<Start> starts = new ArrayList<>();
  private final Frame scratch = new Frame();
  private int chosen;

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
    conditions = Setups.conditions(setup.difficulty(), setup.players());
    int reached = progress.reached(game, setup.mode());
    int height = Math.min(HIGHEST_ROW, (HEIGHT - 8) / info.stops().size());
    for (ModeInfo.Stop stop : info.stops()) {
      Box box =
          new Box(
              LIST.x() + 4,
              LIST.centreY() + height * (2 * rows.size() - info.stops().size()) / 2,
              LIST.width() - 8,
              height);
      rows.add(
          row(
              game.levels(),
              stop,
              box,
              records.best(game, setup, Game.ownLevel(setup.mode(), stop.medalLevel()))));
      starts.add(
          start(
              stop.level() <= reached,
              setup.practising(stop.level()),
              tr("Reach it in %s first.", info.label())));
      starts.add(
          start(
              progress.metBoss(game, setup.mode(), stop),
              setup.practising(stop.medalLevel()).fromCheckpoint(stop.medalLevel(), World.AT_BOSS),
              tr("Meet it in %s first.", info.label())));
    }
    layOutButtons(
        start -> {
          if (start.open()) {
            launcher.start(game, start.setup());
          } else {
            notices.post(start.locked());
          }
        });
  }

  @Override
  public void tick(Input input) {
    super.tick(input);
    chosen = buttons.focus() < starts.size() ? buttons.focus() : chosen;
    starts.get(chosen).preview().tick();
  }

  @Override
  public void draw(Frame frame) {
    painter.drawPage(frame, title, LIST, game.colour());
    for (int i = 0; i < rows.size(); i++) {
      drawRow(frame, i);
    }
    drawCard(frame, rows.get(chosen / 2), starts.get(chosen));
    PixelFont.left(frame, conditions, LIST.x() + 4, 321, Palette.YELLOW);
    buttons.draw(frame);
    for (int i = 0; i < starts.size(); i++) {
      if (!starts.get(i).open()) {
        frame.fillTranslucent(buttons.all().get(i).box().grown(-1), Palette.NIGHT, 130);
      }
    }
    painter.drawHint(frame, tr("ARROWS choose  •  {confirm} start  •  {back} back"));
  }

  private <T> Row row(
      GameLevels<T> levels, ModeInfo.Stop stop, Box box, Optional<LevelRecords.Best> best) {
    T level = ShippedPacks.campaign(levels.type()).levels().get(rows.size());
    Lazy<Bitmap> thumbnail =
        new Lazy<>(
            () -> {
              Bitmap picture = new Bitmap(GameLevels.THUMBNAIL_WIDTH, box.height() - 6);
              levels.thumbnail(
                  picture, level, 0, (picture.height - GameLevels.THUMBNAIL_HEIGHT) / 2);
              return picture;
            });
    return new Row(
        Widgets.capitals(stop.name()), box, thumbnail, () -> levels.isPictured(level), best);
  }

  private Start start(boolean open, Setup setup, String locked) {
    return new Start(
        open,
        setup,
        locked,
        new Preview(seed -> DemoRun.start(game, new Game.Demo(setup.withSeed(seed), ""))));
  }

  private void layOutButtons(Consumer<Start> press) {
    int bossWidth = Button.widthFor(List.of(tr("BOSS")), 52);
    for (int i = 0; i < rows.size(); i++) {
      Row row = rows.get(i);
      Start whole = starts.get(2 * i);
      Start boss = starts.get(2 * i + 1);
      Box bossBox =
          new Box(
              row.box().right() - 6 - bossWidth,
              row.box().centreY() - 21,
              bossWidth,
              Button.HEIGHT + 4);
      buttons.addPicture(thumbnailBox(row), 2 * i);
      buttons.add(
          Button.of(
              row.name(),
              new Box(
                  textLeft(row), bossBox.y(), bossBox.x() - 6 - textLeft(row), bossBox.height()),
              () -> press.accept(whole)));
      buttons.add(Button.of(tr("BOSS"), bossBox, () -> press.accept(boss)));
    }
    buttons.addAll(Button.centredRow(320, 90, List.of(new MenuItem(tr("BACK"), this::back))));
  }

  private void drawRow(Frame frame, int index) {
    Row row = rows.get(index);
    if (index == chosen / 2) {
      frame.fill(row.box(), Palette.NAVY);
    }
    Box place = thumbnailBox(row);
    frame.border(place.grown(1), Palette.STEEL);
    if (row.pictured().getAsBoolean()) {
      frame.draw(row.thumbnail().get(), place.x(), place.y());
    }
    if (!starts.get(2 * index).open()) {
      frame.fillTranslucent(place, Palette.NIGHT, 150);
      frame.drawCentred(Widgets.SPRITES.still("lock"), place.centreX(), place.centreY());
      return;
    }
    int y = row.box().centreY() + 6;
    frame.drawCentred(Widgets.medal(medal(row)), textLeft(row) + 8, y + 7);
    PixelFont.left(frame, score(row), textLeft(row) + 22, y, Palette.WHITE);
    PixelFont.right(frame, time(row), row.box().right() - 8, y, Palette.SKY);
  }

  private void drawCard(Frame frame, Row row, Start start) {
    Widgets.panel(frame, CARD, Palette.STEEL);
    PixelFont.centred(frame, row.name(), CARD.centreX(), CARD.y() + 4, Palette.YELLOW);
    frame.fill(PICTURE, Palette.BLACK);
    if (start.open()) {
      start.preview().draw(frame, PICTURE, scratch);
    } else {
      frame.drawCentred(
          Widgets.SPRITES.still("lock").doubled(), PICTURE.centreX(), PICTURE.centreY() - 16);
      PixelFont.centred(
          frame,
          PixelFont.wrapEvenly(start.locked(), PICTURE.width() - 16),
          PICTURE.centreX(),
          PICTURE.centreY() + 6,
          Palette.SKY);
    }
    int y = PICTURE.bottom() + 10;
    frame.drawCentred(Widgets.largeMedal(medal(row), 0), CARD.x() + 44, y + 28);
    Widgets.caption(frame, tr("BEST"), score(row), CARD.centreX() + 34, y);
    Widgets.caption(frame, tr("TIME"), time(row), CARD.centreX() + 34, y + 30);
  }

  private static Medal medal(Row row) {
    return row.best().map(LevelRecords.Best::medal).orElse(Medal.NONE);
  }

  private static String score(Row row) {
    return row.best().map(best -> Widgets.number(best.score())).orElse("-");
  }

  private static String time(Row row) {
    return row.best()
        .filter(best -> best.ticks() > 0)
        .map(best -> Ticks.clock(best.ticks()))
        .orElse("-");
  }

  private static Box thumbnailBox(Row row) {
    return new Box(
        row.box().x() + 3, row.box().y() + 3, GameLevels.THUMBNAIL_WIDTH, row.box().height() - 6);
  }

  private static int textLeft(Row row) {
    return thumbnailBox(row).right() + 10;
  }
}
