package tricade.invaders.view;

import static tricade.language.Messages.msg;
import static tricade.language.Messages.msgc;

import java.util.List;
import org.joml.Matrix4f;
import tricade.gfx.Bitmap;
import tricade.gfx.Box;
import tricade.gfx.Palette;
import tricade.language.Message;
import tricade.play.achievement.Skin;
import tricade.play.achievement.Skins;
import tricade.raster.Model;
import tricade.raster.ModelFiles;

/** The looks of the first player's ship. */
enum ShipSkin implements Skin {
  STANDARD(msgc("look", "Standard")),
  VETERAN(msgc("look", "Veteran")),
  PULSAR(msgc("look", "Pulsar")),
  MANTA(msgc("look", "Manta"));

  static final Skins<ShipSkin> ALL = new Skins<>("invaders_ship", msg("Ship"), List.of(values()));

  private static final float PREVIEW_PITCH = 0.7f;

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
    float sway = (float) Math.sin(age * 0.03);
    Bitmap picture = new Bitmap(box.width(), box.height());
    Projection.RENDERER.begin(
        picture.pixels,
        picture.width,
        picture.height,
        new Matrix4f().translation(0, 0.15f, -2.9f).rotateX(PREVIEW_PITCH),
        Projection.FIELD_OF_VIEW,
        Projection.lights(PREVIEW_PITCH),
        new int[] {0});
    Projection.RENDERER.draw(
        model(), new Matrix4f().rotateY(0.4f * sway).rotateZ(0.3f * sway), age / 90f, 0);
    Projection.RENDERER.finish();
    target.draw(picture.recoloured(Palette::opaque), box.x(), box.y());
  }

  Model model() {
    return ModelFiles.load(this == STANDARD ? "ship" : "ship_" + id());
  }
}
