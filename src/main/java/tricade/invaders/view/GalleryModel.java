package tricade.invaders.view;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import tricade.core.Ids;
import tricade.gfx.Bitmap;
import tricade.gfx.Palette;
import tricade.invaders.waves.AlienKind;
import tricade.invaders.waves.BossDesign;
import tricade.invaders.waves.BossLook;
import tricade.invaders.waves.PlanetType;
import tricade.raster.Lights;
import tricade.raster.Model;
import tricade.raster.ModelFiles;
import tricade.store.pack.ShippedPacks;

/** A model as the gallery and the help present it. */
record GalleryModel(List<String> parts, String title, String note) {
  static final List<GalleryModel> FIRST =
      List.of(
          new GalleryModel("squid", "Squid", "Leads from the back row. Worth 30 in Siege."),
          new GalleryModel("crab", "Crab", "Holds the middle rows. Worth 20 in Siege."),
          new GalleryModel(
              "crawler", "Crawler", "First to land, and first to fall. Worth 10 in Siege."),
          new GalleryModel(
              "saucer", "Saucer", "Crosses behind the lines in Siege. Worth 50 to 300."),
          new GalleryModel("ship", "Your ship", "All that stands between them and the planet."));

  static final List<GalleryModel> NEW_SPECIES =
      Stream.of(AlienKind.BEETLE, AlienKind.HORNET, AlienKind.JELLY, AlienKind.GAZER)
          .map(
              kind ->
                  new GalleryModel(
                      kind == AlienKind.BEETLE
                          ? List.of("beetle", "beetle_shield")
                          : List.of(Ids.of(kind)),
                      Ids.label(kind),
                      kind.habit()))
          .toList();
  static final List<GalleryModel> BOSSES =
      ShippedPacks.campaign(PlanetType.WORLDS).levels().stream()
          .flatMap(planet -> planet.bosses().stream())
          .map(GalleryModel::of)
          .toList();
  static final GalleryModel PRIZE = new GalleryModel("prize", "", "");
  static final List<GalleryModel> ALL =
      Stream.of(FIRST, NEW_SPECIES, BOSSES).flatMap(List::stream).toList();

  static final float PITCH = 0.22f;
  static final Lights LIGHTS = Projection.lights(PITCH);

  GalleryModel(String model, String title, String note) {
    this(List.of(model), title, note);
  }

  /** With the pieces that it has. */
  static GalleryModel of(BossDesign boss) {
    return new GalleryModel(
        IntStream.rangeClosed(0, BossLook.PIECES)
            .filter(part -> part == 0 || boss.pieces().get(part - 1) > 0)
            .mapToObj(part -> BossModel.nameOf(Ids.of(boss.body().look()), part))
            .toList(),
        Ids.label(boss.id()),
        boss.note());
  }

  int triangles() {
    return parts.stream().map(ModelFiles::load).mapToInt(Model::triangles).sum();
  }

  void draw(Matrix4fc placement, float cycle) {
    parts.forEach(part -> Projection.RENDERER.draw(ModelFiles.load(part), placement, cycle, 0));
  }

  /** A small picture of it, turning. */
  Bitmap portrait(int age) {
    Bitmap picture = new Bitmap(72, 56);
    Projection.RENDERER.begin(
        picture.pixels,
        picture.width,
        picture.height,
        new Matrix4f().translation(0, 0, BOSSES.contains(this) ? -2.7f : -3.6f).rotateX(PITCH),
        Projection.FIELD_OF_VIEW,
        LIGHTS,
        new int[] {0});
    draw(new Matrix4f().rotateY(0.7f * (float) Math.sin(age * 0.02)), age / 70f);
    Projection.RENDERER.finish();
    return picture.recoloured(Palette::opaque);
  }
}
