package tricade.content.flight;

import java.util.List;
import tricade.core.Bounds;

/** What a {@link Setting} can be, for an editor to offer. */
public sealed interface Range {
  /** A name or a text. */
  Range ANY = new Words(List.of());

  /** Any number within the bounds. A time is in seconds. */
  record Numeric(Bounds bounds, boolean whole) implements Range {}

  /** One of those. */
  record Words(List<String> all) implements Range {}
}
