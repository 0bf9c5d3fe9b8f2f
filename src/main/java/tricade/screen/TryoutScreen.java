package tricade.screen;

import java.awt.event.KeyEvent;
import java.util.List;
import java.util.Optional;
import tricade.core.Outcome;
import tricade.core.Ticks;
import tricade.gfx.Frame;
import tricade.gfx.Palette;
import tricade.input.Input;
import tricade.input.Nav;

/** A level on trial from the editor. Nothing is recorded, and Esc goes back. */
public final class TryoutScreen implements Screen {
  private static final int RESULT_TICKS = Ticks.of(0.75);

  private final Cabinet cabinet;
  private final Screen covered;
  private final Runnable leave;
  private Session session;
  private boolean paused;
  private int sinceEnd;

  /** The covered screen comes back afterwards, just as it was. */
  public TryoutScreen(Cabinet cabinet, Session session, Screen covered, Runnable leave) {
    this.session = session;
    this.covered = covered instanceof TryoutScreen earlier ? earlier.covered : covered;
    this.leave = leave;
    this.cabinet = cabinet;
  }

  @Override
  public Screen tick(Input input) {
    if (input.asks(Nav.BACK)) {
      leave.run();
      return covered instanceof PlayScreen play ? play.paused() : covered;
    }
    paused = input.interrupted() || (paused ^ cabinet.bindings().togglesPause(input));
    session.setPaused(paused);
    if (!paused) {
      cabinet.advance(session, input);
    }
    sinceEnd = session.ended() ? sinceEnd + 1 : 0;
    if (input.pressed(KeyEvent.VK_F5) || (sinceEnd > RESULT_TICKS && input.asks(Nav.CONFIRM))) {
      session = new Session(session.game(), session.setup().withSeed(session.setup().seed() + 1));
    }
    return this;
  }

  @Override
  public void draw(Frame frame) {
    cabinet.draw(session, frame, 0);
    if (session.ended()) {
      String title = session.world().outcome() == Outcome.WON ? "CLEARED" : "GAME OVER";
      Chrome.banner(
          frame,
          sinceEnd,
          Integer.MAX_VALUE,
          250,
          Palette.YELLOW,
          title,
          List.of(Ticks.wholeSeconds(session.world().status().tick()) + " seconds"));
    } else if (paused) {
      Chrome.banner(
          frame,
          Ticks.PER_SECOND,
          Integer.MAX_VALUE,
          250,
          Palette.YELLOW,
          "PAUSED",
          List.of(cabinet.bindings().describe(Bindings.PAUSE, false) + " goes on"));
    }
    Chrome.hint(frame, "TEST PLAY   •   ESC back to the editor   •   F5 again");
  }

  @Override
  public Optional<Session> session() {
    return Optional.of(session);
  }

  @Override
  public boolean inPlay() {
    return !paused;
  }

  @Override
  public void abandon() {
    covered.abandon();
  }
}
