package tricade.content.flight;

import static tricade.language.Messages.msg;

import tricade.language.Message;

/**
 * What errors call the values of a line. Most go by their keyword, but one that is known by its
 * position has none.
 */
final class ValueNames {
  private ValueNames() {}

  static Message label(String key) {
    return switch (key) {
      // Translators: A label for a value in an error, in the nominative.
      case "the time" -> msg("the time");
      // Translators: A label for a value in an error, in the nominative.
      case "the count" -> msg("the count");
      // Translators: A label for a value in an error, in the nominative.
      case "the part's number" -> msg("the part's number");
      // Translators: A label for a value in an error, in the nominative.
      case "a coordinate" -> msg("a coordinate");
      default -> Message.verbatim(key);
    };
  }

  static Message missing(String key) {
    return switch (key) {
      case "the time" -> msg("the time is missing");
      case "the part's number" -> msg("the part's number is missing");
      case "boss's name" -> msg("the boss's name is missing");
      case "path's name" -> msg("the path's name is missing");
      case "attack's name" -> msg("the attack's name is missing");
      case "kind" -> msg("the kind is missing");
      case "pattern" -> msg("the pattern is missing");
      // Translators: %s is an English keyword, such as "song". Word it as "no value for %s".
      default -> msg("the %s is missing", key);
    };
  }
}
