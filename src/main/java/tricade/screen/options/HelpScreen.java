package tricade.screen.options;

import java.util.ArrayList;
import java.util.List;
import tricade.gfx.Bitmap;
import tricade.gfx.Box;
import tricade.gfx.Frame;
import tricade.gfx.Palette;
import tricade.gfx.PixelFont;
import tricade.input.Input;
import tricade.input.Nav;
import tricade.play.Game;
import tricade.play.HelpTopic;
import tricade.screen.GameCard;
import tricade.screen.Navigator;
import tricade.screen.PagePainter;
import tricade.screen.Preview;
import tricade.screen.SubScreen;
import tricade.screen.controls.Bindings;
import tricade.screen.controls.ControlsCard;
import tricade.ui.Button;
import tricade.ui.Widgets;

/** A game's controls, and pages that explain each thing in it beside its picture. */
public final class HelpScreen extends SubScreen {
  private static final Box PANEL = new Box(16, 88, 608, 230);
  private static final int TITLE_HEIGHT = 21;
  private static final int CELL_WIDTH = PANEL.width() / 2 - 20;
  private static final int LEAST_ROW = 27;

  /** Something on a page, and how to draw it at that age. */
  private interface Piece {
    void draw(Frame frame, int age);
  }

  private final PagePainter painter;
  private final Bindings bindings;
  private final Game game;
  private final List<List<Piece>> pages = new ArrayList<>();

  /** That of the paused run, if there is one. */
  private final String mode;

  private final Preview preview;
  private final Frame scratch = new Frame();
  private int page;
  private int age;

  /** While laying out: where the next row goes. */
  private int pen = PANEL.bottom();

  public HelpScreen(Navigator navigator, PagePainter painter, Bindings bindings, GameCard card) {
    super(navigator);
    this.painter = painter;
    this.bindings = bindings;
    game = card.game();
    mode =
        session()
            .filter(run -> run.game().equals(game))
            .map(run -> run.setup().mode())
            .orElse(game.featuredMode());
    preview = new Preview(game, mode);
    pages.add(List.of(this::drawGoal));
    game.help().forEach(this::layOut);
    buttons.add(
        Button.turning(
            new Box(Widgets.CENTRE - 80, 324, 160, Button.HEIGHT),
            by -> page = Math.floorMod(page + by, pages.size()),
            () -> "PAGE " + (page + 1) + " OF " + pages.size()));
    buttons.add(Button.of("BACK", new Box(PANEL.right() - 90, 324, 90, Button.HEIGHT), this::back));
    for (GameCard.Page own : card.pages()) {
      buttons.add(
          Button.of(
              own.label(),
              new Box(PANEL.x() + 96 * (buttons.all().size() - 2), 324, 90, Button.HEIGHT),
              () -> navigator.show(own.opener().open(navigator, painter))));
    }
  }

  @Override
  public void tick(Input input) {
    age++;
    if (page == 0) {
      preview.tick();
    }
    // Left and right turn the pages, so up and down go from button to button.
    int step = (input.asks(Nav.DOWN) ? 1 : 0) - (input.asks(Nav.UP) ? 1 : 0);
    buttons.focus(Math.floorMod(buttons.focus() + step, buttons.all().size()));
    super.tick(input);
  }

  @Override
  public void draw(Frame frame) {
    painter.drawPage(frame, "HOW TO PLAY " + Widgets.capitals(game.id()), PANEL, game.colour());
    ControlsCard.draw(frame, game, bindings, bindings.padIsThere() ? 32 : 38);
    pages.get(page).forEach(piece -> piece.draw(frame, age));
    buttons.draw(frame);
    painter.drawHint(frame, "← → turn the page   •   {back} back");
  }

  private void drawGoal(Frame frame, int now) {
    Box picture =
        new Box(
            PANEL.x() + 14,
            PANEL.centreY() - Frame.HEIGHT / 4,
            Frame.WIDTH / 2 - 24,
            Frame.HEIGHT / 2);
    frame.border(picture.grown(1), Palette.STEEL);
    preview.draw(frame, picture, scratch);
    int left = picture.right() + 40;
    for (int i = 0; i < game.goal(mode).size(); i++) {
      int y = picture.y() + 6 + 62 * i;
      PixelFont.heading(frame, Integer.toString(i + 1), left - 18, y, game.colour());
      List<String> lines = PixelFont.wrap(game.goal(mode).get(i), PANEL.right() - 12 - left);
      for (int line = 0; line < lines.size(); line++) {
        PixelFont.left(
            frame,
            lines.get(line),
            left,
            y + 1 + line * PixelFont.LINE,
            i == 0 ? Palette.WHITE : Palette.SKY);
      }
    }
  }

  private void layOut(HelpTopic topic) {
    List<Bitmap> pictures = topic.items().stream().map(item -> item.picture().apply(0)).toList();
    int width = Math.max(28, pictures.stream().mapToInt(picture -> picture.width).max().orElse(0));
    int mostLines =
        topic.items().stream()
            .mapToInt(item -> PixelFont.wrap(item.text(), CELL_WIDTH - width - 8).size())
            .max()
            .orElse(1);
    int height =
        Math.max(
            Math.max(LEAST_ROW, 11 * (mostLines + 1) + 3),
            2 + pictures.stream().mapToInt(picture -> picture.height).max().orElse(0));
    for (int i = 0; i < topic.items().size(); i++) {
      boolean newRow = i % 2 == 0;
      if (newRow && (i == 0 || pen + height > PANEL.bottom() - 3)) {
        addTitle(topic.title(), height);
      }
      Box cell =
          new Box(
              PANEL.x() + 10 + i % 2 * PANEL.width() / 2,
              newRow ? pen : pen - height,
              CELL_WIDTH,
              height);
      pages.get(pages.size() - 1).add(item(topic.items().get(i), cell, width));
      pen += newRow ? height : 0;
    }
  }

  private void addTitle(String title, int rowHeight) {
    if (pen + TITLE_HEIGHT + rowHeight > PANEL.bottom() - 3) {
      pages.add(new ArrayList<>());
      pen = PANEL.y();
    }
    int y = pen + 4;
    pages
        .get(pages.size() - 1)
        .add((frame, now) -> PixelFont.left(frame, title, PANEL.x() + 10, y, Palette.RED));
    pen += TITLE_HEIGHT;
  }

  private static Piece item(HelpTopic.Item item, Box cell, int pictureWidth) {
    int left = cell.x() + pictureWidth + 8;
    List<String> lines = PixelFont.wrap(item.text(), cell.right() - left);
    int top = cell.centreY() - (lines.size() + 1) * 11 / 2 - 2;
    return (frame, age) -> {
      frame.drawCentred(item.picture().apply(age), cell.x() + pictureWidth / 2, cell.centreY());
      PixelFont.left(frame, item.name(), left, top, Palette.WHITE);
      for (int i = 0; i < lines.size(); i++) {
        PixelFont.left(frame, lines.get(i), left, top + 11 * (i + 1), Palette.SKY);
      }
    };
  }
}
