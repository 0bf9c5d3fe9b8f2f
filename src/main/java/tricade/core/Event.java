package tricade.core;

/**
 * Something that happened in a world, for a view to show and sound.
 *
 * @param amount points, a count or a stage, as the kind documents
 * @param subject the id of the brick, capsule or enemy concerned, or empty
 */
public record Event(Kind kind, double x, double y, int amount, String subject) {
  /** Each game lists its kinds in an enum. */
  public interface Kind {
    String name();

    /** Whether it marks the start of a level. */
    boolean opensLevel();

    /**
     * Whether it marks a level as done, for which the world then has a {@link World#lastResult}.
     */
    default boolean clearsLevel() {
      return false;
    }

    default boolean costsLife() {
      return false;
    }

    default Event at(double x, double y) {
      return new Event(this, x, y, 0, "");
    }

    default Event at(double x, double y, int amount) {
      return new Event(this, x, y, amount, "");
    }

    default Event at(double x, double y, int amount, Enum<?> subject) {
      return new Event(this, x, y, amount, Ids.of(subject));
    }
  }
}
