package tricade.language;

/**
 * Something that has a name for people, apart from the id by which files and the console know it.
 */
public interface Labelled {
  Message label();
}
