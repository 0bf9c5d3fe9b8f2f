package tricade.play.run;

import tricade.core.Snapshot;
import tricade.play.Daily;
import tricade.play.Setup;

/** Whether a run counts for medals and a place on a board, and why not. */
public enum Standing {
  RANKED,
  /** Slowed or guided at some time. It counts, on a board of its own. */
  ASSISTED,
  REWOUND,
  TAKEN_OVER,

  /** It replaces any other reason, since such a run also has a slot of its own. */
  CHANGED_BY_CONSOLE;

  public boolean counts() {
    return this == RANKED || this == ASSISTED;
  }

  /** Of a fresh run that the console starts. Of the daily runs, only today's counts. */
  static Standing ofRestart(Setup setup, boolean botsPlay) {
    boolean otherDay = !setup.date().isEmpty() && !setup.date().equals(Daily.today().toString());
    return botsPlay || otherDay ? CHANGED_BY_CONSOLE : RANKED;
  }

  Standing afterRewind() {
    return counts() ? REWOUND : this;
  }

  /** The two keys that saved runs and replays have for it. */
  public void save(Snapshot.Builder saved) {
    saved
        .put("changed_by_console", this == CHANGED_BY_CONSOLE)
        .put("standing", this == CHANGED_BY_CONSOLE ? RANKED : this);
  }

  public static Standing restore(Snapshot saved) {
    if (saved.flag("changed_by_console")) {
      return CHANGED_BY_CONSOLE;
    }
    return saved.has("standing") ? saved.choice("standing", Standing.class) : RANKED;
  }
}
