package tricade.invaders.view;

import java.util.List;
import org.joml.Vector3f;
import tricade.core.Event;
import tricade.core.Ids;
import tricade.core.Ticks;
import tricade.gfx.Box;
import tricade.gfx.Frame;
import tricade.gfx.Jolt;
import tricade.gfx.Lettering;
import tricade.gfx.Palette;
import tricade.gfx.Particles;
import tricade.invaders.InvadersEvent;
import tricade.invaders.InvadersWorld;
import tricade.screen.Chrome;
import tricade.screen.View;

/**
 * How a run of Invaders looks: the battle, with points, sparks and the HUD in pixel art over it.
 */
final class InvadersView implements View {
  private static final int BANNER_TICKS = Ticks.of(2);

  private final InvadersWorld world;
  private final Battle battle;
  private final Particles particles = new Particles();
  private final Jolt jolt = new Jolt();
  private int waveAge;

  InvadersView(InvadersWorld world) {
    this.world = world;
    battle = new Battle(world);
  }

  @Override
  public void tick(List<Event> events) {
    waveAge++;
    battle.tick();
    particles.tick();
    for (Event event : events) {
      battle.answer(event);
      answer(event, Space.onScreen(event.x(), event.y(), battle.sway()));
    }
  }

  @Override
  public void draw(Frame frame) {
    frame.show(battle);
    particles.draw(frame);
  }

  @Override
  public void drawHud(Frame frame, int bestScore) {
    int left = 40;
    int right = Frame.WIDTH - left;
    Chrome.counter(frame, "LIVES", world.lives(), left, 6);
    Chrome.caption(frame, "LEVEL", Integer.toString(world.level()), left, 42);
    Chrome.counter(frame, "SCORE", world.score(), right, 6);
    Chrome.caption(frame, "BEST", Integer.toString(Math.max(bestScore, world.score())), right, 42);
    Lettering.centred(frame, "SHOTS", left, 72, Palette.RED);
    int shots = world.mode().shots();
    for (int i = 0; i < shots; i++) {
      Chrome.gauge(
          frame,
          new Box(left - 4 * shots + 8 * i + 2, 86, 4, 8),
          i < world.shotsInHand() ? 1 : 0,
          Palette.CYAN);
    }
    boolean newlyArmed = world.level() > 1 && world.level() == world.mode().firstArmedLevel();
    Chrome.banner(
        frame,
        waveAge,
        BANNER_TICKS,
        Chrome.LOWEST_BANNER,
        Palette.GREEN,
        "LEVEL " + world.level(),
        List.of(newlyArmed ? "Now they shoot back" : Ids.label(world.mode())));
  }

  @Override
  public Jolt jolt() {
    return jolt;
  }

  @Override
  public int focusX() {
    return (Frame.art(world.ship().x()) + Frame.WIDTH / 2) / 2;
  }

  private void answer(Event event, Vector3f at) {
    switch ((InvadersEvent) event.kind()) {
      case WAVE_STARTED -> waveAge = 0;
      case INVADER_KILLED -> {
        particles.ring(at.x, at.y, 18, Palette.CREAM);
        particles.say("+" + event.amount(), at.x, at.y, Palette.WHITE);
        jolt.shake(0.8);
      }
      case SAUCER_KILLED -> {
        particles.ring(at.x, at.y, 40, Palette.PINK);
        particles.say("+" + event.amount(), at.x, at.y + 14, Palette.YELLOW);
        jolt.shake(3);
      }
      case PLAYER_KILLED -> {
        particles.ring(at.x, at.y, 70, Palette.ORANGE);
        particles.burst(at.x, at.y, 60, Palette.ORANGE, 3.5, 0);
        jolt.shake(6);
      }
      case SHOTS_COLLIDED -> particles.burst(at.x, at.y, 10, Palette.YELLOW, 1.5, 0);
      case FIRED -> particles.burst(at.x, at.y - 16, 3, Palette.CYAN, 0.8, 0);
      case HEARTBEAT, ENEMY_FIRED, BUNKER_HIT, SAUCER_WARBLE -> {}
    }
  }
}
