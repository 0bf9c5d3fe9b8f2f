package tricade.invaders.view;

import static tricade.language.Messages.tr;

import java.util.Arrays;
import java.util.List;
import org.joml.Vector3f;
import tricade.core.Controls;
import tricade.core.Event;
import tricade.core.Ticks;
import tricade.core.World;
import tricade.gfx.Box;
import tricade.gfx.Frame;
import tricade.gfx.Palette;
import tricade.gfx.Particles;
import tricade.gfx.ShakeAndFlash;
import tricade.invaders.InvadersEvent;
import tricade.invaders.InvadersWorld;
import tricade.invaders.Playfield;
import tricade.invaders.Ship;
import tricade.play.LevelNoun;
import tricade.play.View;
import tricade.ui.ReturnMark;
import tricade.ui.Widgets;

/**
 * How a run of Invaders looks: the battle, with points, sparks and the HUD in pixel art over it.
 */
final class InvadersView implements View {
  private static final int BANNER_TICKS = Ticks.of(2);
  private static final int MARK_TICKS = Ticks.of(0.7);

  private final InvadersWorld world;
  private final BattleScene battle;
  private final Particles particles = new Particles();
  private final ShakeAndFlash shake = new ShakeAndFlash();
  private int waveAge;

  /** For each ship, the ticks since it came back. */
  private final int[] sinceReturn;

  InvadersView(InvadersWorld world) {
    this.world = world;
    battle = new BattleScene(world);
    sinceReturn = world.ships().stream().mapToInt(ship -> MARK_TICKS).toArray();
    // A run that is continued does not announce its level again.
    waveAge = world.status().tick() > 0 ? BANNER_TICKS : 0;
  }

  @Override
  public void tick(List<Event> events) {
    waveAge++;
    Arrays.setAll(
        sinceReturn,
        player ->
            world.ships().get(player).present()
                ? Math.min(MARK_TICKS, sinceReturn[player] + 1)
                : 0);
    battle.tick();
    particles.tick();
    for (Event event : events) {
      battle.show(event);
      show(event, Projection.onScreen(event.x(), event.y(), battle.sway()));
    }
  }

  @Override
  public void draw(Frame frame) {
    battle.setPlain(frame.look().plain());
    battle.setGhosts(List.of());
    battle.setSkin(ShipSkin.ALL.in(frame));
    frame.show(battle);
    if (frame.look().plain()) {
      world
          .allShots()
          .forEach(
              shot ->
                  Projection.outline(
                      frame, Projection.onScreen(shot.x(), shot.y(), battle.sway())));
    }
    for (int player = 0; player < sinceReturn.length; player++) {
      if (sinceReturn[player] > 0 && sinceReturn[player] < MARK_TICKS) {
        Vector3f at =
            Projection.onScreen(world.ships().get(player).x(), Playfield.PLAYER_Y, battle.sway());
        ReturnMark.draw(
            frame, (int) at.x, (int) at.y, 24, sinceReturn[player], Widgets.playerColour(player));
      }
    }
    particles.draw(frame);
  }

  @Override
  public void drawHud(Frame frame, int bestScore) {

    Widgets.corners(
        frame,
        world.status(),
        LevelNoun.LEVEL.label().shown(),
        Integer.toString(world.level()),
        bestScore);
    for (int player = 0; player < world.ships().size(); player++) {
      int x = player == 0 ? Widgets.CORNER : Frame.WIDTH - Widgets.CORNER;
      drawShots(frame, player, x);
      if (world.ships().size() > 1) {
        Widgets.playerScore(frame, player, world.ships().get(player).score(), x, 102);
      }
    }
  }

  private void drawShots(Frame frame, int player, int left) {
    CornerLabel.draw(frame, tr("SHOTS"), left, 72, Palette.RED);
    int shots = world.mode().shots();
    for (int i = 0; i < shots; i++) {
      Widgets.gauge(
          frame,
          new Box(left - 4 * shots + 8 * i + 2, 86, 4, 8),
          i < world.shotsInHand(player) ? 1 : 0,
          Palette.CYAN);
    }
  }

  @Override
  public List<Box> pointsOfInterest() {
    return world.ships().stream()
        .filter(Ship::present)
        .map(ship -> Projection.onScreen(ship.x(), Playfield.PLAYER_Y, battle.sway()))
        .map(at -> Box.around((int) at.x, (int) at.y, 36, 32))
        .toList();
  }

  @Override
  public void drawBanner(Frame frame) {
    boolean newlyArmed = world.level() > 1 && world.level() == world.mode().firstArmedLevel();
    Widgets.banner(
        frame,
        waveAge,
        BANNER_TICKS,
        Widgets.LOWEST_BANNER,
        Palette.GREEN,
        LevelNoun.LEVEL.numbered(world.level()).shown(),
        List.of(newlyArmed ? tr("Now they shoot back") : world.mode().label().shown()));
  }

  @Override
  public void drawGhost(Frame frame, World rival) {
    if (rival instanceof InvadersWorld other) {
      battle.setGhosts(other.ships().stream().filter(Ship::present).map(Ship::x).toList());
    }
  }

  @Override
  public ShakeAndFlash shake() {
    return shake;
  }

  /**
   * The ship's row is a straight line in the picture, so two of its points undo the perspective.
   */
  @Override
  public Controls steeringTo(int player, double x, double y) {
    double left = 2 * Projection.onScreen(Playfield.LEFT, Playfield.PLAYER_Y, battle.sway()).x;
    double right = 2 * Projection.onScreen(Playfield.RIGHT, Playfield.PLAYER_Y, battle.sway()).x;
    double goal = Playfield.LEFT + (x - left) / (right - left) * (Playfield.RIGHT - Playfield.LEFT);
    return Controls.towards(goal - world.ships().get(player).x(), 0, Ship.STEP);
  }

  @Override
  public int focusX() {
    return (Frame.art(world.ships().get(0).x()) + Frame.WIDTH / 2) / 2;
  }

  private void show(Event event, Vector3f at) {
    switch ((InvadersEvent) event.kind()) {
      case WAVE_STARTED -> waveAge = 0;
      case INVADER_KILLED -> {
        particles.ring(at.x, at.y, 18, Palette.CREAM);
        particles.say("+" + event.amount(), at.x, at.y, Palette.WHITE);
        shake.shake(0.8);
      }
      case SAUCER_KILLED -> {
        particles.ring(at.x, at.y, 40, Palette.PINK);
        particles.say("+" + event.amount(), at.x, at.y + 14, Palette.YELLOW);
        shake.shake(3);
      }
      case PLAYER_KILLED -> {
        particles.ring(at.x, at.y, 70, Palette.ORANGE);
        particles.burst(at.x, at.y, 60, Palette.ORANGE, 3.5, 0);
        shake.shake(6);
      }
      case SHOTS_COLLIDED -> particles.burst(at.x, at.y, 10, Palette.YELLOW, 1.5, 0);
      case FIRED -> particles.burst(at.x, at.y - 16, 3, Palette.CYAN, 0.8, 0);
      default -> {}
    }
  }

  @Override
  public String song() {
    return "invaders";
  }
}
