package tricade.content.flight;

/**
 * One value that a line has, or could have.
 *
 * @param keyed whether it is written as {@code key=value}, rather than known by its position
 * @param typed empty if the line leaves it out
 */
public record Field(Setting<?> setting, boolean keyed, String typed) {
  public String key() {
    return setting.key();
  }

  /** Its value, as files write it. */
  public String text() {
    return typed.isEmpty() ? setting.usualText() : setting.tidied(typed);
  }

  public Field with(String text) {
    return new Field(setting, keyed, text);
  }
}
