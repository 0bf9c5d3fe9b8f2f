package tricade.bricks.view;

import tricade.bricks.Paddle;
import tricade.bricks.Round;
import tricade.core.Numbers;
import tricade.gfx.Bitmap;
import tricade.gfx.Frame;
import tricade.gfx.Palette;
import tricade.gfx.Sprite;
import tricade.ui.Ghost;
import tricade.ui.Widgets;

/** The paddle as it materialises, stretches, grows cannons and gives under the ball. */
final class PaddlePainter {
  private static final int END = 11;
  private static final int STRETCH_A_TICK = 2;

  private final Sprite plain = BricksArt.SHEET.get("paddle");
  private final Sprite armed = BricksArt.SHEET.get("paddle.laser");
  private final Sprite arming = BricksArt.SHEET.get("paddle.arming");
  private final Sprite appearing = BricksArt.SHEET.get("paddle.appear");
  private int age;
  private int width;
  private int arms;
  private int recoil;

  void materialise(Round round) {
    age = 0;
    arms = 0;
    width = Frame.art(round.paddle().width());
  }

  void recoil() {
    recoil = 5;
  }

  void tick(Round round) {
    age++;
    recoil = Math.max(0, recoil - 1);
    width = (int) Numbers.approach(width, Frame.art(round.paddle().width()), STRETCH_A_TICK);
    arms = Numbers.clamp(arms + (round.effects().armed() ? 1 : -1), 0, arming.duration());
  }

  void draw(Frame frame, Round round) {
    round.paddles().forEach(paddle -> draw(frame, round, paddle));
  }

  /** The second player's is orange, and has a keel. */
  private void draw(Frame frame, Round round, Paddle paddle) {
    boolean second = paddle.player() > 0;
    Bitmap image =
        second
            ? stretched(ofSecondPlayer(pose()), width)
            : PaddleSkin.ALL.in(frame).dress(stretched(pose(), width));
    int y = Frame.art(Paddle.Y + Paddle.HALF_HEIGHT) - image.height / 2 + (recoil + 1) / 3;
    int x = Frame.art(paddle.x());
    int apart = paddle.twin() ? (width + Paddle.TWIN_GAP / 2) / 2 : 0;
    for (int centre : paddle.twin() ? new int[] {x - apart, x + apart} : new int[] {x}) {
      if (paddle.solid()) {
        BricksArt.drawShadowed(frame, image, centre, y);
        for (int row = 0; second && row < 4; row++) {
          frame.fill(
              centre - 9 + 2 * row,
              Frame.art(Paddle.Y + Paddle.HALF_HEIGHT) + row,
              18 - 4 * row,
              1,
              row % 2 == 0 ? Palette.ORANGE : Palette.YELLOW);
        }
      }
      if (!paddle.solid() || round.effects().modifiers().frozenPaddle) {
        frame.stamp(
            image,
            centre - image.width / 2,
            y - image.height / 2,
            Palette.CYAN,
            paddle.solid() ? 170 : 70);
      }
    }
    if (paddle.twin()) {
      frame.fill(x - 3, Paddle.Y / 2 - 2 + age / 2 % 3, 6, 1, Palette.CYAN);
    }
    if (round.effects().grips()) {
      int half = Frame.art(paddle.span()) / 2 - 6;
      for (int along = -half; along < half; along++) {
        frame.plot(
            x + along, Paddle.Y / 2 - 5 - Math.floorMod(along + age / 3, 6) / 3, Palette.GREEN);
      }
    }
  }

  static void drawGhost(Frame frame, Paddle paddle) {
    Bitmap image = stretched(BricksArt.SHEET.still("paddle"), Frame.art(paddle.span()));
    Ghost.draw(
        frame,
        image,
        Frame.art(paddle.x()),
        Frame.art(Paddle.Y + Paddle.HALF_HEIGHT) - image.height / 2);
  }

  private Bitmap pose() {
    if (age < appearing.duration() && arms == 0) {
      return appearing.looped(age);
    } else if (arms == 0) {
      return plain.looped(age);
    }
    return arms < arming.duration() ? arming.looped(arms) : armed.looped(age);
  }

  static Bitmap ofSecondPlayer(Bitmap paddle) {
    return paddle.recoloured(colour -> Palette.tint(colour, Widgets.playerColour(1)));
  }

  /** The ends as they are, and the middle column repeated between them. */
  static Bitmap stretched(Bitmap pose, int width) {
    Bitmap image = new Bitmap(width, pose.height);
    for (int x = 0; x < width; x++) {
      int from = x < END ? x : x >= width - END ? pose.width - (width - x) : pose.width / 2;
      for (int y = 0; y < pose.height; y++) {
        image.plot(x, y, pose.at(from, y));
      }
    }
    return image;
  }
}
