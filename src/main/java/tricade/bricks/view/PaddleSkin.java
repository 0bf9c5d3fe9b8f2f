package tricade.bricks.view;

import static tricade.language.Messages.msg;
import static tricade.language.Messages.msgc;

import java.util.List;
import tricade.gfx.Bitmap;
import tricade.gfx.Box;
import tricade.gfx.SpriteSheet;
import tricade.language.Message;
import tricade.play.achievement.Skin;
import tricade.play.achievement.Skins;

/** The looks of the first player's paddle. */
enum PaddleSkin implements Skin {
  STANDARD(msgc("look", "Standard")),
  GILDED(msgc("look", "Gilded")),
  CANDY(msgc("look", "Candy")),
  GLACIER(msgc("look", "Glacier"));

  static final Skins<PaddleSkin> ALL = new Skins<>("paddle", msg("Paddle"), List.of(values()));

  /** The width of each end, which the pattern leaves free. */
  private static final int CAP = 10;

  private final Message label;

  PaddleSkin(Message label) {
    this.label = label;
  }

  @Override
  public Message label() {
    return label;
  }

  @Override
  public void drawPreview(Bitmap target, Box box, int age) {
    target.drawCentred(
        dress(PaddlePainter.stretched(BricksArt.SHEET.get("paddle").looped(age), 56)),
        box.centreX() + (int) Math.round(12 * Math.sin(age * 0.04)),
        box.centreY());
  }

  /** Any pose at any width, in its colours and with its pattern along the barrel. */
  Bitmap dress(Bitmap paddle) {
    if (this == STANDARD) {
      return paddle;
    }
    SpriteSheet looks = SpriteSheet.named("looks");
    Bitmap image = paddle.swapped(looks.still("paddle." + id()));
    Bitmap barrel = looks.still("paddle." + id() + ".barrel");
    for (int y = image.height - barrel.height; y < image.height; y++) {
      for (int x = CAP; x < image.width - CAP; x++) {
        if (image.at(x, y) != 0) {
          image.plot(
              x,
              y,
              barrel.at(
                  Math.floorMod(x - (image.width - barrel.width) / 2, barrel.width),
                  y - image.height + barrel.height));
        }
      }
    }
    return image;
  }
}
