package tricade.screen.run;

import java.awt.event.KeyEvent;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tricade.core.Bounds;
import tricade.core.Controls;
import tricade.core.Event;
import tricade.core.Ticks;
import tricade.core.World;
import tricade.gfx.Frame;
import tricade.input.Device;
import tricade.input.Input;
import tricade.input.InputSplitter;
import tricade.play.Setup;
import tricade.play.View;
import tricade.play.log.RunLog;
import tricade.play.run.RunPainter;
import tricade.play.run.Session;
import tricade.play.run.Standing;
import tricade.screen.Sounds;
import tricade.screen.controls.Bindings;
import tricade.screen.controls.HeldButtons;
import tricade.screen.controls.Seats;
import tricade.screen.controls.TeamControls;
import tricade.store.Settings;

/**
 * Joins a session to the player: controls go in, sound and picture come out, and a pause ends in a
 * countdown.
 */
public final class RunDriver {
  /** Ticks taken back in a frame: twice as many once it has been held for a second. */
  private static final int REWIND_STEP = 1;

  private static final int TICKS_A_REWIND_SOUND = 9;

  private final Bindings bindings;
  private final Sounds sounds;
  private final Settings settings;
  private final Seats seats;
  private final Session session;
  private final Countdown countdown = new Countdown();
  private final MouseSteering mouse = new MouseSteering();
  private final InputSplitter splitter = new InputSplitter();
  private final List<HeldButtons> held;
  private Device friend = new Device.Keys();

  /** For how many frames it has been running backwards. */
  private int rewinding;

  public RunDriver(
      Bindings bindings, Sounds sounds, Settings settings, Seats seats, Session session) {
    this.bindings = bindings;
    this.sounds = sounds;
    this.settings = settings;
    this.seats = seats;
    this.session = session;
    held = Stream.generate(() -> new HeldButtons(settings)).limit(Setup.MOST_PLAYERS).toList();
  }

  public Session session() {
    return session;
  }

  /** One frame of play. Returns what happened in it, which is nothing during the countdown. */
  public List<Event> tick(Input input) {
    if (wantsRewind(input)) {
      rewind();
      return List.of();
    } else if (rewinding > 0) {
      rewinding = 0;
      resume();
    }
    List<Controls> controls = controls(input);
    if (countdown.running()) {
      if (controls.stream().anyMatch(Controls::firePressed)) {
        countdown.stop();
      } else if (countdown.tick()) {
        sounds.playMenu("move");
      }
      return List.of();
    }
    if (input.pressed(KeyEvent.VK_ENTER) && session.world().status().choosing()) {
      controls =
          Stream.concat(
                  Stream.of(controls.get(0).plus(Controls.steer(0, 0, true))),
                  controls.stream().skip(1))
              .toList();
    }
    if (speed() < 1 || (settings.ballPath && session.view().hasGuides())) {
      session.markAssisted();
    }
    List<Controls> real = controls;
    List<Event> events =
        session.tick(
            IntStream.range(0, real.size())
                .mapToObj(player -> held.get(player).apply(real.get(player)))
                .toList());
    sounds.play(session.game(), events);
    return events;
  }

  public void draw(Frame frame, int bestScore) {
    if (rewinding > 0) {
      RunPainter.drawWithoutBanner(frame, session, bestScore, true);
      RewindLook.draw(frame, rewinding, (double) session.log().reach() / RunLog.REWIND_TICKS);
    } else if (countdown.running()) {
      RunPainter.drawWithoutBanner(frame, session, bestScore, true);
      countdown.draw(frame, session.view().pointsOfInterest());
    } else {
      RunPainter.draw(frame, session, bestScore, false);
      // Never in a run that is not marked for it yet, which a pause would otherwise allow.
      if (settings.ballPath && session.standing() != Standing.RANKED) {
        session.view().drawGuides(frame);
      }
      mouse.drawMark(frame);
    }
  }

  void pause() {
    session.setPaused(true);
    mouse.reset();
    rewinding = 0;
    countdown.stop();
  }

  /** At tick 0 there is nothing to get ready for. */
  void resume() {
    session.setPaused(false);
    if (!session.ended() && session.world().status().tick() > 0) {
      countdown.start();
    }
  }

  /** Whether the player asks for it, and there is something to take back. */
  boolean wantsRewind(Input input) {
    return session.mayRewind()
        && (rewinding > 0 || session.log().reach() > 0)
        && (settings.toggleButtons
            ? session.log().reach() > 0
                && (rewinding > 0) != bindings.pressesRewind(session.game(), input)
            : bindings.holdsRewind(session.game(), input));
  }

  double speed() {
    return session.ended() ? 1 : settings.gameSpeed / 100.0;
  }

  /** What the two play with, if there are two. */
  Optional<TeamControls> team() {
    return session.setup().players() > 1
        ? Optional.of(new TeamControls(bindings, session.game(), friend, friendsSide()))
        : Optional.empty();
  }

  private int friendsSide() {
    return seats.friendsSide(bindings.friendSitsLeft(session.game(), friend));
  }

  private void rewind() {
    countdown.stop();
    session.setPaused(true);
    if (session.rewind(rewinding > Ticks.PER_SECOND ? 2 * REWIND_STEP : REWIND_STEP) > 0
        && rewinding % TICKS_A_REWIND_SOUND == 0) {
      sounds.playMenu("rewind");
    }
    rewinding++;
  }

  private List<Controls> controls(Input input) {
    if (session.setup().players() == 1) {
      return List.of(
          withMouse(
              bindings.controls(bindings.keymap(session.game(), Optional.empty()), input),
              input,
              0));
    }
    friend = seats.device(input.pads());
    InputSplitter.Halves halves = splitter.split(input, friend);
    int side = friendsSide();
    boolean hasMouse = friend instanceof Device.Mouse;
    Controls first =
        bindings.controls(bindings.keymap(session.game(), Optional.of(friend)), halves.first());
    Controls second =
        bindings.controls(bindings.friendsKeymap(session.game(), friend), halves.second());
    first = hasMouse ? first : withMouse(first, input, 1 - side);
    second = hasMouse ? withMouse(second, input, side) : second;
    return side == 0 ? List.of(second, first) : List.of(first, second);
  }

  private Controls withMouse(Controls others, Input input, int player) {
    return mouse.apply(others, bindings.shipPointer(input), session.view(), player);
  }

  boolean mouseHasSteered() {
    return mouse.hasSteered();
  }

  /** The game sees the pointer scaled about the middle by the sensitivity, so that is undone. */
  Bounds pointerRange() {
    Bounds seen = session.view().pointerRange();
    double middle = World.WIDTH / 2.0;
    double sensitivity = settings.mouseSensitivity / 100.0;
    return new Bounds(
        View.WHOLE_WIDTH.clamp(middle + (seen.min() - middle) / sensitivity),
        View.WHOLE_WIDTH.clamp(middle + (seen.max() - middle) / sensitivity));
  }

  boolean countingDown() {
    return countdown.running();
  }
}
