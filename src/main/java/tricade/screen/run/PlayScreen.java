package tricade.screen.run;

import static tricade.language.Messages.tr;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tricade.core.Bounds;
import tricade.core.Event;
import tricade.core.Ticks;
import tricade.gfx.Box;
import tricade.gfx.Frame;
import tricade.gfx.Palette;
import tricade.gfx.PixelFont;
import tricade.input.Input;
import tricade.input.Nav;
import tricade.play.Daily;
import tricade.play.Dates;
import tricade.play.ModeInfo;
import tricade.play.Setup;
import tricade.play.achievement.RunWatch;
import tricade.play.replay.Race;
import tricade.play.run.NextRuns;
import tricade.play.run.Session;
import tricade.play.save.Autosave;
import tricade.screen.Navigator;
import tricade.screen.Screen;
import tricade.screen.Sounds;
import tricade.screen.controls.Bindings;
import tricade.screen.controls.ControlsCard;
import tricade.store.Board;
import tricade.store.Score;
import tricade.store.Scores;
import tricade.store.Settings;
import tricade.ui.Widgets;

/** A run in progress. */
public final class PlayScreen implements Screen {
  /** Time to see the last explosion. */
  public static final int TICKS_BEFORE_RESULT = Ticks.of(1.5);

  /** Nothing comes near a ship in the first seconds of a game. */
  private static final int CARD_TICKS = Ticks.of(3);

  private final Navigator navigator;
  private final RunScreens screens;
  private final Bindings bindings;
  private final Sounds sounds;
  private final Settings settings;
  private final Scorekeeper scorekeeper;
  private final RunLauncher launcher;
  private final Session session;
  private final RunDriver driver;
  private final Optional<Race> race;
  private final Autosave autosave;
  private final RunWatch watch;
  private @Nullable Board bestOf;
  private List<Score> ranking = List.of();

  /** Null until the run has ended. */
  private @Nullable RunResult result;

  private int sinceEnd;

  /** It never falls, not even while time runs backwards. */
  private int bestShown;

  public PlayScreen(
      Navigator navigator,
      RunScreens screens,
      Bindings bindings,
      Sounds sounds,
      Settings settings,
      Scorekeeper scorekeeper,
      RunLauncher launcher,
      RunDriver driver,
      Optional<Race> race,
      Autosave autosave,
      RunWatch watch) {
    this.navigator = navigator;
    this.screens = screens;
    this.bindings = bindings;
    this.sounds = sounds;
    this.settings = settings;
    this.scorekeeper = scorekeeper;
    this.launcher = launcher;
    this.driver = driver;
    this.race = race;
    this.autosave = autosave;
    this.watch = watch;
    autosave.onSave(watch::save);
    session = driver.session();
  }

  @Override
  public void tick(Input input) {
    if (!session.ended() && (input.interrupted() || bindings.togglesPause(input))) {
      sounds.playMenu("pause");
      navigator.show(interrupted());
      return;
    }
    if (bindings.asksForRetry(input) && NextRuns.retryOf(session).isPresent()) {
      launcher.retry(this);
      return;
    }
    if (session.standing().counts() && driver.wantsRewind(input)) {
      if (settings.askBeforeRewind) {
        driver.pause();
        save();
        navigator.show(screens.rewindQuestion(this));
        return;
      }
      recordBeforeRewind();
    }
    List<Event> events = driver.tick(input);
    watch.follow(events);
    race().ifPresent(Race::follow);
    if (events.stream().anyMatch(event -> event.kind().clearsLevel())
        && scorekeeper.recordLevel(session)) {
      session.view().announceRecord();
    }
    // The score goes to disk before the run's file is deleted.
    followEnd();
    autosave.afterTick(events);
    if (result != null
        && ++sinceEnd > TICKS_BEFORE_RESULT
        && (!session.view().showsEnding() || skips(input))) {
      sounds.playEnding(result.won());
      navigator.show(screens.result(this, result));
    }
  }

  @Override
  public void draw(Frame frame) {
    drawRun(frame);
    ModeInfo mode = session.modeInfo();
    if (showsControls()) {
      driver
          .team()
          .ifPresentOrElse(
              team -> ControlsCard.draw(frame, team, mode, Widgets.CONTROLS_CARD_TOP),
              () -> ControlsCard.drawOpening(frame, session, bindings, Widgets.CONTROLS_CARD_TOP));
    } else if (driver.countingDown()) {
      driver
          .team()
          .ifPresent(team -> Widgets.hint(frame, team.inOneLine(mode::has, Frame.WIDTH - 8)));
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
  public double speed() {
    return driver.speed();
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

  /** A rewound run counts no more, so what it has earned until then goes on the board. */
  void recordBeforeRewind() {
    if (session.standing().counts() && !session.ended() && session.world().status().score() > 0) {
      scorekeeper.record(session);
    }
  }

  public Session run() {
    return session;
  }

  /** The console can end a race. */
  private Optional<Race> race() {
    return race.filter(begun -> session.rival().isPresent());
  }

  Autosave autosave() {
    return autosave;
  }

  void drawRun(Frame frame) {
    if (!session.board().equals(bestOf)) {
      bestOf = session.board();
      ranking = scorekeeper.ranking(bestOf);
      bestShown = ranking.isEmpty() ? 0 : ranking.get(0).points();
    }
    int points = session.world().status().score();
    bestShown = Math.max(bestShown, points);
    driver.draw(frame, bestShown);
    race()
        .ifPresent(
            now -> {
              now.ghost().ifPresent(rival -> session.view().drawGhost(frame, rival));
              if (!session.world().status().choosing()) {
                RacePlate.draw(frame, now, session.view().roomForLead());
              }
            });
    int ahead =
        (int) ranking.stream().takeWhile(other -> other.points() >= Math.max(1, points)).count();
    if (ahead > 0 && session.counts()) {
      session.view().drawRival(frame, new Scores.Ranked(ahead, ranking.get(ahead - 1)));
    }
    // A daily run is always on Normal.
    String difficulty =
        Widgets.capitals(
            (session.setup().mode().equals(Daily.MODE)
                ? session.modeInfo().label()
                : session.setup().difficulty().label().shown()));
    drawTag(frame, difficulty, Frame.WIDTH - 4, Palette.GREY);
    drawTag(
        frame,
        String.join(" • ", marks()),
        Frame.WIDTH - 12 - PixelFont.width(difficulty),
        Palette.ORANGE);
    if (autosave.failing()) {

      frame.draw(Widgets.SPRITES.still("warning"), 4, Frame.HEIGHT - 13);
      PixelFont.left(frame, tr("NOT SAVED"), 17, Frame.HEIGHT - 15, Palette.YELLOW);
    }
  }

  /**
   * Records the score once. A rewind or the console's {@code load} can make an ended run go on
   * again.
   */
  private void followEnd() {
    if (!session.ended()) {
      result = null;
      sinceEnd = 0;
    } else if (result == null) {
      result =
          race()
              .<RunResult>map(finished -> scorekeeper.answer(session, finished))
              .orElseGet(() -> scorekeeper.record(session));
    }
  }

  /** Until the first input, but never over play that goes on without it. */
  private boolean showsControls() {
    boolean opening =
        session.setup().level() == 1
            && session.setup().checkpoint() == 0
            && session.world().status().tick() < CARD_TICKS;
    return !session.touched()
        && !driver.countingDown()
        && !session.ended()
        && (opening || session.view().waitsForPlayer());
  }

  /** What sets this run apart from an ordinary one. */
  private List<String> marks() {
    List<String> marks = new ArrayList<>();
    Setup setup = session.setup();
    if (session.rival().isPresent()) {
      marks.add(tr("RACE"));
    } else if (setup.practice()) {
      marks.add(tr("PRACTICE"));
    } else if (Daily.isOfAnotherDay(setup)) {
      marks.add(Daily.isLate(setup) ? tr("LATE") : Dates.day(setup.date()));
    }
    session.standing().mark().ifPresent(mark -> marks.add(mark.shown()));
    return marks;
  }

  private static boolean skips(Input input) {
    return input.asks(Nav.CONFIRM) || input.asks(Nav.BACK) || input.pointer().clicked();
  }

  /** At the foot of the picture, ending at that x, on a ground of its own. */
  private static void drawTag(Frame frame, String words, int right, int colour) {
    if (!words.isEmpty()) {
      int width = PixelFont.width(words);
      frame.fillTranslucent(
          new Box(right - width - 2, Frame.HEIGHT - 11, width + 5, 10), Palette.NIGHT, 220);
      PixelFont.right(frame, words, right, Frame.HEIGHT - 13, colour);
    }
  }
}
