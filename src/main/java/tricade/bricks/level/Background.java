package tricade.bricks.level;

/** The tiled backdrops that a level can name. */
public enum Background {
  SCALES,
  MAZE,
  CIRCUITS,
  TRACES,
  WEAVE,
  PLATES
}
