package tricade.editor.shooter.script;

import static tricade.language.Messages.msg;
import static tricade.language.Messages.msgc;

import java.util.stream.Stream;
import tricade.content.flight.Field;
import tricade.content.flight.Range;
import tricade.editor.shell.document.Phrases;
import tricade.editor.shell.widget.LocalNumbers;
import tricade.language.Message;
import tricade.shipped.ShippedNames;
import tricade.shipped.ShippedTitles;

/**
 * What the editor calls the words of a stage's or a world's lines, which stay English in the file.
 */
public final class LineWords {
  private LineWords() {}

  /** The word with which a line begins. */
  public static Message ofKeyword(String keyword) {
    return switch (keyword) {
      case "wave" -> msgc("line of a stage or world", "Wave");
      case "then" -> msgc("line of a stage or world", "Next step");
      case "bonus" -> msg("Bonus round");
      case "boss" -> msgc("line of a stage or world", "Boss");
      case "checkpoint" -> msgc("line of a stage or world", "Checkpoint");
      case "secret" -> msgc("line of a stage or world", "Secret");
      case "note" -> msgc("line of a boss", "Note");
      case "body" -> msgc("line of a boss", "Body");
      case "becomes" -> msgc("line of a boss", "Becomes");
      case "move" -> msgc("line of a boss", "Move");
      case "part" -> msgc("line of a boss", "Part");
      case "guns" -> msgc("line of a boss", "Guns");
      case "attack" -> msgc("line of a boss", "Attack");
      case "phase" -> msgc("line of a boss", "Phase");
      case "shoot" -> msgc("pattern of an attack", "Shoot");
      case "ring" -> msgc("pattern of an attack", "Ring");
      case "wall" -> msgc("pattern of an attack", "Wall");
      case "launch" -> msgc("pattern of an attack", "Launch");
      case "lunge" -> msgc("pattern of an attack", "Lunge");
      case "beam" -> msgc("pattern of an attack", "Beam");
      case "floor" -> msgc("pattern of an attack", "Floor");
      case "rain" -> msgc("pattern of an attack", "Rain");
      case "summon" -> msgc("pattern of an attack", "Summon");
      default -> Message.verbatim(keyword);
    };
  }

  /**
   * A choice by its label, a name as it is shown elsewhere, and a number as the language has it.
   */
  public static Message ofValue(Field field) {
    Range range = field.setting().range();
    if (range instanceof Range.Words words && !words.all().isEmpty()) {
      return Phrases.joined(
          ", ", Stream.of(field.text().split(",", -1)).map(words::label).toList());
    } else if (range instanceof Range.Numeric) {
      return Message.verbatim(LocalNumbers.shown(field.text()));
    }
    return ofText(field.key(), field.text());
  }

  /** A value of that key that is neither a choice nor a number. */
  public static Message ofText(String key, String text) {
    return switch (text.isEmpty() ? "" : key) {
      case BossEdits.ATTACK -> ShippedNames.ATTACKS.of(text);
      case Line.BOSS -> ShippedNames.BOSSES.of(text);
      case "pattern" -> ofKeyword(text);
      default -> ShippedTitles.of(text);
    };
  }

  /** The line's value of that key, which it must have. */
  public static Message ofValue(Line line, String key) {
    return ofValue(
        line.fields().stream().filter(field -> field.key().equals(key)).findFirst().orElseThrow());
  }
}
