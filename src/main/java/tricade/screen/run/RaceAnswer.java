package tricade.screen.run;

import java.nio.file.Path;
import java.util.function.Consumer;
import tricade.play.record.Replays;
import tricade.play.replay.Race;
import tricade.play.replay.Replay;

/** A finished race, saved as a replay for the player to send back. */
final class RaceAnswer implements RunResult {
  private final Replays replays;
  private final Race race;
  private final Replay replay;
  private final Path file;
  private final int bestBefore;
  private final Consumer<String> rememberName;
  private String name = "";

  /** It is saved whenever it is given another name. */
  RaceAnswer(Replays replays, Race race, int bestBefore, Consumer<String> rememberName) {
    this.replays = replays;
    this.race = race;
    this.bestBefore = bestBefore;
    this.rememberName = rememberName;
    replay = race.answer();
    file = replays.fileForAnswer(replay, race.points().own());
  }

  Race race() {
    return race;
  }

  Path file() {
    return file;
  }

  boolean failedToSave() {
    return replays.writes().hasFailed(file);
  }

  @Override
  public boolean won() {
    return race.verdict() == Race.Verdict.WON;
  }

  @Override
  public int bestBefore() {
    return bestBefore;
  }

  @Override
  public boolean takesName() {
    return true;
  }

  @Override
  public String name() {
    return name;
  }

  @Override
  public void rename(String newName) {
    if (!newName.equals(name)) {
      name = newName;
      replays.save(file, replay.by(name));
      rememberName.accept(name);
    }
  }
}
