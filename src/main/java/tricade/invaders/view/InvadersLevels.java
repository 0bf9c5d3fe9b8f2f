package tricade.invaders.view;

import static tricade.language.Messages.trn;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.joml.Matrix4f;
import tricade.content.Pack;
import tricade.core.Ids;
import tricade.core.Skill;
import tricade.core.Ticks;
import tricade.core.World;
import tricade.gfx.Bitmap;
import tricade.invaders.waves.AlienKind;
import tricade.invaders.waves.BossDesign;
import tricade.invaders.waves.Planet;
import tricade.invaders.waves.Wave;
import tricade.invaders.waves.WaveNumbers;
import tricade.play.Game;
import tricade.play.GameLevels;
import tricade.play.ModeInfo;
import tricade.play.Thumbnails;
import tricade.play.run.ShooterTrial;
import tricade.raster.ModelFiles;
import tricade.shipped.ShippedTitles;
import tricade.store.pack.Library;

/** The worlds of Invaders, as lists and {@code check --bot} see them. */
final class InvadersLevels implements GameLevels<Planet> {
  private static final int SPECIES_SHOWN = 4;

  /** Far more than a set takes, besides its delays. */
  private static final int TICKS_A_GROUP = Ticks.of(30);

  private final Game game;
  private final Library<Planet> library;
  private final Map<Theme, CompletableFuture<Landscape>> landscapes = new HashMap<>();
  private final Thumbnails<Planet> thumbnails =
      new Thumbnails<>(this::isPictured, InvadersLevels::paint);

  InvadersLevels(Game game, Library<Planet> library) {
    this.game = game;
    this.library = library;
  }

  @Override
  public Library<Planet> library() {
    return library;
  }

  @Override
  public ModeInfo.Stop stop(List<Planet> planets, int index) {
    WaveNumbers numbers = new WaveNumbers(planets);
    return new ModeInfo.Stop(
        ShippedTitles.of(planets.get(index).title()), numbers.first(index), numbers.last(index));
  }

  @Override
  public void thumbnail(Bitmap target, Planet planet, int x, int y) {
    thumbnails.draw(target, planet, x, y);
  }

  @Override
  public String facts(Planet planet) {
    return trn("%d wave", "%d waves", planet.waves().size());
  }

  @Override
  public Trial trial(Planet planet, long seed, Skill skill) {
    int ticks =
        planet.groups().mapToInt(group -> group.delay() + TICKS_A_GROUP).sum()
            + planet.bosses().size() * 4 * TICKS_A_GROUP;
    return ShooterTrial.play(game, Pack.of(type(), "Trial", List.of(planet)), ticks, seed, skill);
  }

  @Override
  public boolean isPictured(Planet planet) {
    return landscapes
        .computeIfAbsent(
            Theme.of(planet),
            theme ->
                CompletableFuture.supplyAsync(
                    () -> {
                      OnslaughtScene.load(planet);
                      return Landscape.of(theme);
                    }))
        .isDone();
  }

  /** Its place, with its last boss above the species that it sends first. */
  private static void paint(Planet planet, Bitmap canvas) {
    Theme theme = Theme.of(planet);
    Camera camera = new Camera(Wave.Angle.CHASE, World.WIDTH / 2.0);
    int[] sky = {theme.zenith(), theme.horizon(), theme.horizon()};
    Projection.RENDERER.begin(
        canvas.pixels,
        canvas.width,
        canvas.height,
        camera.view(),
        Camera.FIELD_OF_VIEW,
        theme.lights(camera.pitch()),
        sky);
    Landscape.of(theme).draw(camera.view(), 0, 0);
    Matrix4f beforeCamera = camera.view().invertAffine(new Matrix4f());
    Optional<BossDesign> boss = planet.bosses().stream().reduce((earlier, later) -> later);
    boss.ifPresent(
        design ->
            GalleryModel.of(design)
                .draw(
                    new Matrix4f(beforeCamera).translate(0, 1.1f, -10).rotateX(0.25f).scale(4.6f),
                    0));
    List<AlienKind> species =
        planet
            .groups()
            .map(group -> group.kind().species())
            .distinct()
            .limit(SPECIES_SHOWN)
            .toList();
    for (int i = 0; i < species.size(); i++) {
      Projection.RENDERER.draw(
          ModelFiles.load(Ids.of(species.get(i))),
          new Matrix4f(beforeCamera)
              .translate(0.9f * (2 * i + 1 - species.size()), boss.isPresent() ? -1.6f : 0, -7)
              .rotateX(0.25f)
              .scale(0.75f),
          0,
          0);
    }
    Projection.RENDERER.finish();
  }
}
