package tricade.play.run;

import java.util.ArrayList;
import java.util.List;
import tricade.core.BadInput;
import tricade.core.Bot;
import tricade.core.SkilledBot;
import tricade.core.Snapshot;
import tricade.play.Game;
import tricade.play.Setup;
import tricade.play.log.RunLog;
import tricade.store.BadFile;

/** A run's setup, world, view and bots, which a session replaces all at once. */
record RunParts(Setup setup, Game.Play play, List<SkilledBot> bots) {
  static RunParts fresh(Game game, Setup setup) {
    Setup whole = setup.forNewRun(game);
    return withBots(game.start(whole), whole, Snapshot.EMPTY);
  }

  static RunParts of(Game game, Setup setup, RunLog.State state) {
    return withBots(game.restore(setup, state.world()), setup, state.bots());
  }

  /** Throws a {@link BadFile} if there can be no such run. */
  static RunParts of(Game game, SavedRun saved) {
    if (!saved.game().equals(game.id())) {
      throw new BadFile(
          BadFile.inEnglish(
              "is a run of " + BadInput.quote(saved.game()) + ", not of " + game.id()));
    }
    try {
      Snapshot.check(game.modes().contains(saved.setup().mode()), "mode");
      Snapshot.check(saved.setup().fitted(game).players() == saved.setup().players(), "players");
      return of(
          game,
          saved.setup().forStoredRun(game, saved.world()),
          new RunLog.State(saved.world(), saved.bot()));
    } catch (BadInput e) {
      throw new BadFile(BadFile.damagedBy(e));
    }
  }

  RunLog.State state() {
    return new RunLog.State(
        play.world().snapshot(),
        new Snapshot.Builder(bots.get(0).snapshot())
            .putIfPresent("second", bots.size() > 1 ? bots.get(1) : null, SkilledBot::snapshot)
            .build());
  }

  private static RunParts withBots(Game.Play play, Setup setup, Snapshot saved) {
    List<SkilledBot> bots = new ArrayList<>();
    for (Bot own : play.bots()) {
      SkilledBot bot = new SkilledBot(own, setup.seed() + bots.size());
      bot.restore(
          bots.isEmpty() ? saved : saved.has("second") ? saved.part("second") : Snapshot.EMPTY);
      bots.add(bot);
    }
    return new RunParts(setup, play, bots);
  }
}
