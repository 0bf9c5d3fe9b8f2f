package tricade.screen.run;

import java.util.List;
import tricade.core.Controls;
import tricade.core.Event;
import tricade.gfx.Frame;
import tricade.input.Input;
import tricade.play.Session;
import tricade.screen.Services;

/**
 * Joins a session to the player: controls go in, sound and picture come out, and a pause ends in a
 * countdown.
 */
public final class RunDriver {
  private final Services services;
  private final Session session;
  private final Countdown countdown = new Countdown();
  private final MouseSteering mouse = new MouseSteering();

  public RunDriver(Services services, Session session) {
    this.services = services;
    this.session = session;
  }

  public Session session() {
    return session;
  }

  /** One frame of play. Returns what happened in it, which is nothing during the countdown. */
  public List<Event> tick(Input input) {
    Controls controls =
        mouse.apply(
            services.bindings().controls(session.game(), input),
            services.bindings().shipPointer(input),
            session.view());
    if (countdown.running()) {
      if (controls.firePressed()) {
        countdown.stop();
      } else if (countdown.tick()) {
        services.sounds().playMenu("move");
      }
      return List.of();
    }
    List<Event> events = session.tick(List.of(controls));
    services.sounds().play(session.game(), events);
    return events;
  }

  public void draw(Frame frame, int bestScore) {
    if (countdown.running()) {
      session.drawUncovered(frame, bestScore, true);
      countdown.draw(frame, session.view().pointsOfInterest());
    } else {
      session.draw(frame, bestScore, services.settings().reducedFlashes);
    }
  }

  void pause() {
    session.setPaused(true);
    mouse.reset();
    countdown.stop();
  }

  /** At tick 0 there is nothing to get ready for. */
  void resume() {
    session.setPaused(false);
    if (!session.ended() && session.world().status().tick() > 0) {
      countdown.start();
    }
  }

  boolean mouseHasSteered() {
    return mouse.hasSteered();
  }

  boolean countingDown() {
    return countdown.running();
  }
}
