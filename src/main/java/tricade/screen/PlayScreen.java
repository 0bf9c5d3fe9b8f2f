package tricade.screen;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tricade.core.Outcome;
import tricade.core.Ticks;
import tricade.gfx.Frame;
import tricade.gfx.Lettering;
import tricade.gfx.Palette;
import tricade.input.Input;
import tricade.store.Board;

/** A run in progress. */
public final class PlayScreen implements Screen {
  /** Time to see the last explosion. */
  private static final int AFTERMATH = Ticks.of(1.2);

  private final Cabinet cabinet;
  private final Session session;
  private @Nullable Board bestOf;
  private int best;
  private int sinceEnd;

  public PlayScreen(Cabinet cabinet, Session session) {
    this.cabinet = cabinet;
    this.session = session;
  }

  @Override
  public Screen tick(Input input) {
    if (!session.ended() && (input.interrupted() || cabinet.bindings().togglesPause(input))) {
      cabinet.sounds().menu("pause");
      return paused();
    }
    cabinet.advance(session, input);
    if (session.ended() && sinceEnd == AFTERMATH) {
      cabinet.sounds().ending(session.world().outcome() == Outcome.WON);
    }
    return session.ended() && ++sinceEnd > AFTERMATH ? result() : this;
  }

  public Screen paused() {
    return new PauseScreen(cabinet, session, this);
  }

  @Override
  public void draw(Frame frame) {
    drawRun(frame);
    if (!session.touched() && !session.ended()) {
      ControlsCard.draw(frame, session.game(), cabinet.bindings(), ControlsCard.IN_PLAY);
    }
  }

  @Override
  public Optional<Session> session() {
    return Optional.of(session);
  }

  @Override
  public boolean inPlay() {
    return true;
  }

  @Override
  public void abandon() {
    if (session.ended()) {
      result().abandon();
    } else {
      session.game().putAside(cabinet, session);
    }
  }

  private Screen result() {
    session.game().putAside(cabinet, session);
    return new ResultScreen(cabinet, session);
  }

  void drawRun(Frame frame) {
    if (!session.board().equals(bestOf)) {
      bestOf = session.board();
      best = cabinet.scores().best(bestOf);
    }
    cabinet.draw(session, frame, best);
    if (session.tampered()) {
      Lettering.right(frame, "CONSOLE RUN", Frame.WIDTH - 4, Frame.HEIGHT - 13, Palette.ORANGE);
    }
  }
}
