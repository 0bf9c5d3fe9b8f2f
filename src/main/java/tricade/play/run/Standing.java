package tricade.play.run;

import static tricade.language.Messages.msg;

import java.util.Optional;
import tricade.core.Snapshot;
import tricade.language.Message;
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

  /** The word that tells such a run from an ordinary one. One that was taken over is practice. */
  public Optional<Message> mark() {
    return switch (this) {
      case RANKED, TAKEN_OVER -> Optional.empty();
      case ASSISTED -> Optional.of(msg("ASSISTED"));
      case REWOUND -> Optional.of(msg("REWOUND"));
      case CHANGED_BY_CONSOLE -> Optional.of(msg("CONSOLE RUN"));
    };
  }

  public boolean counts() {
    return this == RANKED || this == ASSISTED;
  }

  /** Of a fresh run that the console starts. Of the daily runs, only today's counts. */
  static Standing ofRestart(Setup setup, boolean botsPlay) {

    return botsPlay || Daily.isOfAnotherDay(setup) ? CHANGED_BY_CONSOLE : RANKED;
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
