package tricade.play;

import static tricade.language.Messages.msg;

import java.util.function.IntFunction;
import tricade.language.Labelled;
import tricade.language.Message;

/** What a mode calls one of its levels. */
public enum LevelNoun implements Labelled {
  LEVEL(msg("LEVEL"), number -> msg("LEVEL %d", number)),
  ROUND(msg("ROUND"), number -> msg("ROUND %d", number)),
  // Translators: one place on the way up Ascent's map.
  STEP(msg("STEP"), number -> msg("STEP %d", number)),
  // Translators: one of the up to five games of a duel.
  BOUT(msg("BOUT"), number -> msg("BOUT %d", number)),
  WAVE(msg("WAVE"), number -> msg("WAVE %d", number)),
  STAGE(msg("STAGE"), number -> msg("STAGE %d", number));

  private final Message label;

  @SuppressWarnings("ImmutableEnumChecker") // The functions hold nothing.
  private final IntFunction<Message> numbered;

  LevelNoun(Message label, IntFunction<Message> numbered) {
    this.label = label;
    this.numbered = numbered;
  }

  @Override
  public Message label() {
    return label;
  }

  /** As in "ROUND 3". */
  public Message numbered(int number) {
    return numbered.apply(number);
  }
}
