package tricade.screen.run;

/** What has been kept of a run that is over. The player may still put a name to it. */
public sealed interface RunResult permits RecordedScore, RaceAnswer {
  /** For a race, whether the rival was beaten. */
  boolean won();

  /** The best score on the run's board before it. */
  int bestBefore();

  boolean takesName();

  /** The name that it has now; empty if it takes none. */
  String name();

  void rename(String name);
}
