package tricade.invaders.view;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import tricade.core.Event;
import tricade.core.Ids;
import tricade.core.Numbers;
import tricade.core.Outcome;
import tricade.gfx.Palette;
import tricade.gfx.Scene;
import tricade.invaders.InvadersEvent;
import tricade.invaders.Playfield;
import tricade.invaders.onslaught.Alien;
import tricade.invaders.onslaught.Boss;
import tricade.invaders.onslaught.Field;
import tricade.invaders.onslaught.Fighter;
import tricade.invaders.onslaught.OnslaughtWorld;
import tricade.invaders.onslaught.Refit;
import tricade.invaders.waves.AlienKind;
import tricade.invaders.waves.BossLook;
import tricade.invaders.waves.Planet;
import tricade.invaders.waves.ShotKind;
import tricade.invaders.waves.Wave;
import tricade.raster.ModelFiles;
import tricade.raster.Rgb;

/** The 3D picture of Onslaught: a world's sky and ground, and the battle lit by its own shots. */
final class OnslaughtScene implements Scene {

  /** The part of the flight at which one world is out of sight and the next comes up. */
  private static final float HALF_WAY = 0.66f;

  private static final int WORLDS_PASSED = 4;

  private static final int NOVA_TICKS = 36;

  private record Nova(double x, int born) {}

  private final OnslaughtWorld world;
  private final Field field;
  private final Camera camera;
  private final ShotPainter shots;
  private final List<ShipModel> ships;
  private List<Double> ghosts = List.of();
  private final Scenery stars = new Scenery();
  private final Glows glows = new Glows();
  private final Wreckage wreckage = new Wreckage();
  private final BossModel bossModel = new BossModel();
  private final Matrix4f view = new Matrix4f();
  private final Matrix4f placement = new Matrix4f();
  private final Vector3f eye = new Vector3f();
  private final int[] sky = new int[13];
  private int age;
  private double rolled;
  private int starDrift;
  private boolean plain;
  private Nova nova = new Nova(0, -NOVA_TICKS);

  OnslaughtScene(OnslaughtWorld world) {
    this.world = world;
    field = world.field();
    shots = new ShotPainter(world, glows);
    age = world.status().tick();
    rolled = age * 0.16;
    starDrift = age;
    camera = new Camera(angle(), middleOfShips());
    ships =
        IntStream.range(0, field.fighters().size())
            .mapToObj(player -> new ShipModel(player, field.fighters().get(player).x()))
            .toList();
  }

  /** The ground, and the models of every wave. Safe on any thread. */
  static void loadForFirstPicture(Planet planet) {
    Landscape.of(Theme.of(planet));
    AlienKind.ALL.forEach(kind -> ModelFiles.load(Ids.of(kind.species())));
  }

  /** Reads and builds all that a world needs. Safe on any thread. */
  static void load(Planet planet) {
    loadForFirstPicture(planet);
    AlienKind.ALL.forEach(kind -> Wreckage.shatterOf(Ids.of(kind.species())));
    List.of("ship", "beetle_shield").forEach(Wreckage::shatterOf);
    List.of("bolt", "prize", "drone", "pillar", "geyser").forEach(ModelFiles::load);
    Arrays.stream(ShotKind.values()).forEach(kind -> ModelFiles.load(ShotPainter.modelOf(kind)));
    planet
        .bosses()
        .forEach(
            boss ->
                GalleryModel.of(boss).parts().forEach(part -> Wreckage.shatterOf(part.model())));
  }

  /** Where the ships of a race's rival are, across the field. */
  void setGhosts(List<Double> places) {
    ghosts = places;
  }

  /** Without sky and scenery. */
  void setPlain(boolean on) {
    plain = on;
  }

  /** The first player's. */
  void setSkin(ShipSkin skin) {
    ships.get(0).wear(skin);
  }

  Camera camera() {
    return camera;
  }

  void tick() {
    age++;
    wreckage.tick();
    float altitude = altitude();
    rolled += 0.16 + 1.2 * altitude + (camera.horizon() > 0.4 ? 0.3 : 0);
    starDrift += 1 + (int) (60 * altitude);
    for (int player = 0; player < ships.size(); player++) {
      ships.get(player).tick(field.fighters().get(player).x());
    }
    camera.tick(
        angle(),
        middleOfShips(),
        2 * Math.abs(middleOfShips() - field.fighters().get(0).x()),
        0.3f * altitude * (float) Math.sin(12 * flown()));
  }

  void show(Event event) {
    double x = event.x();
    double y = event.y();
    switch ((InvadersEvent) event.kind()) {
      case FIRED -> ships.forEach(ship -> ship.fired(x));
      case INVADER_KILLED -> {
        wreckage.add(event.subject(), at(x, y, 0).rotateX(-lean()), 40);
        glows.flash(x, y, 3.2f, 0xE08030, age, 18);
      }
      case SHIELD_HIT -> {
        glows.flash(x, y, 1.8f, 0x70B0E0, age, 8);
        if (event.amount() == 1 && event.subject().equals(Ids.of(AlienKind.BEETLE))) {
          wreckage.add("beetle_shield", at(x, y, 0).rotateX(-lean()), 30);
        }
      }
      case PLAYER_KILLED -> {
        wreckage.add("ship", at(x, y, 0).scale(1.6f), 80);
        glows.flash(x, y, 5, 0xFF9040, age, 40);
      }
      case BLAST -> glows.flash(x, y, 4.6f, 0xD050C0, age, 20);
      case BOSS_HIT -> bossModel.hit(event.amount(), age);
      case PIECE_DESTROYED, BOSS_KILLED -> {
        boolean whole = event.kind() == InvadersEvent.BOSS_KILLED;
        int part = whole ? 0 : event.amount();
        wreckage.add(
            BossModel.nameOf(
                Ids.parse(event.subject(), "look", List.of(BossLook.values())), part, true),
            bossModel.placement(part),
            whole ? 130 : 70);
        glows.flash(x, y - 60, whole ? 12 : 7, 0xFFA050, age, whole ? 70 : 36);
      }
      case NOVA -> nova = new Nova(x, age);
      default -> {}
    }
  }

  @Override
  public void paint(Scene.Target target) {
    Theme theme =
        Theme.of(flown() > HALF_WAY ? world.nextPlanet().orElse(world.planet()) : world.planet());
    float altitude = altitude();
    view.set(camera.view()).translateLocal(target.shakeX() * 0.06f, -target.shakeY() * 0.06f, 0);
    view.originAffine(eye);
    Arrays.setAll(
        sky,
        row ->
            Palette.mix(
                Palette.mix(
                    theme.zenith(),
                    theme.horizon(),
                    (int)
                        (256
                            * Math.min(
                                1, Math.pow(row / (sky.length - 1.0) / camera.horizon(), 1.6)))),
                Projection.SKY[1],
                (int) (256 * altitude)));
    Projection.RENDERER.begin(
        target.pixels(),
        target.width(),
        target.height(),
        view,
        Camera.FIELD_OF_VIEW,
        theme.lights(camera.pitch()),
        plain ? Projection.PLAIN_SKY : sky);
    if (!plain) {
      stars.drawStars(view, starDrift, camera.focus());
    }
    drawWorldsFromSpace();
    if (altitude < 0.98f && !plain) {
      Landscape.of(theme).draw(view, rolled, 120 * altitude * altitude);
    }
    shots.drawLight(view, age);
    int novaLeft = NOVA_TICKS - (age - nova.born());
    if (novaLeft > 0) {
      glows.streak(
          nova.x(),
          -200,
          760,
          1.5f * Projection.units(Field.NOVA_REACH),
          Palette.scale(0x90E0FF, 256 * novaLeft / NOVA_TICKS));
    }
    HazardPainter hazard = new HazardPainter(field.ground(), glows);
    hazard.drawLight();
    field.boss().ifPresent(boss -> bossModel.drawSigns(boss, glows));
    field
        .boss()
        .ifPresent(
            boss ->
                bossModel.draw(boss, lean(), age, Palette.scale(glows.at(boss.x(), Boss.Y), 100)));
    field.aliens().forEach(this::drawAlien);
    hazard.drawModels(age);
    ghosts.forEach(ShipModel::drawGhost);
    for (int player = 0; player < ships.size(); player++) {
      Fighter fighter = field.fighters().get(player);
      if (fighter.present() && world.outcome() != Outcome.LOST) {
        ships
            .get(player)
            .draw(
                age,
                1 + 3 * altitude,
                fighter.recovering() && age / 6 % 2 == 0
                    ? 0x406080
                    : glows.at(fighter.x(), Playfield.PLAYER_Y));
        if (fighter.has(Refit.DRONE)) {
          Projection.RENDERER.draw(
              ModelFiles.load("drone"),
              at(fighter.droneX(), Playfield.PLAYER_Y, 8 * Math.sin(age * 0.1)).scale(0.6f),
              0,
              0);
        }
      }
    }
    wreckage.draw();
    shots.drawShots(eye, lean(), age);
    Projection.RENDERER.finish(target.rowsDone());
  }

  private void drawAlien(Alien alien) {
    if (!alien.setOut()) {
      return;
    }
    float cycle = age / (alien.state() == Alien.State.HOLDING ? 70f : 28f) + 0.11f * alien.member();
    float bank = (float) Numbers.clamp(alien.dx() * 0.09, -0.8, 0.8);
    at(alien.x(), alien.y(), alien.height())
        .rotateX(-lean() + (alien.state() == Alien.State.DIVING ? 0.35f : 0))
        .rotateY(bank + 0.16f * (float) Math.sin(2 * Math.PI * age / 110 + alien.member()))
        .rotateZ(-0.5f * bank)
        .scale(
            alien.kind() == AlienKind.SPAWN
                ? 0.85f
                : alien.kind() == AlienKind.GAZER ? 1.5f : 1.35f);
    int light =
        Rgb.add(
            glows.at(alien.x(), alien.y()), alien.state() == Alien.State.BEAMING ? 0x501008 : 0);
    Projection.RENDERER.draw(
        ModelFiles.load(Ids.of(alien.kind().species())), placement, cycle, light);
    if (alien.shielded()) {
      Projection.RENDERER.draw(ModelFiles.load("beetle_shield"), placement, 0, light);
    }
  }

  /** The next world, as it comes nearer; or on the way home the last few, passing by. */
  private void drawWorldsFromSpace() {
    if (world.endingAge() > 0) {
      List<Planet> planets = world.planets();
      for (int i = Math.min(WORLDS_PASSED, planets.size()) - 1; i >= 0; i--) {
        float distance = 900 + 420 * i - 3.1f * world.endingAge();
        if (distance > 60) {
          Landscape.of(Theme.of(planets.get(planets.size() - 1 - i)))
              .drawFromSpace(view, i % 2 == 0 ? 130 : -130, 30, distance);
        }
      }
    } else if (flown() > 0.45f) {
      world
          .nextPlanet()
          .ifPresent(
              next -> {
                float near = (flown() - 0.45f) / 0.5f;
                Landscape.of(Theme.of(next))
                    .drawFromSpace(view, 0, 60 - 150 * near * near, 1400 / (1 + 16 * near * near));
              });
    }
  }

  private Wave.Angle angle() {
    return altitude() > 0 || world.choice().isPresent() ? Wave.Angle.CHASE : world.angle();
  }

  /** How much of the flight to the next world is over, from 0 to 1. */
  private float flown() {
    return world.flightTicks() == 0
        ? (world.flying() ? 1 : 0)
        : 1 - (float) world.flightTicks() / OnslaughtWorld.FLIGHT_TICKS;
  }

  /** From 0 over the ground to 1 in space. After the last world it stays there. */
  private float altitude() {
    float flown = flown();
    return (float)
        Numbers.clamp(
            flown < HALF_WAY || world.nextPlanet().isEmpty()
                ? (flown - 0.2) / 0.35
                : (1 - flown) / 0.28,
            0,
            1);
  }

  /** The creatures lean back, so that the camera above sees their faces. */
  private float lean() {
    return camera.pitch() - 0.25f;
  }

  private double middleOfShips() {
    return field.fighters().stream().mapToDouble(Fighter::x).average().orElseThrow();
  }

  private Matrix4f at(double x, double y, double height) {
    return placement.translation(Projection.x(x), Projection.units(height), Projection.z(y));
  }
}
