package tricade.content.flight;

import java.util.List;

/** Whether something is as written, mirrored, or both at once. */
public enum Side {
  LEFT,
  RIGHT,
  BOTH;

  /** For each copy, whether it is the mirrored one. */
  public List<Boolean> copies() {
    return this == BOTH ? List.of(false, true) : List.of(this == RIGHT);
  }
}
