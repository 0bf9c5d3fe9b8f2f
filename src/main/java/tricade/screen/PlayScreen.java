package tricade.screen;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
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
    if (!session.ended() && (input.interrupted() || PauseScreen.toggledBy(input))) {
      return paused();
    }
    session.tick(session.game().keys().controls(input));
    return session.ended() && ++sinceEnd > AFTERMATH ? new ResultScreen(cabinet, session) : this;
  }

  public Screen paused() {
    return new PauseScreen(cabinet, session, this);
  }

  @Override
  public void draw(Frame frame) {
    drawRun(frame);
    if (!session.touched() && !session.ended()) {
      ControlsCard.draw(frame, session.game(), session.game().keys());
    }
  }

  @Override
  public Optional<Session> session() {
    return Optional.of(session);
  }

  @Override
  public boolean hidesPointer() {
    return true;
  }

  @Override
  public void abandon() {
    if (session.ended()) {
      new ResultScreen(cabinet, session).abandon();
    }
  }

  void drawRun(Frame frame) {
    if (!session.board().equals(bestOf)) {
      bestOf = session.board();
      best = cabinet.scores().best(bestOf);
    }
    session.draw(frame, best);
    if (session.tampered()) {
      Lettering.right(frame, "CONSOLE RUN", Frame.WIDTH - 4, Frame.HEIGHT - 13, Palette.ORANGE);
    }
  }
}
