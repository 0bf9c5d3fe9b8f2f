package tricade.play;

import java.util.List;
import java.util.function.IntFunction;
import tricade.gfx.Bitmap;

/** A heading in a game's help, and the things that it explains, in the language of the moment. */
public record HelpTopic(String title, List<Item> items) {
  /** The picture may change with its age in ticks. */
  public record Item(IntFunction<Bitmap> picture, String name, String text) {}
}
