package tricade.screen.run;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tricade.core.Bounds;
import tricade.core.Event;
import tricade.core.Outcome;
import tricade.core.Ticks;
import tricade.core.World;
import tricade.gfx.Frame;
import tricade.gfx.Palette;
import tricade.gfx.PixelFont;
import tricade.input.Input;
import tricade.play.View;
import tricade.play.run.Session;
import tricade.play.run.Standing;
import tricade.play.save.Autosave;
import tricade.screen.ControlsCard;
import tricade.screen.Navigator;
import tricade.screen.Screen;
import tricade.screen.SecondPlayer;
import tricade.screen.Services;
import tricade.store.Board;
import tricade.store.Score;
import tricade.store.Scores;
import tricade.ui.Widgets;

/** A run in progress. */
public final class PlayScreen implements Screen {
  /** Time to see the last explosion. */
  private static final int TICKS_BEFORE_RESULT = Ticks.of(1.5);

  private final Services services;
  private final Navigator navigator;
  private final Session session;
  private final RunDriver driver;
  private final Autosave autosave;
  private @Nullable Board bestOf;
  private List<Score> ranking = List.of();

  /** Null until the run has ended. */
  private @Nullable RecordedScore score;

  private int sinceEnd;

  PlayScreen(Services services, Navigator navigator, Session session, Autosave autosave) {
    this.services = services;
    this.navigator = navigator;
    this.session = session;
    this.autosave = autosave;
    driver = new RunDriver(services, session);
  }

  @Override
  public void tick(Input input) {
    if (!session.ended() && (input.interrupted() || services.bindings().togglesPause(input))) {
      services.sounds().playMenu("pause");
      navigator.show(interrupted());
      return;
    }
    if (session.ranked() && services.settings().askBeforeRewind && driver.wantsRewind(input)) {
      driver.pause();
      save();
      navigator.show(new RewindQuestion(services, navigator, session, this));
      return;
    }
    List<Event> events = driver.tick(input);
    if (events.stream().anyMatch(event -> event.kind().clearsLevel())
        && services.records().note(session)) {
      session.view().announceRecord();
    }
    // The score goes to disk before the run's file is deleted.
    followEnd();
    autosave.afterTick(events);
    if (score != null && ++sinceEnd > TICKS_BEFORE_RESULT) {
      services.sounds().playEnding(session.world().outcome() == Outcome.WON);
      navigator.show(ResultScreen.ofFinished(services, navigator, session, score, this));
    }
  }

  @Override
  public void draw(Frame frame) {
    drawRun(frame);
    if (!session.touched() && !session.ended() && !driver.countingDown()) {
      ControlsCard.draw(
          frame, session, services.bindings(), driver.secondDevice(), Widgets.CONTROLS_CARD_TOP);
    }
    if (driver.countingDown()) {
      driver
          .secondDevice()
          .ifPresent(device -> Widgets.hint(frame, "2UP: " + SecondPlayer.describe(device)));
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
  public boolean holdsPointer() {
    return driver.mouseHasSteered() && !session.ended();
  }

  @Override
  public Bounds pointerRange() {
    return pointerRange(services, session);
  }

  /** The game sees the pointer scaled about the middle by the sensitivity, so that is undone. */
  static Bounds pointerRange(Services services, Session session) {
    Bounds seen = session.view().pointerRange();
    double middle = World.WIDTH / 2.0;
    double sensitivity = services.settings().mouseSensitivity / 100.0;
    return new Bounds(
        View.WHOLE_WIDTH.clamp(middle + (seen.min() - middle) / sensitivity),
        View.WHOLE_WIDTH.clamp(middle + (seen.max() - middle) / sensitivity));
  }

  @Override
  public void consoleToggled(boolean open) {
    if (open) {
      driver.pause();
      save();
    } else {
      driver.resume();
    }
  }

  @Override
  public void save() {
    followEnd();
    autosave.save();
  }

  @Override
  public Screen interrupted() {
    if (session.ended()) {
      return this;
    }
    driver.pause();
    save();
    return new PauseScreen(services, navigator, session, this);
  }

  /** Shows the run again, standing still for the countdown. */
  public void resume() {
    driver.resume();
    navigator.show(this);
  }

  Autosave autosave() {
    return autosave;
  }

  void drawRun(Frame frame) {
    if (!session.board().equals(bestOf)) {
      bestOf = session.board();
      ranking = services.scores().ranking(bestOf);
    }
    driver.draw(frame, ranking.isEmpty() ? 0 : ranking.get(0).points());
    int points = session.world().status().score();
    int ahead =
        (int) ranking.stream().takeWhile(other -> other.points() >= Math.max(1, points)).count();
    if (ahead > 0 && session.ranked()) {
      session.view().drawRival(frame, new Scores.Ranked(ahead, ranking.get(ahead - 1)));
    }
    PixelFont.right(
        frame,
        session.changedByConsole()
            ? "CONSOLE RUN"
            : session.standing() == Standing.REWOUND
                ? "REWOUND"
                : session.setup().practice() ? "PRACTICE" : "",
        Frame.WIDTH - 4,
        Frame.HEIGHT - 15,
        Palette.ORANGE);
    if (autosave.failing()) {
      frame.draw(Widgets.SPRITES.still("warning"), 4, Frame.HEIGHT - 13);
      PixelFont.left(frame, "NOT SAVED", 17, Frame.HEIGHT - 15, Palette.YELLOW);
    }
  }

  /**
   * Records the score once. A rewind or the console's {@code load} can make an ended run go on
   * again.
   */
  private void followEnd() {
    if (!session.ended()) {
      score = null;
      sinceEnd = 0;
    } else if (score == null) {
      score = new RecordedScore(services, session);
    }
  }
}
