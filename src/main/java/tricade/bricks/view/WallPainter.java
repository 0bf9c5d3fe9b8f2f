package tricade.bricks.view;

import tricade.bricks.Block;
import tricade.bricks.Wall;
import tricade.bricks.level.Brick;
import tricade.core.Ticks;
import tricade.gfx.Bitmap;
import tricade.gfx.Frame;
import tricade.gfx.Sprite;

/** The bricks, with their shadows, cracks and glints. */
final class WallPainter {
  /** Puts pictures where the rules have a brick. */
  interface Pen {
    void draw(Bitmap image, Block block);

    void shadow(Bitmap image, Block block);
  }

  private final Sprite crack = BricksArt.SHEET.get("brick.crack");
  private final Sprite glint = BricksArt.SHEET.get("brick.glint");
  private final Bitmap outline = BricksArt.SHEET.still("brick.outline");

  static Pen upright(Frame frame) {
    return new Pen() {
      @Override
      public void draw(Bitmap image, Block block) {
        frame.drawCentred(image, Frame.art(block.x()), Frame.art(block.y()));
      }

      @Override
      public void shadow(Bitmap image, Block block) {
        BricksArt.shadow(frame, image, Frame.art(block.x()), Frame.art(block.y()));
      }
    };
  }

  void drawShadows(Pen pen, Wall wall) {
    for (Block block : wall.blocks()) {
      if (block.standing() && isSeen(block)) {
        pen.shadow(BricksArt.brick(block.look()).still(), block);
      }
    }
  }

  void draw(Pen pen, Wall wall, int age) {
    for (Block block : wall.blocks()) {
      if (!isSeen(block)) {
        continue;
      }
      pen.draw(block.standing() ? BricksArt.brick(block.look()).looped(age) : outline, block);
      if (block.standing()
          && block.damage() > 0
          && (block.kind().has(Brick.Trait.HITS_SET_BY_LEVEL)
              || Brick.PLAIN.contains(block.kind()))) {
        pen.draw(crack.part(block.damage()), block);
      }
      // A shine sweeps over the metal at the start, and now and then.
      int shine = age % Ticks.of(9) - (Frame.art(block.x()) + Frame.art(block.y()) - 120) / 10;
      if (block.kind().has(Brick.Trait.GLINTS) && shine >= 0 && shine < glint.duration()) {
        pen.draw(glint.looped(shine), block);
      }
    }
  }

  private static boolean isSeen(Block block) {
    return !block.look().has(Brick.Trait.HIDDEN);
  }
}
