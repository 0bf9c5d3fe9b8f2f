package tricade.editor.shell.document;

import java.util.List;
import tricade.core.Text;
import tricade.language.Message;

/** Puts messages together that each stand by themselves. */
public final class Phrases {
  public static final Message NOTHING = Message.verbatim("");

  private Phrases() {}

  /** Whole sentences, or the items of a list; never the parts of one sentence. */
  public static Message joined(String separator, List<Message> parts) {
    List<Message> said = parts.stream().filter(part -> !part.equals(NOTHING)).toList();
    return said.isEmpty() ? NOTHING : Text.joined(separator, said);
  }

  public static Message joined(String separator, Message... parts) {
    return joined(separator, List.of(parts));
  }
}
