package tricade.bricks.level;

import static tricade.language.Messages.msgc;

import tricade.language.Labelled;
import tricade.language.Message;

/** The tiled backdrops that a level can name. */
public enum Background implements Labelled {
  SCALES(msgc("background", "Scales")),
  MAZE(msgc("background", "Maze")),
  CIRCUITS(msgc("background", "Circuits")),
  TRACES(msgc("background", "Traces")),
  WEAVE(msgc("background", "Weave")),
  PLATES(msgc("background", "Plates"));

  private final Message label;

  Background(Message label) {
    this.label = label;
  }

  @Override
  public Message label() {
    return label;
  }
}
