package tricade.screen;

import tricade.core.Controls;
import tricade.core.Ticks;
import tricade.gfx.Box;
import tricade.gfx.Frame;

/** A game played by its bot, at half size. */
final class Preview {
  private static final int LONGEST_RUN = Ticks.of(75);
  private static final int LINGER = Ticks.of(1.5);

  private final Game game;
  private final Setup setup;
  private Session session;
  private int ticksLeft;
  private int runs;
  private double focusX = Frame.WIDTH / 2.0;

  Preview(Game game, Setup setup) {
    this.game = game;
    this.setup = setup;
    session = nextRun();
  }

  void tick() {
    session.tick(Controls.NONE);
    focusX += (session.view().focusX() - focusX) * 0.04;
    ticksLeft = session.ended() ? Math.min(ticksLeft - 1, LINGER) : ticksLeft - 1;
    if (ticksLeft == 0) {
      session = nextRun();
    }
  }

  void draw(Frame frame, Box box, Frame scratch) {
    session.view().draw(scratch);
    scratch.flatten();
    frame.drawHalved(scratch, (int) focusX, box);
  }

  private Session nextRun() {
    Session demo = new Session(game, setup, game.demo(runs++));
    demo.letBotPlay(true);
    ticksLeft = LONGEST_RUN;
    return demo;
  }
}
