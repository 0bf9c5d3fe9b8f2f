package tricade.blaster;

import java.util.List;
import tricade.core.Snapshot;
import tricade.language.Message;

/** Decides what enters a battle during one level, and when. */
public sealed interface Director permits Spawner, StageRun {
  int level();

  /** Its objective, a line each. */
  List<Message> briefing();

  void tick(Battle battle);

  /** Whether the level is over, won or not. */
  boolean finished(Battle battle);

  /** With fewer kills than this, a level that is over is lost. */
  default int killTarget() {
    return 0;
  }

  /** The last one that has been passed; 0 for the start. */
  default int checkpoint() {
    return 0;
  }

  Snapshot snapshot();
}
