package tricade.store;

import static tricade.language.Messages.msg;
import static tricade.language.Messages.msgc;

import tricade.core.BadInput;
import tricade.language.Message;

/** A fault of a file's content, found where the file's name is not known. */
public class BadFile extends BadInput {
  /** Words the fault. The subject is a file's name, or a message that stands for one. */
  public interface Sentence {
    Message about(Object subject);
  }

  private final transient Sentence sentence;

  public BadFile(Sentence sentence) {
    // Translators: Stands alone, in the nominative, in the place of a file's name.
    super(sentence.about(msg("the file")));
    this.sentence = sentence;
  }

  /** From the English that follows a file's name, such as "is damaged". */
  public static Sentence inEnglish(String predicate) {
    // Translators: %1$s is a file, and %2$s says in English what is wrong with it. Word it as "%1$s
    // cannot be used (%2$s)".
    return subject -> msgc("unusable file", "%1$s %2$s", subject, predicate);
  }

  /** One sentence for the many ways in which a stored run can be wrong. */
  public static Sentence damagedBy(BadInput detail) {
    // Translators: %1$s is a file's name, or a label in the nominative such as "This replay".
    // Nothing should agree with it: "%1$s: the file is damaged".
    return subject -> msg("%1$s is damaged (%2$s)", subject, detail.message());
  }

  public static Message fromNewerRelease(Object subject) {
    // Translators: %s is a file's name, or a label in the nominative such as "This replay". Nothing
    // should agree with it: "%s: the file is damaged".
    return msg("%s is from a newer Tricade", subject);
  }

  public Message about(Object subject) {
    return sentence.about(subject);
  }

  /** The whole error, about that file. */
  public BadInput of(Object subject) {
    return new BadInput(about(subject));
  }

  /** The English that follows the file's name, as "is damaged" does. */
  @Override
  public String getMessage() {
    return about("").english().strip();
  }
}
