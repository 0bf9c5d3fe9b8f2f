package tricade.screen;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import tricade.core.Ticks;
import tricade.gfx.Box;
import tricade.gfx.Frame;
import tricade.gfx.Palette;
import tricade.play.Game;
import tricade.play.run.DemoRun;
import tricade.play.run.Session;

/** A game played by its bot, at half size. Runs are got ready off the loop's thread. */
public final class Preview {
  private static final int LONGEST_RUN = Ticks.of(75);
  private static final int LINGER = Ticks.of(1.5);
  private static final int FADE_TICKS = 16;
  private static final int MOST_CATCH_UP = 12;

  /** It joins a run that is under way, since the first seconds of each are quiet. */
  private static final int HEAD_START = Ticks.of(2.5);

  /** Two threads, so that a game that is slow to load does not hold up the next. */
  private static final Executor LOADER =
      Executors.newFixedThreadPool(2, task -> Daemons.thread("previews", task));

  private final IntFunction<Session> runs;

  private @Nullable CompletableFuture<Session> coming;
  private @Nullable Session session;
  private double focusX = Frame.WIDTH / 2.0;
  private int age;
  private int ticksLeft;
  private int ticksOwed;
  private int runsBegun;
  private int ticksWaited;
  private boolean guides;

  /** Loading waits for the first picture, which it would otherwise hold up. */
  private boolean drawn;

  /** The function makes each run, by its number. */
  public Preview(IntFunction<Session> runs) {
    this.runs = runs;
  }

  public Preview(Game game, String mode) {
    this(seed -> DemoRun.start(game, game.demo(mode, seed)));
  }

  /** The run catches up when it is drawn, so one that nobody sees costs nothing. */
  public void tick() {
    if (drawn && ticksLeft <= 0) {
      changeRun();
    }
    ticksWaited += session == null ? 1 : 0;
    ticksOwed = Math.min(ticksOwed + 1, MOST_CATCH_UP + 1);
  }

  public void showGuides(boolean on) {
    guides = on;
  }

  /** The run takes its look from the scratch frame. */
  public void draw(Frame frame, Box box, Frame scratch) {
    drawn = true;
    if (session != null) {
      catchUp(session);
      session.view().draw(scratch);
      if (guides) {
        session.view().drawGuides(scratch);
      }
      Miniature.draw(frame, box, session.view(), scratch, (int) focusX);
      if (age < FADE_TICKS) {
        frame.fillTranslucent(box, Palette.NIGHT, 256 * (FADE_TICKS - age) / FADE_TICKS);
      }
    } else {
      drawEmptyTube(frame, box);
    }
  }

  /** Until its run is ready: a picture tube without a signal, with a band that rolls down it. */
  private void drawEmptyTube(Frame frame, Box box) {
    for (int y = 0; y < box.height(); y += 2) {
      int behindBand = Math.floorMod(2 * ticksWaited - y, box.height());
      frame.fill(
          box.x(),
          box.y() + y,
          box.width(),
          1,
          Palette.opaque(
              Palette.mix(Palette.DUSK, Palette.STEEL, Math.max(0, 160 - 4 * behindBand))));
    }
  }

  /** One that is drawn only now and then stands still, rather than stutter. */
  private void catchUp(Session run) {
    if (ticksOwed > MOST_CATCH_UP) {
      ticksOwed = 0;
      age = FADE_TICKS;
    }
    for (; ticksOwed > 0; ticksOwed--) {
      age++;
      run.tickIdle();
      focusX += (run.view().focusX() - focusX) * 0.08;
      ticksLeft = run.ended() ? Math.min(ticksLeft - 1, LINGER) : ticksLeft - 1;
    }
  }

  private void changeRun() {
    if (coming == null) {
      int seed = runsBegun++;
      coming = CompletableFuture.supplyAsync(() -> started(seed), LOADER);
    } else if (coming.isDone()) {
      CompletableFuture<Session> ready = coming;
      coming = null;
      ticksLeft = LONGEST_RUN;
      age = 0;
      ticksOwed = 0;
      session = ready.join();
      focusX = session.view().focusX();
    }
  }

  private Session started(int seed) {
    Session demo = runs.apply(seed);
    demo.view().load();
    IntStream.range(0, HEAD_START).forEach(tick -> demo.tickIdle());
    return demo;
  }
}
