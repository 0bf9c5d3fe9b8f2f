package tricade.invaders.view;

import java.util.List;
import org.joml.Matrix4f;
import tricade.gfx.Bitmap;
import tricade.gfx.Palette;
import tricade.raster.Lights;
import tricade.raster.ModelFiles;

/** A model as the gallery and the help present it. */
record GalleryModel(String model, String title, String note) {
  static final List<GalleryModel> ALL =
      List.of(
          new GalleryModel("squid", "Squid", "Leads from the back row. Worth 30 in Siege."),
          new GalleryModel("crab", "Crab", "Holds the middle rows. Worth 20 in Siege."),
          new GalleryModel(
              "crawler", "Crawler", "First to land, and first to fall. Worth 10 in Siege."),
          new GalleryModel(
              "saucer", "Saucer", "Crosses behind the lines in Siege. Worth 50 to 300."),
          new GalleryModel("ship", "Your ship", "All that stands between them and the planet."));

  static final float PITCH = 0.22f;
  static final Lights LIGHTS = Projection.lights(PITCH);

  /** A small picture of it, turning. */
  Bitmap portrait(int age) {
    Bitmap picture = new Bitmap(72, 56);
    Projection.RENDERER.begin(
        picture.pixels,
        picture.width,
        picture.height,
        new Matrix4f().translation(0, 0, -3.6f).rotateX(PITCH),
        Projection.FIELD_OF_VIEW,
        LIGHTS,
        new int[] {0});
    Projection.RENDERER.draw(
        ModelFiles.load(model),
        new Matrix4f().rotateY(0.7f * (float) Math.sin(age * 0.02)),
        age / 70f,
        0);
    Projection.RENDERER.finish();
    return picture.recoloured(Palette::opaque);
  }
}
