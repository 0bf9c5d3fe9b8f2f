package tricade.play.run;

/** Whether a run can earn medals and a place on a board, apart from changes by the console. */
public enum Standing {
  RANKED,
  REWOUND,
  TAKEN_OVER
}
