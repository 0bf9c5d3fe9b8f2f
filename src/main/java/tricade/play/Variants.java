package tricade.play;

import java.util.List;
import tricade.core.Ids;
import tricade.language.Message;

/**
 * The ways to play a mode, of which one is chosen before a run: its tiers, or its opponents.
 *
 * @param name what the console calls the choice
 * @param title what a screen calls it
 * @param usual the index of the one that a run has unless another is chosen
 * @param openedByWins whether each is locked until the one before it has been won
 */
public record Variants(
    String name, Message title, List<Variant> all, int usual, boolean openedByWins) {
  /** The description says what it is like, a paragraph each. */
  public record Variant(String id, Message title, List<Message> description) {
    /** In the player's language, like the lines. */
    public String label() {
      return title.shown();
    }

    public List<String> lines() {
      return description.stream().map(Message::shown).toList();
    }
  }

  /** The empty id is of the usual one. Throws a {@link BadInput} if there is none of that id. */
  public Variant named(String id) {
    return id.isEmpty() ? all.get(usual) : Ids.find(id, name, all, Variant::id);
  }

  public int indexOf(String id) {
    return all.indexOf(named(id));
  }
}
