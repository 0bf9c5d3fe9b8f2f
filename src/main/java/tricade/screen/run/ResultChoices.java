package tricade.screen.run;

import java.util.ArrayList;
import java.util.List;
import tricade.core.Outcome;
import tricade.play.Daily;
import tricade.play.Game;
import tricade.play.ModeInfo;
import tricade.play.Setup;
import tricade.play.replay.Replay;
import tricade.play.run.Session;
import tricade.play.run.Standing;
import tricade.screen.Navigator;
import tricade.screen.Setups;
import tricade.ui.MenuItem;

/** Where the player can go from a finished run. */
public final class ResultChoices {
  private final Navigator navigator;
  private final RunScreens screens;
  private final RunLauncher launcher;
  private final Setups setups;

  public ResultChoices(
      Navigator navigator, RunScreens screens, RunLauncher launcher, Setups setups) {
    this.navigator = navigator;
    this.screens = screens;
    this.launcher = launcher;
    this.setups = setups;
  }

  List<MenuItem> after(PlayScreen play, RecordedScore score) {
    Session session = play.run();
    List<MenuItem> ways = new ArrayList<>();
    ways.add(
        new MenuItem(score.counts() ? "SAVE SCORE" : "SCORES", () -> showScores(session, score)));
    ways.addAll(nextRuns(session));
    if (session.mayRewind() && session.world().outcome() == Outcome.LOST) {
      ways.add(new MenuItem("REWIND", () -> navigator.show(screens.rewindQuestion(play))));
    }
    ways.add(new MenuItem("WATCH", () -> navigator.show(screens.replay(Replay.of(session)))));
    return ways;
  }

  private void showScores(Session session, RecordedScore score) {
    boolean daily = session.setup().mode().equals(Daily.MODE) && score.counts();
    navigator.show(
        daily
            ? screens.daily(session.game())
            : screens.scores(session.game(), session.board(), nextRuns(session)));
  }

  /**
   * The ways from a finished run into the next. A continue keeps the seed, which may have chosen
   * the levels.
   */
  private List<MenuItem> nextRuns(Session session) {
    Game game = session.game();
    Setup setup = session.setup();
    int level = session.world().status().level();
    int checkpoint = session.world().checkpoint();
    Setup afresh = setup.fromLevel(setup.practice() ? setup.level() : 1);
    Runnable startAfresh = () -> launcher.start(game, setups.again(afresh));
    if (session.standing() == Standing.TAKEN_OVER) {
      return List.of();
    } else if (!game.info(setup.mode()).allows(ModeInfo.Feature.CONTINUES)
        || session.world().outcome() != Outcome.LOST
        || (level == afresh.level() && checkpoint == 0)) {
      return List.of(new MenuItem("PLAY AGAIN", startAfresh));
    }
    return List.of(
        new MenuItem(
            "CONTINUE "
                + game.levelLabel(setup.mode())
                + " "
                + level
                + (checkpoint > 0 ? "-" + (checkpoint + 1) : ""),
            () -> launcher.continueAfter(session)),
        new MenuItem("START AFRESH", startAfresh));
  }
}
