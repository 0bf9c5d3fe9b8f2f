package tricade.play.achievement;

import java.util.List;
import java.util.Map;
import tricade.gfx.Frame;
import tricade.language.Labelled;
import tricade.language.Message;

/**
 * The looks that one thing can have.
 *
 * @param part the thing's name in the player's file
 * @param all the usual one first
 */
public record Skins<S extends Skin>(String part, Message label, List<S> all) implements Labelled {
  /** The one that the picture is to show. */
  public S in(Frame frame) {
    return chosenIn(frame.skins());
  }

  /** The usual one, unless another is named for its part. */
  public S chosenIn(Map<String, String> chosen) {
    String id = chosen.get(part);
    return all.stream().filter(skin -> skin.id().equals(id)).findFirst().orElse(all.get(0));
  }
}
