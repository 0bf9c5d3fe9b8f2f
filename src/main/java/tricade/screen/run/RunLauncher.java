package tricade.screen.run;

import java.util.Optional;
import tricade.play.Daily;
import tricade.play.Game;
import tricade.play.Setup;
import tricade.play.run.Session;
import tricade.play.run.Slot;
import tricade.play.save.Autosave;
import tricade.play.save.SavedRuns;
import tricade.screen.Navigator;
import tricade.screen.Services;

/** The ways into a run: a new one, or one that was saved. None of them discards a run unasked. */
public record RunLauncher(Services services, Navigator navigator) {
  /** Starts a new run, after asking about the saved one that holds its slot. */
  public void start(Game game, Setup setup) {
    Optional<SavedRuns.Kept> holder = services.savedRuns().holder(game, Slot.of(setup, false));
    Optional<Session> saved = holder.flatMap(services.savedRuns()::restore);
    if (saved.isEmpty()) {
      startUnasked(game, setup);
      return;
    }
    navigator.show(
        new DiscardScreen(
            services,
            navigator,
            saved.get(),
            DiscardScreen.Question.NEW_RUN,
            () -> resume(holder.orElseThrow()),
            () -> services.savedRuns().discard(holder.orElseThrow()),
            () -> startUnasked(game, setup)));
  }

  /** Starts a new run at tick 0, with the player in control. It is saved beside any others. */
  public void startUnasked(Game game, Setup setup) {
    play(new Session(game, setup));
  }

  /** Shows a session that has no file yet. */
  public PlayScreen play(Session session) {
    PlayScreen play =
        new PlayScreen(
            services,
            navigator,
            session,
            Autosave.ofNew(session, services.savedRuns(), services.progress()));
    navigator.show(play);
    return play;
  }

  /**
   * Goes on after a lost run, from its last checkpoint. One that the console has changed stays
   * marked.
   */
  void continueAfter(Session lost) {
    Setup setup =
        lost.setup().fromCheckpoint(lost.world().status().level(), lost.world().checkpoint());
    if (lost.changedByConsole()) {
      Session next = new Session(lost.game(), setup);
      next.markChangedByConsole();
      play(next);
    } else {
      start(lost.game(), setup);
    }
  }

  /** The same levels and mode again, with a new seed and the difficulty that is now chosen. */
  public Setup again(Game game, Setup setup) {
    if (setup.mode().equals(Daily.MODE)) {
      return Daily.setup(Daily.today());
    }
    Setup fresh = services.setup(game);
    return setup.withSeed(fresh.seed()).withDifficulty(fresh.difficulty());
  }

  /** Goes on with a saved run after a countdown; or to the menu, with the reason why not. */
  public Optional<PlayScreen> resume(SavedRuns.Kept listed) {
    Optional<PlayScreen> play =
        current(listed)
            .flatMap(
                kept ->
                    services
                        .savedRuns()
                        .restore(kept)
                        .map(
                            session ->
                                new PlayScreen(
                                    services,
                                    navigator,
                                    session,
                                    Autosave.ofContinued(
                                        session,
                                        kept,
                                        services.savedRuns(),
                                        services.progress()))));
    play.ifPresentOrElse(PlayScreen::resume, navigator::showMenu);
    return play;
  }

  /** Asks whether a saved run is to go, and then goes on either way. */
  public void askToDiscard(SavedRuns.Kept kept, Runnable next) {
    services
        .savedRuns()
        .restore(kept)
        .ifPresentOrElse(
            session ->
                navigator.show(
                    new DiscardScreen(
                        services,
                        navigator,
                        session,
                        DiscardScreen.Question.DISCARD,
                        next,
                        () -> services.savedRuns().discard(kept),
                        next)),
            next);
  }

  /** Another running copy may have played the run on, or ended it, since it was listed. */
  private Optional<SavedRuns.Kept> current(SavedRuns.Kept listed) {
    Optional<SavedRuns.Kept> kept =
        services.savedRuns().of(listed.game()).stream()
            .filter(now -> now.file().equals(listed.file()))
            .findFirst();
    if (kept.isEmpty()) {
      services.notices().post("That run has been played on or ended in another window.");
    }
    return kept;
  }
}
