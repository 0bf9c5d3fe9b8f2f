package tricade.screen.run;

import static tricade.language.Messages.tr;

import java.util.ArrayList;
import java.util.List;
import tricade.core.Outcome;
import tricade.core.World;
import tricade.play.Daily;
import tricade.play.ModeInfo;
import tricade.play.Setup;
import tricade.play.replay.Race;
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

  List<MenuItem> after(PlayScreen play, RunResult result) {
    return result instanceof RaceAnswer answer
        ? afterRace(play.run(), answer)
        : afterRun(play, (RecordedScore) result);
  }

  private List<MenuItem> afterRace(Session session, RaceAnswer answer) {
    return List.of(
        new MenuItem(
            tr("SHOW THE ANSWER"),
            () -> {
              // The list must not lead back here, since the answer may be renamed in it.
              navigator.showMenu();
              navigator.show(screens.replays(answer.file()));
            }),
        new MenuItem(tr("RACE AGAIN"), () -> launcher.race(Race.again(session))),
        new MenuItem(tr("MENU"), navigator::showMenu));
  }

  private List<MenuItem> afterRun(PlayScreen play, RecordedScore score) {
    Session session = play.run();
    List<MenuItem> ways = new ArrayList<>();
    boolean contest = session.modeInfo().allows(ModeInfo.Feature.CONTEST);
    if (!contest) {
      ways.add(
          new MenuItem(
              score.counts() ? tr("SAVE SCORE") : tr("SCORES"), () -> showScores(play, score)));
    }
    ways.addAll(nextRuns(play));
    if (session.mayRewind() && session.world().outcome() == Outcome.LOST) {
      ways.add(new MenuItem(tr("REWIND"), () -> navigator.show(screens.rewindQuestion(play))));
    }
    ways.add(
        new MenuItem(
            tr("WATCH"),
            () -> navigator.show(screens.replay(Replay.of(session).by(score.name())))));
    if (contest) {
      ways.add(new MenuItem(tr("MENU"), navigator::showMenu));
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
            ? screens.daily(session.game(), Daily.parse(session.setup().date()))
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
          new MenuItem(tr("NEW RUN"), () -> launcher.offer(session.game(), again)),
          new MenuItem(
              tr("SAME SEED"),
              () -> launcher.start(session.game(), again.withSeed(session.setup().seed()))));
    }
    return NextRuns.continueOf(session)
        .map(
            next ->
                List.of(
                    new MenuItem(
                        tr(
                            // Translators: %s is such as ROUND 12, or STAGE 2-3.
                            "CONTINUE %s",
                            session.game().levelLabel(next.mode(), next.level())
                                + (next.checkpoint() > 0 && next.checkpoint() != World.AT_BOSS
                                    ? "-" + (next.checkpoint() + 1)
                                    : "")),
                        () -> launcher.continueAfter(play)),
                    new MenuItem(tr("START AFRESH"), startAfresh)))
        .orElse(List.of(new MenuItem(tr("PLAY AGAIN"), startAfresh)));
  }
}
