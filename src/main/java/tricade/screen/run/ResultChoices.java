package tricade.screen.run;

import java.util.ArrayList;
import java.util.List;
import tricade.core.Outcome;
import tricade.core.World;
import tricade.play.Daily;
import tricade.play.ModeInfo;
import tricade.play.Setup;
import tricade.play.replay.Replay;
import tricade.play.run.NextRuns;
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
    boolean contest = session.game().info(session.setup().mode()).allows(ModeInfo.Feature.CONTEST);
    if (!contest) {
      ways.add(
          new MenuItem(score.counts() ? "SAVE SCORE" : "SCORES", () -> showScores(play, score)));
    }
    ways.addAll(nextRuns(play));
    if (session.mayRewind() && session.world().outcome() == Outcome.LOST) {
      ways.add(new MenuItem("REWIND", () -> navigator.show(screens.rewindQuestion(play))));
    }
    ways.add(new MenuItem("WATCH", () -> navigator.show(screens.replay(Replay.of(session)))));
    if (contest) {
      ways.add(new MenuItem("MENU", navigator::showMenu));
    }
    return ways;
  }

  void retry(PlayScreen play) {
    launcher.retry(play);
  }

  private void showScores(PlayScreen play, RecordedScore score) {
    Session session = play.run();
    boolean daily = session.setup().mode().equals(Daily.MODE) && score.counts();
    navigator.show(
        daily
            ? screens.daily(session.game())
            : screens.scores(session.game(), session.board(), nextRuns(play)));
  }

  /** The ways from a finished run into the next. */
  private List<MenuItem> nextRuns(PlayScreen play) {
    Session session = play.run();
    Setup again = setups.again(NextRuns.afresh(session.setup()));
    Runnable startAfresh = () -> launcher.start(session.game(), again);
    if (session.standing() == Standing.TAKEN_OVER) {
      return List.of();
    } else if (session.game().info(again.mode()).allows(ModeInfo.Feature.SHARED_SEED)) {
      return List.of(
          new MenuItem("NEW RUN", () -> launcher.offer(session.game(), again)),
          new MenuItem(
              "SAME SEED",
              () -> launcher.start(session.game(), again.withSeed(session.setup().seed()))));
    }
    return NextRuns.continueOf(session)
        .map(
            next ->
                List.of(
                    new MenuItem(
                        "CONTINUE "
                            + session.game().levelLabel(next.mode())
                            + " "
                            + next.level()
                            + (next.checkpoint() > 0 && next.checkpoint() != World.AT_BOSS
                                ? "-" + (next.checkpoint() + 1)
                                : ""),
                        () -> launcher.continueAfter(play)),
                    new MenuItem("START AFRESH", startAfresh)))
        .orElse(List.of(new MenuItem("PLAY AGAIN", startAfresh)));
  }
}
