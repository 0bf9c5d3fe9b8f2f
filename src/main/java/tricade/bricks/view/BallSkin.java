package tricade.bricks.view;

import static tricade.language.Messages.msg;
import static tricade.language.Messages.msgc;

import java.util.List;
import tricade.gfx.Bitmap;
import tricade.gfx.Box;
import tricade.gfx.Palette;
import tricade.gfx.Particles;
import tricade.gfx.SpriteSheet;
import tricade.language.Message;
import tricade.play.achievement.Skin;
import tricade.play.achievement.Skins;

/** The looks of the ball. One that has a power shows that instead, and in a duel its owner. */
enum BallSkin implements Skin {
  STANDARD(msgc("look", "Standard"), Palette.CYAN),
  COMET(msgc("look", "Comet"), Palette.CREAM),
  FIREFLY(msgc("look", "Firefly"), Palette.GREEN),
  RIPPLE(msgc("look", "Ripple"), Palette.BLUE);

  static final Skins<BallSkin> ALL = new Skins<>("ball", msg("Ball"), List.of(values()));

  private static final int PREVIEW_TICKS = 30;

  private final Message label;
  private final int glow;

  BallSkin(Message label, int glow) {
    this.glow = glow;
    this.label = label;
  }

  @Override
  public Message label() {
    return label;
  }

  @Override
  public void drawPreview(Bitmap target, Box box, int age) {
    Bitmap ball = dress(BricksArt.SHEET.get("ball.6").looped(age));
    Particles wake = new Particles();
    for (int then = age - PREVIEW_TICKS; then <= age; then++) {
      wake.tick();
      leaveTrail(wake, ball, previewX(box, then), previewY(box, then), then);
    }
    wake.draw(target);
    target.drawCentred(ball, previewX(box, age), previewY(box, age));
  }

  Bitmap dress(Bitmap ball) {
    return this == STANDARD ? ball : ball.swapped(SpriteSheet.named("looks").still("ball." + id()));
  }

  /** For each tick of a ball without a power, at that place in art pixels. */
  void leaveTrail(Particles trails, Bitmap ball, double x, double y, int age) {
    trails.afterimage(ball, x, y, glow, 6, 80);
    if (this != STANDARD && age % 4 == 0) {
      trails.play(SpriteSheet.named("looks").get("ball." + id() + ".trail"), x, y);
    }
  }

  private static int previewX(Box box, int age) {
    return box.x() + bounced(2 * age, box.width());
  }

  private static int previewY(Box box, int age) {
    return box.y() + bounced(age, box.height());
  }

  /** To and fro within that length, and clear of its ends. */
  private static int bounced(int travelled, int length) {
    int room = length - 12;
    return 6 + Math.abs(Math.floorMod(travelled, 2 * room) - room);
  }
}
