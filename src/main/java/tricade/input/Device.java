package tricade.input;

/** What a second player plays with. The first has everything else. */
public sealed interface Device {
  /** Keys of their own. */
  record Keys() implements Device {}

  /** The mouse. */
  record Mouse() implements Device {}

  /** The pad of that {@link PadState#id}, which it has again when it is plugged back in. */
  record Gamepad(String id) implements Device {}
}
