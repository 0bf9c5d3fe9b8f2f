package tricade.shipped;

import static tricade.language.Messages.msgc;

import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tricade.language.Message;

/** What a window calls the rounds that Ascent makes up, which are stored as "Frost Crown". */
public final class AscentNames {
  private static final Map<String, Message> COLOURS =
      byEnglish(
          // Translators: goes with any motif, so it cannot agree with one: "of frost".
          msgc("colours of a round", "Ember"),
          msgc("colours of a round", "Frost"),
          msgc("colours of a round", "Jade"),
          msgc("colours of a round", "Royal"),
          msgc("colours of a round", "Amber"),
          msgc("colours of a round", "Orchid"),
          msgc("colours of a round", "Ivory"),
          msgc("colours of a round", "Citrus"),
          msgc("colours of a round", "Ruby"),
          msgc("colours of a round", "Lagoon"),
          msgc("colours of a round", "Meadow"));
  private static final Map<String, Message> MOTIFS =
      byEnglish(
          msgc("motif of a round", "Heart"),
          msgc("motif of a round", "Crown"),
          msgc("motif of a round", "Skull"),
          msgc("motif of a round", "Anchor"),
          msgc("motif of a round", "Pine"),
          msgc("motif of a round", "Moth"),
          msgc("motif of a round", "Chalice"),
          msgc("motif of a round", "Rocket"),
          msgc("motif of a round", "Toadstool"),
          msgc("motif of a round", "Cat"),
          msgc("motif of a round", "Bell"),
          msgc("motif of a round", "Tower"),
          msgc("motif of a round", "Lantern"),
          msgc("motif of a round", "Sun"),
          msgc("motif of a round", "Spider"),
          msgc("motif of a round", "Crab"),
          msgc("motif of a round", "Trident"),
          msgc("motif of a round", "Owl"),
          msgc("motif of a round", "Diamond"),
          msgc("motif of a round", "Frames"),
          msgc("motif of a round", "Chevrons"),
          msgc("motif of a round", "Organ"),
          msgc("motif of a round", "Quilt"),
          msgc("motif of a round", "Pyramid"),
          msgc("motif of a round", "Rainbow"),
          msgc("motif of a round", "Waves"),
          msgc("motif of a round", "Saltire"),
          msgc("motif of a round", "Gems"),
          msgc("motif of a round", "Lattice"),
          msgc("motif of a round", "Curtains"));

  private AscentNames() {}

  /** Any other name stays as it is. */
  public static Message of(String stored) {
    String[] words = stored.split(" ", 2);
    Message colours = COLOURS.get(words[0]);
    Message motif = MOTIFS.get(words[words.length - 1]);
    return colours == null || motif == null
        ? Message.verbatim(stored)
        // Translators: a round's colours and its motif, as in "Frost Crown".
        : msgc("name of a round", "%1$s %2$s", colours, motif);
  }

  private static Map<String, Message> byEnglish(Message... words) {
    return Stream.of(words).collect(Collectors.toUnmodifiableMap(Message::english, word -> word));
  }
}
