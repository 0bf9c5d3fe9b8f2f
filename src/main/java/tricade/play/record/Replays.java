package tricade.play.record;

import static tricade.language.Messages.msg;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.format.DateTimeParseException;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.Stream;
import tricade.content.FileNames;
import tricade.language.Message;
import tricade.play.Daily;
import tricade.play.replay.GifExport;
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
  private static final int DAYS_OF_ALL_DAILIES = 30;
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

  /**
   * Deletes the replays of old daily runs but the best that each board still has, since every day
   * adds a board.
   */
  public void thinOutDailies(Scores scores, LocalDate today) {
    writes.submit(
        folder().resolve("best"),
        NOT_SAVED,
        () -> scores.rankings().forEach(ranking -> thinOut(ranking, today)));
  }

  /** Deletes what the export of a GIF has left, if the program was killed during it. */
  public void deleteLeftovers() {
    writes.submit(folder(), NOT_SAVED, () -> GifExport.deleteLeftovers(folder()));
  }

  /** Those scores of a ranking whose replays it keeps. */
  static Stream<Score> entitled(List<Score> ranking, LocalDate today) {
    return ranking.stream()
        .limit(Scores.TOP)
        .filter(score -> score.equals(ranking.get(0)) || !isOldDaily(score, today));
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

  private void thinOut(List<Score> ranking, LocalDate today) {
    ranking.stream()
        .filter(score -> find(score).isPresent())
        .skip(1)
        .filter(score -> isOldDaily(score, today))
        .map(this::fileOf)
        .forEach(Disk::delete);
  }

  /** By the day on which it was played, so that a late run has its month too. */
  private static boolean isOldDaily(Score score, LocalDate today) {
    try {
      return score.board().mode().equals(Daily.MODE)
          && LocalDate.parse(score.date()).isBefore(today.minusDays(DAYS_OF_ALL_DAILIES));
    } catch (DateTimeParseException editedByHand) {
      return false;
    }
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
