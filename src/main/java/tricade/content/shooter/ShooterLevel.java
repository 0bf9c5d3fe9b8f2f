package tricade.content.shooter;

/** A stage or a world, whose bosses are of class {@code B}. */
public interface ShooterLevel<T, B> {
  Heading heading();

  /** The paths and bosses that it uses, wherever they were defined. */
  Definitions<B> definitions();

  T withHeading(Heading other);
}
