package tricade.play.record;

import static tricade.language.Messages.msg;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import tricade.content.FileNames;
import tricade.language.Message;
import tricade.play.Daily;
import tricade.play.replay.Replay;
import tricade.store.Disk;
import tricade.store.Home;
import tricade.store.Score;
import tricade.store.Scores;
import tricade.store.WriteQueue;

/**
 * The replays in the home folder: those of the best runs, which come and go with their places, and
 * those that the player has saved, which stay.
 */
public record Replays(Home home, WriteQueue writes) {
  private static final Message NOT_SAVED = msg("The replay could not be saved");

  /** A name for {@link #keep} that no other replay has. */
  public static String newName() {
    return Long.toHexString(ThreadLocalRandom.current().nextLong());
  }

  /**
   * Keeps a score's replay if it is among the best of that ranking, and deletes those that no
   * longer are.
   */
  public void keep(Score score, Replay replay, List<Score> ranking) {
    for (int place = 0; place < ranking.size(); place++) {
      Score other = ranking.get(place);
      if (place < Scores.TOP && other.equals(score)) {
        save(fileOf(score), replay);
      } else if (place >= Scores.TOP) {
        find(other).ifPresent(file -> writes.submit(file, NOT_SAVED, () -> Disk.delete(file)));
      }
    }
  }

  public Optional<Path> find(Score score) {
    return score.replay().matches("\\p{XDigit}{1,16}")
        ? Optional.of(fileOf(score)).filter(Files::isRegularFile)
        : Optional.empty();
  }

  /** A file for the player to keep or share, which does not exist yet. */
  public Path unusedFile(Replay replay, String ending) {
    return unusedFile(title(replay) + " " + Daily.today(), ending);
  }

  /** Likewise, for the answer in a race. */
  public Path fileForAnswer(Replay answer, int points) {
    return unusedFile(title(answer) + " race " + points, Replay.ENDING);
  }

  public void save(Path file, Replay replay) {
    writes.submit(file, NOT_SAVED, () -> Disk.write(file, replay.bytes()));
  }

  Path folder() {
    return home.file("replays");
  }

  private Path unusedFile(String stem, String ending) {
    return folder().resolve(FileNames.unused(stem, ending, Disk.list(folder())));
  }

  private static String title(Replay replay) {
    return FileNames.safe(
        replay.game()
            + " "
            + (replay.setup().pack() == null ? replay.setup().mode() : replay.setup().packName()));
  }

  private Path fileOf(Score score) {
    return folder().resolve("best").resolve(score.replay() + Replay.ENDING);
  }
}
