package tricade.play.achievement;

import java.util.Optional;
import java.util.function.Function;
import tricade.gfx.Bitmap;
import tricade.gfx.SpriteSheet;
import tricade.language.Labelled;
import tricade.language.Message;

/**
 * One achievement, as it is declared.
 *
 * @param id its name in the player's file, and that of its icon
 * @param line what it takes, in a sentence
 * @param allowsRewind false where it asks for play without a slip, as a medal does
 * @param proof what the files of earlier releases show of it
 */
public record Achievement(
    String id,
    Message label,
    Message line,
    Goal goal,
    boolean allowsRewind,
    Function<Evidence, Headway> proof,
    Optional<Skin> reward)
    implements Labelled {

  public static Achievement of(String id, Message label, Message line, Goal goal) {
    return new Achievement(id, label, line, goal, true, evidence -> Headway.NONE, Optional.empty());
  }

  public Achievement withoutRewind() {
    return new Achievement(id, label, line, goal, false, proof, reward);
  }

  public Achievement provedBy(Function<Evidence, Headway> shown) {
    return new Achievement(id, label, line, goal, allowsRewind, shown, reward);
  }

  public Achievement unlocking(Skin skin) {
    return new Achievement(id, label, line, goal, allowsRewind, proof, Optional.of(skin));
  }

  public Bitmap icon() {
    return SpriteSheet.named("achievements").still(id);
  }
}
