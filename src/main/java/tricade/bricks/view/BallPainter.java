package tricade.bricks.view;

import java.util.HashMap;
import java.util.Map;
import tricade.bricks.Ball;
import tricade.bricks.Round;
import tricade.bricks.level.Modifiers;
import tricade.gfx.Bitmap;
import tricade.gfx.Frame;
import tricade.gfx.Palette;
import tricade.gfx.Particles;
import tricade.gfx.Sprite;

/** The balls, coloured by their power, with their trails. */
final class BallPainter {
  private final Map<String, Sprite> tinted = new HashMap<>();
  private final Particles trails = new Particles();
  private int age;

  /** That of the picture that was drawn last. */
  private BallSkin skin = BallSkin.STANDARD;

  void tick(Round round, boolean moving) {
    age++;
    trails.tick();
    int hue = hue(round);
    for (Ball ball : round.balls()) {
      if (moving && !ball.held() && hue == 0) {
        skin.leaveTrail(trails, image(round, ball), ball.x() / 2, ball.y() / 2, age);
      } else if (moving && !ball.held()) {
        trails.afterimage(image(round, ball), ball.x() / 2, ball.y() / 2, hue, 12, 150);
      }
    }
  }

  void clearTrails() {
    trails.clear();
  }

  void drawShadows(Frame frame, Round round) {
    round
        .balls()
        .forEach(
            ball ->
                BricksArt.shadow(
                    frame, image(round, ball), Frame.art(ball.x()), Frame.art(ball.y())));
  }

  void draw(Frame frame, Round round) {
    skin = BallSkin.ALL.in(frame);
    trails.draw(frame);
    round
        .balls()
        .forEach(
            ball ->
                frame.drawShot(
                    image(round, ball), Frame.art(ball.x()), Frame.art(ball.y()), Palette.YELLOW));
  }

  private Bitmap image(Round round, Ball ball) {
    String name = "ball." + Math.max(4, Math.round(ball.radius()));
    int hue = hue(round);
    return hue == 0
        ? skin.dress(BricksArt.SHEET.get(name).looped(age))
        : tinted
            .computeIfAbsent(
                name + hue,
                key -> BricksArt.SHEET.get(name).tinted(Palette.mix(hue, Palette.WHITE, 130)))
            .looped(age);
  }

  private static int hue(Round round) {
    Modifiers modifiers = round.effects().modifiers();
    return modifiers.pierces
        ? Palette.MAGENTA
        : modifiers.explodes ? Palette.ORANGE : modifiers.missChance > 0 ? Palette.GREY : 0;
  }

  /** One dot of a ball's path. */
  static void drawGuide(Frame frame, int x, int y) {
    frame.fill(x - 1, y - 1, 3, 3, Palette.BLACK);
    frame.fill(x - 1, y - 1, 2, 2, Palette.CREAM);
  }
}
