package tricade.screen.run;

import java.util.List;
import tricade.core.Outcome;
import tricade.core.Status;
import tricade.play.Daily;
import tricade.play.record.LevelRecords;
import tricade.play.record.Replays;
import tricade.play.replay.Race;
import tricade.play.replay.Replay;
import tricade.play.run.Session;
import tricade.store.Board;
import tricade.store.Score;
import tricade.store.Scores;
import tricade.store.Settings;
import tricade.store.SettingsFile;

/** Records what a run achieves: its cleared levels, and at its end its score and its replay. */
public final class Scorekeeper {
  private final Scores scores;
  private final LevelRecords records;
  private final Replays replays;
  private final SettingsFile settingsFile;
  private final Settings settings;

  public Scorekeeper(
      Scores scores, LevelRecords records, Replays replays, SettingsFile settingsFile) {
    this.scores = scores;
    this.records = records;
    this.replays = replays;
    this.settingsFile = settingsFile;
    settings = settingsFile.settings();
  }

  /** Notes the level that has just been cleared, and says whether that set a record. */
  boolean recordLevel(Session session) {
    return records.note(session);
  }

  /**
   * Records a ranked run at once, under the last name entered, so that nothing is lost if the
   * program ends before the player has typed another.
   */
  RecordedScore record(Session session) {
    Board board = session.board();
    int bestBefore = scores.best(board);
    boolean won = session.world().outcome() == Outcome.WON;
    if (!session.reachesBoard()) {
      return new RecordedScore(scores, won, bestBefore, null);
    }
    Status status = session.world().status();
    Score score =
        new Score(
            board,
            lastName(board.players()),
            status.score(),
            status.level(),
            won,
            Daily.today().toString(),
            Replays.newName(),
            Daily.isLate(session.setup()));
    scores.record(score);
    if (board.players() == 1) {
      // The board has the latest name now.
      settings.raceName = null;
      settingsFile.save();
    }
    if (keepsScores()) {
      replays.keep(score, Replay.of(session), scores.ranking(board));
      if (board.mode().equals(Daily.MODE)) {
        replays.thinOutDailies(scores, Daily.today());
      }
    }
    return new RecordedScore(scores, won, bestBefore, score);
  }

  /**
   * Saves a finished race as the answer to send back, at once, and again when it is given another
   * name.
   */
  RaceAnswer answer(Session session, Race race) {
    int players = session.setup().players();
    RaceAnswer answer =
        new RaceAnswer(
            replays,
            race,
            scores.best(session.board()),
            name -> {
              if (players == 1 && !name.equals(Scores.NO_NAME)) {
                settings.raceName = name;
                settingsFile.save();
              }
            });
    answer.rename(lastName(players));
    return answer;
  }

  private String lastName(int players) {
    String ofRace = players == 1 ? settings.raceName : null;
    return Scores.nameFrom(ofRace == null ? scores.lastName(players) : ofRace);
  }

  /** Waits until the scores are written, and says whether that worked. */
  boolean saveNow() {
    return scores.saveNow();
  }

  /** Whether scores outlast the program. */
  boolean keepsScores() {
    return settings.keepScores;
  }

  /** The scores that a run on that board is up against, best first. */
  List<Score> ranking(Board board) {
    return scores.ranking(board);
  }
}
