package tricade.bricks.view;

import static java.util.Objects.requireNonNull;

import tricade.bricks.Effects;
import tricade.bricks.Field;
import tricade.bricks.Paddle;
import tricade.bricks.level.Brick;
import tricade.bricks.level.Cell;
import tricade.bricks.level.DuelRules;
import tricade.bricks.level.EnemyMix;
import tricade.bricks.level.Layout;
import tricade.bricks.level.Level;
import tricade.content.Spot;
import tricade.gfx.Bitmap;
import tricade.gfx.Box;
import tricade.gfx.Frame;
import tricade.gfx.Palette;
import tricade.play.GameLevels;
import tricade.ui.Widgets;

/** Pictures of a level that is not in play. */
public final class LevelPicture {

  private LevelPicture() {}

  /**
   * The whole grid in the game's own sprites. For editing, capsules show and the background dims.
   */
  public static Bitmap grid(Level level, boolean forEditing) {
    Layout layout = level.layout();
    Bitmap picture =
        new Bitmap(layout.columns() * BricksArt.BRICK_WIDTH, Layout.ROWS * BricksArt.BRICK_HEIGHT);
    Box all = new Box(0, 0, picture.width, picture.height);
    picture.tile(BricksArt.background(level.rules().background()), all, 0, 0);
    BricksArt.wallShadows(picture, all);
    picture.fillTranslucent(all, Palette.BLACK, forEditing ? 100 : 0);
    for (int x = 0; level.rules().arena() && x < picture.width; x += 12) {
      picture.fill(x + 3, picture.height / 2 - 1, 6, 2, Palette.GREY);
    }
    for (Spot spot : layout.where(cell -> !cell.isEmpty())) {
      int x = spot.column() * BricksArt.BRICK_WIDTH + BricksArt.BRICK_WIDTH / 2;
      int y = spot.row() * BricksArt.BRICK_HEIGHT + BricksArt.BRICK_HEIGHT / 2;
      Cell cell = layout.at(spot);
      if (cell.brick() != null && (forEditing || !cell.brick().has(Brick.Trait.HIDDEN))) {
        // Shadows fall right and down, so the bricks that cover them are still to come.
        BricksArt.drawShadowed(picture, BricksArt.brick(cell.brick()).still(), x, y);
      }
      if (forEditing && cell.capsule() != null) {
        Bitmap capsule = BricksArt.capsule(cell.capsule()).still();
        picture.stamp(
            capsule, x - capsule.width / 2 + 1, y - capsule.height / 2, Palette.BLACK, 200);
        picture.drawCentred(capsule, x, y - 1);
      }
    }
    if (level.rules().hasBoss()) {
      picture.drawCentred(
          BricksArt.portrait(level.rules().boss()).still(),
          (picture.width + level.bossPlace().shift()) / 2,
          level.bossPlace().depth() / 2);
    }
    return picture;
  }

  /** The empty field around the grid, from wall to wall: hatches, and the paddle as it begins. */
  public static Bitmap field(Level level) {
    Field field = new Field(level.layout().columns());
    FieldPainter painter = new FieldPainter(field, level.rules().background());
    Frame frame = new Frame();
    painter.drawBehind(frame, new Effects(), 0);
    frame.fillTranslucent(painter.inside(), Palette.BLACK, 160);
    for (int hatch = 0; hatch < 2 && !level.rules().arena(); hatch++) {
      frame.drawCentred(
          BricksArt.SHEET.get("wall.hatch").part(level.rules().enemies() == EnemyMix.NONE ? 0 : 1),
          Frame.art(field.hatchX(hatch)),
          FieldPainter.WALL / 2);
    }
    Bitmap paddle = BricksArt.SHEET.still("paddle");
    if (level.rules().arena()) {
      // Each player is as far from their end of the grid as the other.
      int end = Frame.art(Field.topOf(Layout.ROWS));
      frame.fill(0, end, Frame.WIDTH, Frame.HEIGHT - end, Palette.BLACK);
      frame.fill(0, 0, Frame.WIDTH, FieldPainter.WALL, Palette.BLACK);
      frame.drawCentred(paddle, Frame.WIDTH / 2, FieldPainter.WALL / 2);
      frame.drawCentred(
          PaddlePainter.ofSecondPlayer(paddle), Frame.WIDTH / 2, end + FieldPainter.WALL / 2);
    } else {
      frame.drawCentred(paddle, Frame.WIDTH / 2, Frame.art(Paddle.Y));
    }
    Bitmap picture = new Bitmap(painter.inside().width() + 2 * FieldPainter.WALL, Frame.HEIGHT);
    picture.draw(frame, FieldPainter.WALL - painter.inside().x(), 0);
    return picture;
  }

  /** A small likeness, at that top left corner. */
  public static void thumbnail(Bitmap target, Level level, int x, int y) {
    if (level.rules().arena()) {
      arenaThumbnail(target, DuelRules.fitted(level), x, y);
      return;
    }
    Layout layout = level.layout();
    Box field =
        new Box(
            x + (GameLevels.THUMBNAIL_WIDTH - 6 * layout.columns()) / 2,
            y,
            6 * layout.columns(),
            GameLevels.THUMBNAIL_HEIGHT);
    target.fill(x, y, GameLevels.THUMBNAIL_WIDTH, GameLevels.THUMBNAIL_HEIGHT, Palette.BLACK);
    target.tile(BricksArt.background(level.rules().background()), field, 0, 0);
    target.fillTranslucent(field, Palette.BLACK, 120);
    for (Spot spot : layout.bricks(brick -> true)) {
      tinyBrick(
          target,
          new Box(field.x() + 6 * spot.column(), y + 3 * spot.row(), 6, 3),
          layout.at(spot));
    }
    if (level.rules().hasBoss()) {
      Bitmap boss = BricksArt.portrait(level.rules().boss()).still();
      int middle = field.centreX() + level.bossPlace().shift() / 8;
      int top = y + (level.bossPlace().depth() - boss.height) / 8;
      for (int i = 0; i < boss.pixels.length; i += 4) {
        if (i / boss.width % 4 == 0 && boss.pixels[i] != 0) {
          target.plot(
              middle + (i % boss.width - boss.width / 2) / 4,
              top + i / boss.width / 4,
              boss.pixels[i]);
        }
      }
    }
  }

  /** On its side, as it is played, between the two paddles. */
  private static void arenaThumbnail(Bitmap target, Level arena, int x, int y) {
    Box court = new Box(x, y, GameLevels.THUMBNAIL_WIDTH, GameLevels.THUMBNAIL_HEIGHT);
    target.tile(BricksArt.background(arena.rules().background()), court, 0, 0);
    target.fillTranslucent(court, Palette.BLACK, 120);
    int left = court.centreX() - 3 * Layout.ROWS / 2;
    int top = court.centreY() - 2 * arena.layout().columns();
    for (Spot spot : arena.layout().bricks(brick -> true)) {
      tinyBrick(
          target,
          new Box(left + 3 * spot.row(), top + 4 * spot.column(), 3, 4),
          arena.layout().at(spot));
    }
    for (int player = 0; player < 2; player++) {
      target.fill(
          Box.around(player == 0 ? court.x() + 4 : court.right() - 4, court.centreY(), 2, 10),
          Widgets.playerColour(player));
    }
  }

  private static void tinyBrick(Bitmap target, Box box, Cell cell) {
    int colour = Palette.opaque(requireNonNull(cell.brick()).rgb());
    target.fill(box, Palette.opaque(Palette.scale(colour, 130)));
    target.fill(box.x(), box.y(), box.width() - 1, box.height() - 1, colour);
  }
}
