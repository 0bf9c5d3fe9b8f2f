package tricade.invaders.view;

import static java.util.Objects.requireNonNull;

import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import tricade.core.Event;
import tricade.core.Ids;
import tricade.gfx.Palette;
import tricade.gfx.Scene;
import tricade.invaders.Bunkers;
import tricade.invaders.Invader;
import tricade.invaders.InvadersEvent;
import tricade.invaders.InvadersWorld;
import tricade.invaders.Playfield;
import tricade.invaders.Shot;
import tricade.invaders.Species;
import tricade.raster.Model;
import tricade.raster.ModelFiles;

/** The 3D picture of a run: every ship, creature, shot and block is a model. */
final class BattleScene implements Scene {

  private static final int ARRIVAL_TICKS = 24;

  /** The creatures lean back, so that the camera above sees their faces. */
  private static final float LEAN = Projection.PITCH - 0.3f;

  private final InvadersWorld world;
  private final Map<Species, Model> creatures = models(Species.class);
  private final Map<Shot.Kind, Model> shots = models(Shot.Kind.class);
  private final List<ShipModel> ships;
  private List<Double> ghosts = List.of();
  private final Model saucer = ModelFiles.load("saucer");
  private final Model block = ModelFiles.load("block");
  private final Scenery scenery = new Scenery();
  private final Wreckage wreckage = new Wreckage();
  private final Matrix4f view = new Matrix4f();
  private final Matrix4f placement = new Matrix4f();
  private final Vector3f eye = new Vector3f();
  private int age;
  private int waveAge;
  private int sinceBeat;
  private float sway;
  private boolean plain;

  BattleScene(InvadersWorld world) {
    this.world = world;
    age = world.status().tick();
    ships =
        IntStream.range(0, world.ships().size())
            .mapToObj(player -> new ShipModel(player, world.ships().get(player).x()))
            .toList();
    sway = Projection.x(middleOfShips());
    // In a run that is continued, the wave has long arrived.
    waveAge = world.status().tick() > 0 ? 2 * ARRIVAL_TICKS : 0;
    // Made now, so that the first kill does not stall a frame.
    List.of("squid", "crab", "crawler", "saucer", "ship", "block").forEach(Wreckage::shatterOf);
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

  float sway() {
    return sway;
  }

  void tick() {
    age++;
    waveAge++;
    sinceBeat++;
    wreckage.tick();
    sway += (Projection.x(middleOfShips()) - sway) * 0.06f;
    for (int player = 0; player < ships.size(); player++) {
      ships.get(player).tick(world.ships().get(player).x());
    }
  }

  void show(Event event) {
    switch ((InvadersEvent) event.kind()) {
      case WAVE_STARTED -> waveAge = 0;
      case HEARTBEAT -> sinceBeat = 0;
      case FIRED -> ships.forEach(ship -> ship.fired(event.x()));
      case INVADER_KILLED ->
          wreckage.add(event.subject(), at(event.x(), event.y()).rotateX(-LEAN), 44);
      case SAUCER_KILLED -> wreckage.add(event.subject(), at(event.x(), event.y()).scale(1.8f), 60);
      case PLAYER_KILLED -> wreckage.add(event.subject(), at(event.x(), event.y()).scale(1.6f), 80);
      case BUNKER_HIT -> wreckage.add("block", at(event.x(), event.y()).scale(0.26f), 26);
      default -> {}
    }
  }

  @Override
  public void paint(Scene.Target target) {
    Theme theme = Theme.ofLevel(world.level());
    if (waveAge == 4 * ARRIVAL_TICKS) {
      Scenery.prepare(Theme.ofLevel(world.level() + 1));
    }
    Projection.camera(view, sway)
        .translateLocal(target.shakeX() * 0.08f, -target.shakeY() * 0.08f, 0);
    Projection.RENDERER.begin(
        target.pixels(),
        target.width(),
        target.height(),
        view,
        Projection.FIELD_OF_VIEW,
        theme.lights(Projection.PITCH),
        plain ? Projection.PLAIN_SKY : theme.orbitSky());
    if (!plain) {
      scenery.drawStars(view, age, sway);
      scenery.drawPlanetAndGrid(view, theme, age, sway);
    }
    for (int player = 0; player < ships.size(); player++) {
      if (world.ships().get(player).present()) {
        ships.get(player).draw(age, 1, 0);
      }
    }
    ghosts.forEach(ShipModel::drawGhost);
    world.invaders().forEach(this::drawInvader);
    world.allShots().forEach(this::drawShot);
    for (Bunkers.Piece piece : world.bunkers().pieces()) {
      float half = Projection.units(Bunkers.BLOCK / 2.0);
      Projection.RENDERER.draw(
          block, at(piece.x(), piece.y()).scale(half, 1.7f * half, 1.28f * half), 0, 0);
    }
    if (world.saucer().flying()) {
      Projection.RENDERER.draw(
          saucer,
          at(world.saucer().x(), Playfield.SAUCER_Y)
              .rotateX(-0.4f)
              .rotateZ(0.12f * (float) Math.sin(age * 0.1))
              .scale(1.7f),
          age / 30f,
          0);
    }
    wreckage.draw();
    Projection.RENDERER.finish(target.rowsDone());
  }

  private void drawInvader(Invader invader) {
    // A new wave pops in from the middle outwards.
    float arrived =
        Math.min(
            1,
            (waveAge + 16f - 2 * Math.abs(invader.column() - 5) - invader.row()) / ARRIVAL_TICKS);
    float cycle =
        (float) invader.marched() / 44
            + age / 240f
            + 0.07f * invader.column()
            + 0.21f * invader.row();
    float wave = (float) Math.sin(2 * Math.PI * cycle);
    float throb = 1 + 0.05f * Math.max(0, 1 - sinceBeat / 10f);
    float towardsShip = Projection.units(middleOfShips() - invader.x()) * 0.016f;
    at(invader.x(), invader.y())
        .translate(0, 0.06f * wave, 0)
        .rotateX(-LEAN)
        .rotateY(towardsShip + 0.16f * wave + 4 * (1 - arrived))
        .scale(1.1f * throb * arrived);
    Projection.RENDERER.draw(
        requireNonNull(creatures.get(invader.species())),
        placement,
        cycle,
        Palette.scale(0x80E0FF, (int) (256 * (1 - arrived))));
  }

  private double middleOfShips() {
    return (world.ships().get(0).x() + world.ships().get(ships.size() - 1).x()) / 2;
  }

  /** Drawn nearer the camera along its line of sight, so that no wreck can hide a shot. */
  private void drawShot(Shot shot) {
    view.originAffine(eye);
    at(shot.x(), shot.y())
        .rotateZ(age * 0.3f)
        .scale(0.85f, 0.85f, 0.8f)
        .scaleAroundLocal(0.85f, eye.x, eye.y, eye.z);
    Projection.RENDERER.draw(requireNonNull(shots.get(shot.kind())), placement, 0, 0);
  }

  private Matrix4f at(double frameX, double frameY) {
    return placement.translation(Projection.x(frameX), 0, Projection.z(frameY));
  }

  private static <E extends Enum<E>> Map<E, Model> models(Class<E> kinds) {
    Map<E, Model> models = new EnumMap<>(kinds);
    EnumSet.allOf(kinds).forEach(kind -> models.put(kind, ModelFiles.load(Ids.of(kind))));
    return models;
  }
}
