package tricade.bricks.view;

import static tricade.language.Messages.trc;

import tricade.bricks.Effects;
import tricade.bricks.Field;
import tricade.bricks.Paddle;
import tricade.bricks.Round;
import tricade.bricks.level.Background;
import tricade.core.Ticks;
import tricade.gfx.Bitmap;
import tricade.gfx.Box;
import tricade.gfx.Frame;
import tricade.gfx.Palette;
import tricade.gfx.PixelFont;
import tricade.gfx.SpriteSheet;

/** What surrounds the play: side panels, background, walls, hatches and the exit. */
final class FieldPainter {
  static final int WALL = Field.CEILING / 2;

  private final Box inside;
  private final Bitmap still = new Bitmap(Frame.WIDTH, Frame.HEIGHT);

  FieldPainter(Field field, Background background) {
    inside = new Box(field.left() / 2, WALL, field.width() / 2, Frame.HEIGHT - WALL);
    SpriteSheet sheet = BricksArt.SHEET;
    still.tile(sheet.still("panel.tile"), Frame.ALL, 0, 0);
    still.tile(BricksArt.background(background), inside, 0, 0);
    BricksArt.wallShadows(still, inside);
    still.tile(
        sheet.still("wall.side"), new Box(inside.x() - WALL, WALL, WALL, inside.height()), 0, 0);
    still.tile(
        sheet.still("wall.side"), new Box(inside.right(), WALL, WALL, inside.height()), 0, 0);
    // Each half is laid from its own corner, so that the collars are symmetrical at any width.
    int half = inside.width() / 2;
    still.tile(sheet.still("wall.top"), new Box(inside.x(), 0, half, WALL), -WALL, 0);
    still.tile(sheet.still("wall.top"), new Box(inside.x() + half, 0, half, WALL), half + WALL, 0);
    still.draw(sheet.still("wall.corner.left"), inside.x() - WALL, 0);
    still.draw(sheet.still("wall.corner.right"), inside.right(), 0);
  }

  Box inside() {
    return inside;
  }

  void drawBehind(Frame frame, Effects effects, int age) {
    frame.copy(still, Frame.ALL);
    if (frame.look().plain()) {
      frame.fill(inside, Palette.NIGHT);
    }
    if (effects.modifiers().hiddenBricks) {
      frame.fillTranslucent(inside, Palette.BLACK, 215);
    }
    // The floor stutters in its last seconds.
    if (effects.modifiers().closedFloor
        && (effects.ticksLeftOf(modifiers -> modifiers.closedFloor) > Ticks.of(2)
            || age / 12 % 2 == 0)) {
      Bitmap floor = BricksArt.SHEET.get("floor").looped(age);
      frame.tile(floor, new Box(inside.x(), Field.FLOOR / 2, inside.width(), floor.height), 0, 0);
    }
  }

  /** The walls again, over the shadows that fell on them and the enemies still in their hatches. */
  void drawWalls(Frame frame, Round round, int age) {
    frame.copy(still, new Box(inside.right(), 0, WALL, Frame.HEIGHT));
    frame.copy(still, new Box(inside.x(), 0, inside.width(), WALL));
    for (int hatch = 0; hatch < 2; hatch++) {
      frame.drawCentred(
          BricksArt.SHEET.get("wall.hatch").part(round.enemies().opening(hatch)),
          Frame.art(round.field().hatchX(hatch)),
          WALL / 2);
    }
    if (round.exitOpen()) {
      frame.drawCentred(
          BricksArt.SHEET.get("wall.exit").looped(age), inside.right() + WALL / 2, Paddle.Y / 2);
      PixelFont.right(
          frame,
          trc("a way out of the field", "EXIT") + " ▶",
          inside.right() - 3 - age / 10 % 3,
          Paddle.Y / 2 - 26,
          Palette.MAGENTA);
    }
  }
}
