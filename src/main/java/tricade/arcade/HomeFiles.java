package tricade.arcade;

import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Supplier;
import tricade.play.achievement.Achievements;
import tricade.play.achievement.Catalogue;
import tricade.play.record.Bookmarks;
import tricade.play.record.DailyMedals;
import tricade.play.record.LevelRecords;
import tricade.play.record.Ratings;
import tricade.play.record.Replays;
import tricade.play.save.Progress;
import tricade.play.save.SavedRuns;
import tricade.store.ConsoleHistory;
import tricade.store.Home;
import tricade.store.Scores;
import tricade.store.Settings;
import tricade.store.SettingsFile;
import tricade.store.WriteQueue;
import tricade.store.language.Languages;

/** What is kept in the home folder, opened. Screens are handed single members, never the whole. */
public record HomeFiles(
    Home home,
    WriteQueue writes,
    SettingsFile settingsFile,
    Languages languages,
    Scores scores,
    SavedRuns savedRuns,
    Progress progress,
    LevelRecords records,
    Bookmarks bookmarks,
    Ratings ratings,
    DailyMedals dailyMedals,
    Replays replays,
    ConsoleHistory history,
    Achievements achievements) {
  /** All writing is left to the executor. */
  static HomeFiles open(
      Home home, Executor writer, Consumer<String> notices, Supplier<Catalogue> catalogue) {
    WriteQueue writes = new WriteQueue(writer, notices);
    SettingsFile settingsFile = new SettingsFile(home, writes, notices);
    Replays replays = new Replays(home, writes);
    replays.deleteLeftovers();
    return new HomeFiles(
        home,
        writes,
        settingsFile,
        new Languages(home, settingsFile, notices),
        new Scores(home, writes, notices, settingsFile.settings().keepScores),
        new SavedRuns(home, writes, notices),
        new Progress(home, writes, notices),
        new LevelRecords(home, writes, notices),
        new Bookmarks(home, writes, notices),
        new Ratings(home, writes, notices),
        new DailyMedals(home, writes, notices),
        replays,
        new ConsoleHistory(home, writes, notices),
        new Achievements(home, writes, notices, catalogue));
  }

  public Settings settings() {
    return settingsFile.settings();
  }
}
