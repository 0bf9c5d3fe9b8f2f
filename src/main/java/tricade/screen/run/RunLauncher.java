package tricade.screen.run;

import static tricade.language.Messages.msg;
import static tricade.language.Messages.tr;

import java.util.Optional;
import tricade.language.Message;
import tricade.play.Game;
import tricade.play.ModeInfo;
import tricade.play.Setup;
import tricade.play.replay.Race;
import tricade.play.run.NextRuns;
import tricade.play.run.Session;
import tricade.play.run.Slot;
import tricade.play.run.Standing;
import tricade.play.save.Autosave;
import tricade.play.save.Progress;
import tricade.play.save.SavedRuns;
import tricade.screen.Navigator;
import tricade.screen.Setups;
import tricade.ui.Notices;

/** The ways into a run: a new one, or one that was saved. None of them discards a run unasked. */
public final class RunLauncher {
  private static final Message GONE =
      msg("That run has been played on or ended in another window.");

  private final Navigator navigator;
  private final RunScreens screens;
  private final Setups setups;
  private final SavedRuns savedRuns;
  private final Progress progress;
  private final Notices notices;

  public RunLauncher(
      Navigator navigator,
      RunScreens screens,
      Setups setups,
      SavedRuns savedRuns,
      Progress progress,
      Notices notices) {
    this.navigator = navigator;
    this.screens = screens;
    this.setups = setups;
    this.savedRuns = savedRuns;
    this.progress = progress;
    this.notices = notices;
  }

  /**
   * Starts a new run, once the player has chosen what there is to choose. Two in a contest need no
   * opponent.
   */
  public void offer(Game game, Setup setup) {
    ModeInfo mode = game.info(setup.mode());
    if (mode.variants().isEmpty()
        || (mode.allows(ModeInfo.Feature.CONTEST) && setup.players() > 1)) {
      start(game, setup);
    } else {
      navigator.show(screens.start(game, setup));
    }
  }

  /** Starts a new run, after asking about the saved one that holds its slot. */
  public void start(Game game, Setup setup) {
    takeSlot(game, Slot.of(setup, Standing.RANKED), () -> startUnasked(game, setup));
  }

  /** Starts a race, after asking about an unfinished one of the same game. */
  public void race(Session race) {
    takeSlot(race.game(), Slot.RACE, () -> play(race));
  }

  private void takeSlot(Game game, Slot slot, Runnable start) {
    Optional<SavedRuns.Kept> holder = savedRuns.holder(game, slot);
    Optional<Session> saved = holder.flatMap(savedRuns::restore);
    if (saved.isEmpty()) {
      start.run();
      return;
    }
    ask(
        new DiscardScreen.Request(
            saved.get(),
            DiscardScreen.Question.NEW_RUN,
            () -> resume(holder.orElseThrow()),
            () -> savedRuns.discard(holder.orElseThrow()),
            start));
  }

  /** Starts a new run at tick 0, with the player in control. It is saved beside any others. */
  public void startUnasked(Game game, Setup setup) {
    play(new Session(game, setup));
  }

  /** Shows a session that has no file yet. */
  public PlayScreen play(Session session) {
    PlayScreen play =
        screens.play(session, Race.of(session), Autosave.ofNew(session, savedRuns, progress));
    navigator.show(play);
    return play;
  }

  /** Goes on after a lost run, with the continue that it has left. */
  void continueAfter(PlayScreen lost) {
    lost.autosave().kept().ifPresentOrElse(this::resume, () -> notices.post(GONE.shown()));
  }

  /** Starts the level in play again, as practice. A run that is not practice itself stays saved. */
  void retry(PlayScreen play) {
    Session session = play.run();
    NextRuns.retryOf(session)
        .ifPresent(
            setup -> {
              play.save();
              if (session.setup().practice()) {
                play.autosave().discard();
              }
              PlayScreen practice = play(NextRuns.start(session, setup));
              if (!session.setup().practice() && session.worthSaving() && !session.ended()) {
                notices.post(tr("This is practice. Your run is saved under Continue."));
                // The countdown keeps the notice from covering live play.
                practice.resume();
              }
            });
  }

  /** Starts a paused run over, after asking if it has come far enough to be saved. */
  void restart(PlayScreen play, Runnable keepPlaying) {
    Session session = play.run();
    Setup next = setups.again(session.setup());
    boolean keepsSeed = session.game().info(next.mode()).allows(ModeInfo.Feature.SHARED_SEED);
    Runnable startAgain =
        session.rival().isPresent()
            ? () -> play(Race.again(session))
            : () ->
                startUnasked(
                    session.game(), keepsSeed ? next.withSeed(session.setup().seed()) : next);
    if (session.worthSaving()) {
      ask(
          new DiscardScreen.Request(
              session,
              DiscardScreen.Question.RESTART,
              keepPlaying,
              play.autosave()::discard,
              startAgain));
    } else {
      startAgain.run();
    }
  }

  /** Goes on with a saved run after a countdown; or to the menu, with the reason why not. */
  public Optional<PlayScreen> resume(SavedRuns.Kept listed) {
    Optional<PlayScreen> play = current(listed).flatMap(this::restore);
    play.ifPresentOrElse(PlayScreen::resume, navigator::showMenu);
    return play;
  }

  /** Asks whether a saved run is to go, and then goes on either way. */
  public void askToDiscard(SavedRuns.Kept kept, Runnable next) {
    savedRuns
        .restore(kept)
        .ifPresentOrElse(
            session ->
                ask(
                    new DiscardScreen.Request(
                        session,
                        DiscardScreen.Question.DISCARD,
                        next,
                        () -> savedRuns.discard(kept),
                        next)),
            next);
  }

  private void ask(DiscardScreen.Request request) {
    navigator.show(screens.discardQuestion(request));
  }

  private Optional<PlayScreen> restore(SavedRuns.Kept kept) {
    return savedRuns
        .open(kept)
        .map(
            run ->
                screens.play(
                    run.session(),
                    run.race(),
                    Autosave.ofContinued(run.session(), kept, savedRuns, progress)));
  }

  /** Another running copy may have played the run on, or ended it, since it was listed. */
  private Optional<SavedRuns.Kept> current(SavedRuns.Kept listed) {
    Optional<SavedRuns.Kept> kept =
        savedRuns.of(listed.game()).stream()
            .filter(now -> now.file().equals(listed.file()))
            .findFirst();
    if (kept.isEmpty()) {
      notices.post(GONE.shown());
    }
    return kept;
  }
}
