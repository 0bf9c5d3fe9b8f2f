package tricade.app;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static tricade.language.Messages.msg;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tricade.bricks.level.Level;
import tricade.bricks.level.text.LevelType;
import tricade.core.Controls;
import tricade.core.Difficulty;
import tricade.core.Rng;
import tricade.editor.shell.document.Document;
import tricade.editor.shell.document.LevelSource;
import tricade.editor.shell.document.Trash;
import tricade.play.Game;
import tricade.play.Setup;
import tricade.play.run.Session;
import tricade.play.save.Autosave;
import tricade.play.save.Progress;
import tricade.play.save.SavedRuns;
import tricade.store.Board;
import tricade.store.Home;
import tricade.store.JsonFile;
import tricade.store.Score;
import tricade.store.Scores;
import tricade.store.SettingsFile;
import tricade.store.WriteQueue;
import tricade.store.pack.PackFiles;
import tricade.testing.Levels;
import tricade.testing.TestGames;

/** Kills a process that does nothing but save, and looks at what it leaves. */
class KillTest {
  private static final int KILLS = Integer.getInteger("kills", 10);
  private static final Board BOARD = new Board("bricks", "arcade", "", Difficulty.NORMAL);

  private static final Game BRICKS = TestGames.named("bricks");

  /** Large enough that writing takes a while. */
  private static final List<Level> VERSIONS =
      List.of(
          Levels.random(1).withName("a".repeat(200_000)),
          Levels.random(2).withName("b".repeat(100_000)));

  /** The process that is killed. */
  public static void main(String[] arguments) {
    Home home = Home.locate(null);
    Document<Level> document = Document.untitled(LevelSource.of(LevelType.LEVELS, Level.BLANK));
    WriteQueue writes = new WriteQueue(Runnable::run, System.err::println);
    Scores scores = new Scores(home, writes, System.err::println, true);
    SettingsFile settings = new SettingsFile(home, writes, System.err::println);
    SavedRuns runs = new SavedRuns(home, writes, System.err::println);
    Session session = new Session(BRICKS, Setup.of(1, "arcade", Difficulty.NORMAL));
    Autosave autosave =
        Autosave.ofNew(session, runs, new Progress(home, writes, System.err::println));
    for (int i = 0; i < 100_000; i++) {
      document.edit(msg("Draw"), VERSIONS.get(i % 2));
      document.saveTo(home.levels().resolve("a.level"), new Trash(home));
      scores.record(new Score(BOARD, "A", i, 1, false, "2026-01-01"));
      settings.settings().scanlines ^= true;
      settings.save();
      session.tick(List.of(Controls.steer(1, 0, false)));
      autosave.save();
      System.out.println(scores.ranking(BOARD).size());
    }
  }

  @Test
  void eachFileIsTheOldOneOrTheNewOne(@TempDir Path folder)
      throws IOException, InterruptedException {
    Home home = new Home(folder);
    Rng rng = new Rng(13);
    WriteQueue writes = new WriteQueue(Runnable::run, Assertions::fail);
    SavedRuns runs = new SavedRuns(home, writes, Assertions::fail);
    for (int kill = 0; kill < KILLS; kill++) {
      Process victim = Shell.process(KillTest.class, folder).redirectErrorStream(true).start();
      int recorded = Integer.parseInt(victim.inputReader(UTF_8).readLine());
      LockSupport.parkNanos(rng.below(60_000_000));
      victim.destroyForcibly().waitFor();
      assertThat(
              VERSIONS.contains(
                  PackFiles.readLevel(LevelType.LEVELS, home.levels().resolve("a.level")).level()))
          .isTrue();
      assertThat(new Scores(home, writes, Assertions::fail, true).ranking(BOARD))
          .hasSizeGreaterThanOrEqualTo(recorded);
      assertThat(
              new JsonFile<>(home.file("settings.json"), SettingsFile.FORMAT, Assertions::fail)
                  .load())
          .isPresent();
      assertThat(runs.of(BRICKS))
          .hasSize(kill + 1)
          .allMatch(kept -> runs.restore(kept).isPresent());
    }
  }
}
