package tricade.blaster.view;

import static tricade.language.Messages.msg;
import static tricade.language.Messages.msgc;

import java.util.List;
import tricade.gfx.Bitmap;
import tricade.gfx.Box;
import tricade.gfx.Sprite;
import tricade.gfx.SpriteSheet;
import tricade.language.Message;
import tricade.play.achievement.Skin;
import tricade.play.achievement.Skins;

/** The looks of the first player's ship. */
enum ShipSkin implements Skin {
  STANDARD(msgc("look", "Standard")),
  NEEDLE(msgc("look", "Needle")),
  CORSAIR(msgc("look", "Corsair")),
  MOTH(msgc("look", "Moth"));

  static final Skins<ShipSkin> ALL = new Skins<>("blaster_ship", msg("Ship"), List.of(values()));

  private final Message label;

  ShipSkin(Message label) {
    this.label = label;
  }

  @Override
  public Message label() {
    return label;
  }

  @Override
  public void drawPreview(Bitmap target, Box box, int age) {
    int x = box.centreX() + (int) Math.round(14 * Math.sin(age * 0.04));
    int y = box.centreY() - 3;
    target.drawCentred(BlasterArt.SHEET.get("ship.flame").looped(age), x, y + 15);
    target.drawCentred(sprite().part((1 + Math.cos(age * 0.04)) / 2), x, y);
  }

  /** From banking hard left to hard right. */
  Sprite sprite() {
    return this == STANDARD
        ? BlasterArt.SHEET.get("ship")
        : SpriteSheet.named("looks").get("ship." + id());
  }
}
