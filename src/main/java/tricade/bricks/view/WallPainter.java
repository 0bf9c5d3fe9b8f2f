package tricade.bricks.view;

import tricade.bricks.Block;
import tricade.bricks.Round;
import tricade.bricks.level.Brick;
import tricade.core.Ticks;
import tricade.gfx.Bitmap;
import tricade.gfx.Frame;
import tricade.gfx.Sprite;

/** The bricks, with their shadows, cracks and glints. */
final class WallPainter {
  private final Sprite crack = BricksArt.SHEET.get("brick.crack");
  private final Sprite glint = BricksArt.SHEET.get("brick.glint");
  private final Bitmap outline = BricksArt.SHEET.still("brick.outline");

  void drawShadows(Frame frame, Round round) {
    for (Block block : round.wall().blocks()) {
      if (block.standing() && isSeen(block, round)) {
        BricksArt.shadow(
            frame,
            BricksArt.brick(block.look()).still(),
            Frame.art(block.x()),
            Frame.art(block.y()));
      }
    }
  }

  void draw(Frame frame, Round round, int age) {
    for (Block block : round.wall().blocks()) {
      if (!isSeen(block, round)) {
        continue;
      }
      int x = Frame.art(block.x());
      int y = Frame.art(block.y());
      frame.drawCentred(
          block.standing() ? BricksArt.brick(block.look()).looped(age) : outline, x, y);
      if (block.kind().has(Brick.Trait.HITS_SET_BY_LEVEL) && block.damage() > 0) {
        frame.drawCentred(crack.part(block.damage()), x, y);
      }
      // A shine sweeps over the metal at the start, and now and then.
      int shine = age % Ticks.of(9) - (x + y - 120) / 10;
      if (block.kind().has(Brick.Trait.GLINTS) && shine >= 0 && shine < glint.duration()) {
        frame.drawCentred(glint.looped(shine), x, y);
      }
    }
  }

  private static boolean isSeen(Block block, Round round) {
    return !block.look().has(Brick.Trait.HIDDEN) && !round.effects().modifiers().hiddenBricks;
  }
}
