package tricade.screen.run;

import static tricade.language.Messages.tr;
import static tricade.language.Messages.trn;

import java.awt.event.KeyEvent;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import tricade.core.Bounds;
import tricade.core.Outcome;
import tricade.core.Ticks;
import tricade.gfx.Frame;
import tricade.gfx.Palette;
import tricade.input.Input;
import tricade.input.Nav;
import tricade.play.run.Session;
import tricade.play.run.TestPlay;
import tricade.screen.Navigator;
import tricade.screen.Screen;
import tricade.screen.controls.Bindings;
import tricade.screen.controls.KeySlot;
import tricade.ui.Widgets;

/** A level from the editor in play. Nothing is saved or recorded, and Esc goes back. */
public final class TestPlayScreen implements Screen {
  private static final int RESULT_TICKS = Ticks.of(0.75);

  private final Navigator navigator;
  private final Bindings bindings;
  private final Function<Session, RunDriver> drivers;
  private final Screen covered;
  private final TestPlay test;
  private final Runnable leave;
  private RunDriver driver;
  private boolean paused;
  private int sinceEnd;

  /** The screen that is on show comes back afterwards. */
  public TestPlayScreen(
      Navigator navigator,
      Bindings bindings,
      Function<Session, RunDriver> drivers,
      Session session,
      TestPlay test,
      Runnable leave) {
    this.navigator = navigator;
    this.bindings = bindings;
    this.drivers = drivers;
    this.test = test;
    this.leave = leave;
    driver = drivers.apply(session);
    covered =
        navigator.current() instanceof TestPlayScreen earlier
            ? earlier.covered
            : navigator.current().interrupted();
  }

  @Override
  public void tick(Input input) {
    Session session = driver.session();
    if (input.asks(Nav.BACK)) {
      leave.run();
      navigator.show(covered);
      return;
    }
    setPaused(input.interrupted() || (paused ^ bindings.togglesPause(input)));
    if (!paused) {
      driver.tick(input);
      test.afterTick().accept(session);
    }
    sinceEnd = session.ended() ? sinceEnd + 1 : 0;
    if (input.pressed(KeyEvent.VK_F5) || (sinceEnd > RESULT_TICKS && input.asks(Nav.CONFIRM))) {
      driver = drivers.apply(test.again(session));
      paused = false;
    }
  }

  @Override
  public void draw(Frame frame) {
    Session session = driver.session();
    driver.draw(frame, 0);
    if (session.ended()) {
      String title = session.world().outcome() == Outcome.WON ? tr("CLEARED") : tr("GAME OVER");
      Widgets.banner(
          frame,
          sinceEnd,
          Integer.MAX_VALUE,
          250,
          Palette.YELLOW,
          title,
          List.of(
              trn("%d second", "%d seconds", Ticks.wholeSeconds(session.world().status().tick()))));
    } else if (paused) {
      Widgets.banner(
          frame,
          Ticks.PER_SECOND,
          Integer.MAX_VALUE,
          250,
          Palette.YELLOW,
          tr("PAUSED"),
          List.of(tr("%s goes on", bindings.describe(bindings.keys(KeySlot.PAUSE), false))));
    }
    Widgets.hint(
        frame, bindings.prompt(tr("TEST PLAY  •  {back} back to the editor  •  F5 again")));
  }

  @Override
  public Optional<Session> session() {
    return Optional.of(driver.session());
  }

  @Override
  public boolean inPlay() {
    return !paused;
  }

  @Override
  public double speed() {
    return driver.speed();
  }

  @Override
  public boolean holdsPointer() {
    return driver.mouseHasSteered() && !driver.session().ended();
  }

  @Override
  public Bounds pointerRange() {
    return driver.pointerRange();
  }

  @Override
  public void consoleToggled(boolean open) {
    if (open) {
      driver.pause();
    } else if (!paused) {
      driver.resume();
    }
  }

  @Override
  public void save() {
    covered.save();
  }

  private void setPaused(boolean on) {
    if (on) {
      driver.pause();
    } else if (paused) {
      driver.resume();
    }
    paused = on;
  }
}
