package tricade.play;

import java.util.List;
import tricade.core.Ids;

/**
 * The ways to play a mode, of which one is chosen before a run: its tiers, or its opponents.
 *
 * @param name what the console and the screen call the choice
 * @param usual the index of the one that a run has unless another is chosen
 * @param openedByWins whether each is locked until the one before it has been won
 */
public record Variants(String name, List<Variant> all, int usual, boolean openedByWins) {
  /** The lines say what it is like. */
  public record Variant(String id, String label, List<String> lines) {}

  /** The empty id is of the usual one. Throws a {@link BadInput} if there is none of that id. */
  public Variant named(String id) {
    return id.isEmpty() ? all.get(usual) : Ids.find(id, name, all, Variant::id);
  }

  public int indexOf(String id) {
    return all.indexOf(named(id));
  }
}
