package tricade.play.replay;

import static tricade.language.Messages.msg;

import tricade.core.BadInput;
import tricade.core.Numbers;
import tricade.store.BadFile;

/** A fault of a replay. */
public final class BadReplay extends BadFile {
  BadReplay(Sentence sentence) {
    super(sentence);
  }

  /** A fault that only the command line shows. The English follows the replay's name. */
  BadReplay(String predicate) {
    this(inEnglish(predicate));
  }

  static BadReplay damaged(BadInput cause) {
    return new BadReplay(damagedBy(cause));
  }

  static BadReplay notAReplay() {
    // Translators: %s is a file's name, or a label in the nominative such as "This replay". Nothing
    // should agree with it: "%s: the file is damaged".
    return new BadReplay(subject -> msg("%s is not a Tricade replay", subject));
  }

  static BadReplay tooLarge(int mostBytes) {
    return new BadReplay(
        subject ->
            // Translators: %1$s is a file's name, or a label in the nominative such as "This
            // replay". Nothing should agree with it: "%1$s: the file is damaged".
            msg("%1$s is over the limit of %2$s for a replay", subject, Numbers.bytes(mostBytes)));
  }

  static BadReplay newer() {
    return new BadReplay(BadFile::fromNewerRelease);
  }

  static BadReplay wrongChecksum() {
    return new BadReplay(
        subject ->
            // Translators: %s is a file's name, or a label in the nominative such as "This replay".
            // Nothing should agree with it: "%s: the file is damaged".
            msg("%s is damaged, cut short or edited: its checksum is wrong", subject));
  }

  static BadReplay ofUnknownGame(String game) {
    return new BadReplay(
        subject ->
            // Translators: %1$s is a file's name, or a label in the nominative such as "This
            // replay". Nothing should agree with it: "%1$s: the file is damaged".
            msg("%1$s is of an unknown game, %2$s", subject, BadInput.quote(game)));
  }
}
