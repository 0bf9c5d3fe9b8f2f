package tricade.screen.replay;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import tricade.core.BadInput;
import tricade.play.Game;
import tricade.play.record.Replays;
import tricade.play.replay.Replay;
import tricade.store.Disk;
import tricade.ui.Notices;

/** Writes a replay into the home folder for the player to share: whole, or a part as a GIF. */
public final class ReplayExporter {
  private final List<Game> games;
  private final Replays replays;
  private final Notices notices;

  public ReplayExporter(List<Game> games, Replays replays, Notices notices) {
    this.games = games;
    this.replays = replays;
    this.notices = notices;
  }

  /** Returns the new file; or nothing, once the player has been told why. */
  Optional<Path> saveCopy(Replay replay) {
    Path file = replays.unusedFile(replay, Replay.ENDING);
    try {
      Disk.write(file, replay.bytes());
      return Optional.of(file);
    } catch (BadInput e) {
      notices.post(e.getLocalizedMessage());
      return Optional.empty();
    }
  }

  /** Both ends are in ticks. */
  GifJob startGif(Replay replay, int from, int to) {
    return new GifJob(games, replay, from, to, replays.unusedFile(replay, ".gif"));
  }
}
