package tricade.screen.run;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tricade.core.Bounds;
import tricade.core.Event;
import tricade.core.Outcome;
import tricade.core.Ticks;
import tricade.gfx.Frame;
import tricade.gfx.Palette;
import tricade.gfx.PixelFont;
import tricade.input.Input;
import tricade.play.run.Session;
import tricade.play.save.Autosave;
import tricade.screen.Bindings;
import tricade.screen.ControlsCard;
import tricade.screen.Navigator;
import tricade.screen.Screen;
import tricade.screen.SecondPlayer;
import tricade.screen.Sounds;
import tricade.store.Board;
import tricade.store.Score;
import tricade.store.Scores;
import tricade.store.Settings;
import tricade.ui.Widgets;

/** A run in progress. */
public final class PlayScreen implements Screen {
  /** Time to see the last explosion. */
  private static final int TICKS_BEFORE_RESULT = Ticks.of(1.5);

  private final Navigator navigator;
  private final RunScreens screens;
  private final Bindings bindings;
  private final Sounds sounds;
  private final Settings settings;
  private final Scorekeeper scorekeeper;
  private final Session session;
  private final RunDriver driver;
  private final Autosave autosave;
  private @Nullable Board bestOf;
  private List<Score> ranking = List.of();

  /** Null until the run has ended. */
  private @Nullable RecordedScore score;

  private int sinceEnd;

  public PlayScreen(
      Navigator navigator,
      RunScreens screens,
      Bindings bindings,
      Sounds sounds,
      Settings settings,
      Scorekeeper scorekeeper,
      RunDriver driver,
      Autosave autosave) {
    this.navigator = navigator;
    this.screens = screens;
    this.bindings = bindings;
    this.sounds = sounds;
    this.settings = settings;
    this.scorekeeper = scorekeeper;
    this.driver = driver;
    this.autosave = autosave;
    session = driver.session();
  }

  @Override
  public void tick(Input input) {
    if (!session.ended() && (input.interrupted() || bindings.togglesPause(input))) {
      sounds.playMenu("pause");
      navigator.show(interrupted());
      return;
    }
    if (session.standing().counts() && settings.askBeforeRewind && driver.wantsRewind(input)) {
      driver.pause();
      save();
      navigator.show(screens.rewindQuestion(this));
      return;
    }
    List<Event> events = driver.tick(input);
    if (events.stream().anyMatch(event -> event.kind().clearsLevel())
        && scorekeeper.recordLevel(session)) {
      session.view().announceRecord();
    }
    // The score goes to disk before the run's file is deleted.
    followEnd();
    autosave.afterTick(events);
    if (score != null && ++sinceEnd > TICKS_BEFORE_RESULT) {
      sounds.playEnding(session.world().outcome() == Outcome.WON);
      navigator.show(screens.result(this, score));
    }
  }

  @Override
  public void draw(Frame frame) {
    drawRun(frame);
    if (!session.touched() && !session.ended() && !driver.countingDown()) {
      ControlsCard.draw(frame, session, bindings, driver.secondDevice(), Widgets.CONTROLS_CARD_TOP);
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
    return driver.pointerRange();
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
    return screens.pause(this);
  }

  /** Shows the run again, standing still for the countdown. */
  public void resume() {
    driver.resume();
    navigator.show(this);
  }

  Session run() {
    return session;
  }

  Autosave autosave() {
    return autosave;
  }

  void drawRun(Frame frame) {
    if (!session.board().equals(bestOf)) {
      bestOf = session.board();
      ranking = scorekeeper.ranking(bestOf);
    }
    driver.draw(frame, ranking.isEmpty() ? 0 : ranking.get(0).points());
    int points = session.world().status().score();
    int ahead =
        (int) ranking.stream().takeWhile(other -> other.points() >= Math.max(1, points)).count();
    if (ahead > 0 && session.standing().counts()) {
      session.view().drawRival(frame, new Scores.Ranked(ahead, ranking.get(ahead - 1)));
    }
    PixelFont.right(
        frame,
        switch (session.standing()) {
          case CHANGED_BY_CONSOLE -> "CONSOLE RUN";
          case REWOUND -> "REWOUND";
          case RANKED, TAKEN_OVER -> session.setup().practice() ? "PRACTICE" : "";
        },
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
      score = scorekeeper.record(session);
    }
  }
}
