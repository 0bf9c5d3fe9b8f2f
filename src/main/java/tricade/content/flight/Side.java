package tricade.content.flight;

import static tricade.language.Messages.msgc;

import java.util.List;
import tricade.language.Labelled;
import tricade.language.Message;

/** Whether something is as written, mirrored, or both at once. */
public enum Side implements Labelled {
  LEFT(msgc("side", "Left")),
  RIGHT(msgc("side", "Right")),
  BOTH(msgc("side", "Both"));

  private final Message label;

  Side(Message label) {
    this.label = label;
  }

  @Override
  public Message label() {
    return label;
  }

  /** For each copy, whether it is the mirrored one. */
  public List<Boolean> copies() {
    return this == BOTH ? List.of(false, true) : List.of(this == RIGHT);
  }
}
