package tricade.invaders.view;

import static tricade.language.Messages.msg;
import static tricade.language.Messages.msgc;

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
import tricade.language.Message;
import tricade.raster.Lights;
import tricade.raster.Model;
import tricade.raster.ModelFiles;
import tricade.shipped.ShippedNames;
import tricade.shipped.ShippedTitles;
import tricade.store.pack.ShippedPacks;

/** A model as the gallery and the help present it. */
record GalleryModel(List<Part> parts, Message title, Message note) {
  /** A model, and where it stands in the whole. */
  record Part(String model, Matrix4fc offset) {
    Part(String model) {
      this(model, 0, 0, 0, 1);
    }

    Part(String model, double x, double y, double z, float scale) {
      this(model, new Matrix4f().translation((float) x, (float) y, (float) z).scale(scale));
    }
  }

  static final List<GalleryModel> FIRST =
      List.of(
          new GalleryModel(
              "squid", msgc("alien", "Squid"), msg("Leads from the back row. Worth 30 in Siege.")),
          new GalleryModel(
              "crab", msgc("alien", "Crab"), msg("Holds the middle rows. Worth 20 in Siege.")),
          new GalleryModel(
              "crawler",
              msgc("alien", "Crawler"),
              msg("First to land, and first to fall. Worth 10 in Siege.")),
          new GalleryModel(
              "saucer",
              msgc("alien", "Saucer"),
              msg("Crosses behind the lines in Siege. Worth 50 to 300.")),
          new GalleryModel(
              "ship", msg("Your ship"), msg("All that stands between them and the planet.")));

  static final List<GalleryModel> NEW_SPECIES =
      Stream.of(AlienKind.BEETLE, AlienKind.HORNET, AlienKind.JELLY, AlienKind.GAZER)
          .map(
              kind ->
                  new GalleryModel(
                      kind == AlienKind.BEETLE
                          ? List.of(new Part("beetle"), new Part("beetle_shield"))
                          : List.of(new Part(Ids.of(kind))),
                      kind.label(),
                      kind.description()))
          .toList();
  static final List<GalleryModel> BOSSES =
      ShippedPacks.campaign(PlanetType.WORLDS).levels().stream()
          .flatMap(planet -> planet.bosses().stream())
          .map(GalleryModel::of)
          .toList();
  static final GalleryModel PRIZE = unnamed("prize");
  static final List<GalleryModel> ALL =
      Stream.of(FIRST, NEW_SPECIES, BOSSES).flatMap(List::stream).toList();

  static final float PITCH = 0.22f;
  static final Lights LIGHTS = Projection.lights(PITCH);

  GalleryModel(String model, Message title, Message note) {
    this(List.of(new Part(model)), title, note);
  }

  /** For its picture alone. */
  static GalleryModel unnamed(String model) {
    return new GalleryModel(model, Message.verbatim(""), Message.verbatim(""));
  }

  /** With the pieces that it has. */
  static GalleryModel of(BossDesign boss) {
    return new GalleryModel(
        IntStream.rangeClosed(0, boss.pieces().size())
            .filter(part -> part == 0 || boss.pieces().get(part - 1) > 0)
            .mapToObj(part -> atRest(boss.body().look(), part))
            .toList(),
        ShippedNames.BOSSES.of(boss.id()),
        ShippedTitles.of(boss.note()));
  }

  /** Part 0 is the body. */
  private static Part atRest(BossLook look, int part) {
    String model = BossModel.nameOf(look, part, part == look.pieces);
    double angle = 2 * Math.PI * part / look.pieces;
    return switch (look.plan) {
      case ROW -> new Part(model);
      case RING ->
          part == 0
              ? new Part(model, 0, 0, 0, 0.5f)
              : new Part(model, 0.8 * Math.cos(angle), -0.1, 0.6 * Math.sin(angle), 0.19f);
      case SERPENT ->
          new Part(
              model,
              0.24 * part - 0.85,
              0.28 * Math.sin(part),
              -0.06 * part,
              part == 0 ? 0.32f : 0.2f);
      case HEADS, MIRRORS ->
          part == 0
              ? new Part(model, 0, 0.1, 0, 0.9f)
              : new Part(model, 0.5 * (part - 2), -0.3, 0.4, 0.18f);
    };
  }

  int triangles() {
    return parts.stream()
        .map(part -> ModelFiles.load(part.model()))
        .mapToInt(Model::triangles)
        .sum();
  }

  void draw(Matrix4fc placement, float cycle) {
    parts.forEach(
        part ->
            Projection.RENDERER.draw(
                ModelFiles.load(part.model()),
                new Matrix4f(placement).mul(part.offset()),
                cycle,
                0));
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
