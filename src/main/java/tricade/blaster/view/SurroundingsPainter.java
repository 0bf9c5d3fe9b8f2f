package tricade.blaster.view;

import tricade.blaster.Battle;
import tricade.blaster.Beam;
import tricade.blaster.Ship;
import tricade.blaster.stage.Stage;
import tricade.blaster.stage.Surroundings;
import tricade.core.Numbers;
import tricade.core.Rng;
import tricade.core.World;
import tricade.gfx.Bitmap;
import tricade.gfx.Box;
import tricade.gfx.Frame;
import tricade.gfx.Palette;
import tricade.gfx.Sprite;

/** Draws a stage's conditions: walls, a storm, a rush and the dark. */
record SurroundingsPainter(Frame frame, Battle battle, int age) {
  /** The column of the cliff's sprite at which a ship is stopped. */
  private static final int CLIFF_EDGE = 88;

  private static final int CLIFF_TILE = 32;

  /** In art pixels: all is lit this near a ship, and nothing twice as far off. */
  private static final int LAMP_REACH = 75;

  private static final int DARK_CELL = 4;

  /** Over the ground and what stands on it, and under all that flies. */
  void drawOverGround(int scrolled) {
    Surroundings around = battle.surroundings();
    if (around.storm() > 0) {
      frame.fillTranslucent(Frame.ALL, Palette.NIGHT, (int) (105 * around.storm()));
      drawStreaks((int) (110 * around.storm()), around.wind() * 0.6, 9, Palette.SKY);
    }
    drawStreaks((int) (12 * (around.scroll() - Stage.SCROLL)), 0, 24, Palette.SILVER);
    if (around.dark() > 0) {
      drawDark();
    }
    if (around.way().max() - around.way().min() < World.WIDTH) {
      drawCliffs(Frame.art(around.way().min()), Frame.art(around.way().max()), scrolled * 3 / 2);
    }
  }

  void drawLightning(Beam bolt) {
    int x = Frame.art(bolt.x());
    if (bolt.burning()) {
      Sprite sprite = BlasterArt.get("lightning");
      frame.fillTranslucent(new Box(x - 16, 0, 32, Frame.HEIGHT), Palette.CREAM, 70);
      for (int y = 0; y < Frame.HEIGHT; y += sprite.still().height) {
        frame.draw(sprite.looped(age + 5 * y), x - sprite.still().width / 2, y);
      }
    } else {
      BossPainter.drawSignal(frame, new Box(x - 11, 0, 22, Frame.HEIGHT), Palette.YELLOW, age);
    }
  }

  /** From 0 in the light to 1, at a point in art pixels. */
  double darkness(int x, int y) {
    double nearest = Double.MAX_VALUE;
    for (Ship ship : battle.ships()) {
      // The lamp shines ahead.
      nearest = Math.min(nearest, Numbers.length(x - ship.x() / 2, (y - ship.y() / 2 + 50) * 0.75));
    }
    return battle.surroundings().dark() * Numbers.clamp(nearest / LAMP_REACH - 1, 0, 1);
  }

  private void drawDark() {
    for (int y = 0; y < Frame.HEIGHT; y += DARK_CELL) {
      for (int x = 0; x < Frame.WIDTH; x += DARK_CELL) {
        int steps = (int) (8 * darkness(x, y) + (x + y) / DARK_CELL % 2 * 0.5);
        if (steps > 0) {
          frame.fillTranslucent(new Box(x, y, DARK_CELL, DARK_CELL), Palette.BLACK, 27 * steps);
        }
      }
    }
  }

  private void drawStreaks(int count, double slant, int length, int colour) {
    Rng sky = new Rng(7);
    for (int i = 0; i < count; i++) {
      int y = (sky.below(Frame.HEIGHT) + age * (length + i % 3)) % (Frame.HEIGHT + length) - length;
      int x = Math.floorMod(sky.below(Frame.WIDTH) + (int) (y * slant), Frame.WIDTH);
      frame.line(x, y, x + (int) (length * slant), y + length, colour);
    }
  }

  private void drawCliffs(int left, int right, int scrolled) {
    Bitmap cliff = BlasterArt.get("wall.rock").still();
    Bitmap facingLeft = cliff.mirrored();
    Bitmap rock = new Bitmap(CLIFF_TILE, cliff.height);
    rock.draw(cliff, 0, 0);
    frame.tile(
        rock,
        new Box(0, 0, Math.max(0, left - CLIFF_EDGE), Frame.HEIGHT),
        left - CLIFF_EDGE,
        scrolled);
    frame.tile(
        rock.mirrored(),
        new Box(right + CLIFF_EDGE, 0, Math.max(0, Frame.WIDTH - right - CLIFF_EDGE), Frame.HEIGHT),
        right + CLIFF_EDGE,
        scrolled);
    for (int y = scrolled % cliff.height - cliff.height; y < Frame.HEIGHT; y += cliff.height) {
      frame.stamp(cliff, left - CLIFF_EDGE + 12, y, Palette.BLACK, 110);
      frame.draw(cliff, left - CLIFF_EDGE, y);
      frame.draw(facingLeft, right + CLIFF_EDGE - cliff.width, y);
    }
  }
}
