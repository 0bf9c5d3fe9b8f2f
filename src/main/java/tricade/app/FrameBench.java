package tricade.app;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tricade.core.Difficulty;
import tricade.core.Ticks;
import tricade.gfx.Frame;
import tricade.input.Input;
import tricade.screen.Cabinet;
import tricade.screen.Game;
import tricade.screen.Screen;
import tricade.screen.Session;
import tricade.screen.Setup;

/** {@code bench frames}: the bot plays in the real window, run after run, and nothing is stored. */
final class FrameBench implements Screen {
  /**
   * The first frame stands, untimed, while the window opens, as it does while a player reads it.
   */
  private static final int LEAD_IN = Ticks.of(2);

  private final FrameMeter meter;
  private int leadIn = LEAD_IN;
  private final Cabinet cabinet;
  private final Game game;
  private final Runnable done;
  private int ticksLeft;
  private int runs;
  private Session session;

  private FrameBench(Cabinet cabinet, Game game, int ticks, FrameMeter meter, Runnable done) {
    this.meter = meter;
    this.cabinet = cabinet;
    this.game = game;
    this.done = done;
    ticksLeft = ticks;
    session = nextRun();
  }

  static int run(
      Arcade arcade,
      String gameId,
      int seconds,
      boolean fullscreen,
      @Nullable String script,
      Terminal terminal) {
    FrameMeter meter = new FrameMeter(Ticks.of(seconds));
    arcade.bench(
        new FrameBench(
            arcade.cabinet(), arcade.game(gameId), Ticks.of(seconds), meter, arcade::stop),
        meter,
        fullscreen,
        script);
    terminal.say(meter.summary());
    return Terminal.FINE;
  }

  @Override
  public Screen tick(Input input) {
    if (leadIn-- > 0) {
      meter.reset();
      return this;
    }
    session = session.ended() ? nextRun() : session;
    cabinet.advance(session, Input.NONE);
    if (--ticksLeft == 0) {
      done.run();
    }
    return this;
  }

  @Override
  public void draw(Frame frame) {
    cabinet.draw(session, frame, 0);
  }

  @Override
  public boolean inPlay() {
    return true;
  }

  @Override
  public Optional<Session> session() {
    return Optional.of(session);
  }

  private Session nextRun() {
    Session next =
        new Session(game, new Setup(++runs, game.modes().get(0), Difficulty.NORMAL, null, 1));
    next.letBotPlay(true);
    return next;
  }
}
