package tricade.screen.options;

import static tricade.language.Messages.tr;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import tricade.gfx.Bitmap;
import tricade.gfx.Box;
import tricade.gfx.Frame;
import tricade.gfx.Palette;
import tricade.gfx.PixelFont;
import tricade.input.Input;
import tricade.play.Game;
import tricade.play.HelpTopic;
import tricade.play.achievement.Deed;
import tricade.play.run.Session;
import tricade.screen.GameCard;
import tricade.screen.Navigator;
import tricade.screen.PagePainter;
import tricade.screen.Preview;
import tricade.screen.SubScreen;
import tricade.screen.controls.Bindings;
import tricade.screen.controls.ControlsCard;
import tricade.ui.Button;
import tricade.ui.MenuItem;
import tricade.ui.Widgets;

/** A game's controls, and pages that explain each thing in it beside its picture. */
public final class HelpScreen extends SubScreen {
  private static final Box PANEL = new Box(16, 88, 608, 230);
  private static final int GOAL_PITCH = 62;
  private static final int TITLE_HEIGHT = 21;
  private static final int CELL_WIDTH = PANEL.width() / 2 - 20;
  private static final int LEAST_ROW = 27;
  private static final int LINE = 11;
  private static final int BUTTONS_TOP = 324;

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

  public HelpScreen(
      Navigator navigator,
      PagePainter painter,
      Bindings bindings,
      GameCard card,
      Consumer<Deed> deeds) {
    super(navigator);
    this.painter = painter;
    this.bindings = bindings;
    game = card.game();
    mode = pausedRun().map(run -> run.setup().mode()).orElse(game.featuredMode());
    preview = new Preview(game, mode);
    pages.add(List.of(this::drawGoal));
    game.help().forEach(this::layOut);
    addButtons(card, deeds);
  }

  private Optional<Session> pausedRun() {
    return session().filter(run -> run.game().equals(game));
  }

  private void addButtons(GameCard card, Consumer<Deed> deeds) {
    int width = Button.turningWidthFor(List.of(pageLabel(pages.size() - 1)), 160);
    buttons.add(
        Button.turning(
            new Box(Widgets.CENTRE - width / 2, BUTTONS_TOP, width, Button.HEIGHT),
            by -> page = Math.floorMod(page + by, pages.size()),
            () -> pageLabel(page)));
    String back = tr("BACK");
    int backWidth = Button.widthFor(List.of(back), 90);
    buttons.add(
        Button.of(
            back,
            new Box(PANEL.right() - backWidth, BUTTONS_TOP, backWidth, Button.HEIGHT),
            this::back));
    List<MenuItem> own =
        card.pages().stream()
            .map(
                other ->
                    new MenuItem(
                        other.label().shown(),
                        () -> navigator.show(other.opener().open(navigator, painter, deeds))))
            .toList();
    buttons.addAll(
        Button.row(
            new Box(
                PANEL.x(), BUTTONS_TOP, Button.rowWidthFor(own, 90 * own.size()), Button.HEIGHT),
            own));
  }

  private String pageLabel(int index) {
    return tr("PAGE %1$d OF %2$d", index + 1, pages.size());
  }

  @Override
  public void tick(Input input) {
    age++;
    if (page == 0) {
      preview.tick();
    }
    // Left and right turn the pages, so up and down go from button to button.
    buttons.focus(Math.floorMod(buttons.focus() + input.stepY(), buttons.all().size()));
    super.tick(input);
  }

  @Override
  public void draw(Frame frame) {
    painter.drawPage(
        frame,
        // Translators: the value is the name of a game.
        tr("HOW TO PLAY %s", Widgets.capitals(game.id())),
        PANEL,
        game.colour());
    int cardTop = bindings.padIsThere() ? 32 : 38;
    pausedRun()
        .ifPresentOrElse(
            run -> ControlsCard.draw(frame, run, bindings, cardTop),
            () -> ControlsCard.draw(frame, game, bindings, cardTop));
    pages.get(page).forEach(piece -> piece.draw(frame, age));
    buttons.draw(frame);
    // Translators: {back} stands for a key, and stays as it is.
    painter.drawHint(frame, tr("← → turn the page   •   {back} back"));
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
    List<List<String>> goals =
        game.goal(mode).stream()
            .map(goal -> PixelFont.wrap(goal, PANEL.right() - 12 - left))
            .toList();
    int[] heights = goals.stream().mapToInt(lines -> lines.size() * PixelFont.LINE + 6).toArray();
    // They stand at equal distances, unless one is too long for that.
    boolean even = Arrays.stream(heights).allMatch(height -> height <= GOAL_PITCH);
    int y = even ? picture.y() + 6 : PANEL.centreY() - Arrays.stream(heights).sum() / 2;
    for (int i = 0; i < goals.size(); i++) {
      PixelFont.heading(frame, Integer.toString(i + 1), left - 18, y, game.colour());
      PixelFont.left(frame, goals.get(i), left, y + 1, i == 0 ? Palette.WHITE : Palette.SKY);
      y += even ? GOAL_PITCH : heights[i];
    }
  }

  private void layOut(HelpTopic topic) {
    List<Bitmap> pictures = topic.items().stream().map(item -> item.picture().apply(0)).toList();
    int width = Math.max(28, pictures.stream().mapToInt(picture -> picture.width).max().orElse(0));
    int mostLines =
        topic.items().stream()
            .mapToInt(
                item ->
                    PixelFont.wrap(List.of(item.name(), item.text()), CELL_WIDTH - width - 8)
                        .size())
            .max()
            .orElse(1);
    int height =
        Math.max(
            Math.max(LEAST_ROW, LINE * mostLines + 3),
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
    List<String> lines = PixelFont.wrap(title, PANEL.width() - 20);
    int height = TITLE_HEIGHT + (lines.size() - 1) * PixelFont.LINE;
    if (pen + height + rowHeight > PANEL.bottom() - 3) {
      pages.add(new ArrayList<>());
      pen = PANEL.y();
    }
    int y = pen + 4;
    pages
        .get(pages.size() - 1)
        .add((frame, now) -> PixelFont.left(frame, lines, PANEL.x() + 10, y, Palette.RED));
    pen += height;
  }

  private static Piece item(HelpTopic.Item item, Box cell, int pictureWidth) {
    int left = cell.x() + pictureWidth + 8;
    List<String> lines = PixelFont.wrap(List.of(item.name(), item.text()), cell.right() - left);
    int linesOfName = PixelFont.wrap(item.name(), cell.right() - left).size();
    int top = cell.centreY() - lines.size() * LINE / 2 - 2;
    return (frame, age) -> {
      frame.drawCentred(item.picture().apply(age), cell.x() + pictureWidth / 2, cell.centreY());
      for (int i = 0; i < lines.size(); i++) {
        PixelFont.left(
            frame,
            lines.get(i),
            left,
            top + LINE * i,
            i < linesOfName ? Palette.WHITE : Palette.SKY);
      }
    };
  }
}
