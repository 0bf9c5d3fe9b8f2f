package tricade.shipped;

import static tricade.language.Messages.msgc;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tricade.core.Ids;
import tricade.core.Text;
import tricade.language.Message;

/**
 * What a window calls the things that the shipped files know by an id, such as {@code reef_queen}.
 * An id that a player made up is only tidied: "Reef queen".
 */
public enum ShippedNames {
  BOSSES(
      msgc("boss", "Reef queen"),
      msgc("boss", "Rimeguard"),
      msgc("boss", "Sandwyrm"),
      msgc("boss", "Hydra"),
      msgc("boss", "Architect"),
      msgc("boss", "Glacier"),
      msgc("boss", "Scarab"),
      msgc("boss", "Drake"),
      msgc("boss", "Overmind"),
      msgc("boss", "Boulder"),
      msgc("boss", "Battleship"),
      msgc("boss", "Train"),
      msgc("boss", "Worm"),
      msgc("boss", "Gate"),
      msgc("boss", "Quarryman"),
      msgc("boss", "Nautilus"),
      msgc("boss", "Stormcrow"),
      msgc("boss", "Chrysalis"),
      msgc("boss", "Citadel"),
      msgc("boss", "Excavator"),
      msgc("boss", "Leviathan"),
      msgc("boss", "Matriarch"),
      msgc("boss", "Dreadnought"),
      msgc("boss", "Sovereign")),
  ATTACKS(
      msgc("attack of a boss", "Arteries"),
      msgc("attack of a boss", "Ashfall"),
      msgc("attack of a boss", "Assembly line"),
      msgc("attack of a boss", "Avalanche"),
      msgc("attack of a boss", "Battery"),
      msgc("attack of a boss", "Beam"),
      msgc("attack of a boss", "Beams"),
      msgc("attack of a boss", "Blueprint"),
      msgc("attack of a boss", "Boomerangs"),
      msgc("attack of a boss", "Brambles"),
      msgc("attack of a boss", "Broadside"),
      msgc("attack of a boss", "Brood"),
      msgc("attack of a boss", "Burning oil"),
      msgc("attack of a boss", "Cave in"),
      msgc("attack of a boss", "Crossfire"),
      msgc("attack of a boss", "Crosswind"),
      msgc("attack of a boss", "Crusher"),
      msgc("attack of a boss", "Curtain"),
      msgc("attack of a boss", "Depth charges"),
      msgc("attack of a boss", "Drill"),
      msgc("attack of a boss", "Dust devil"),
      msgc("attack of a boss", "Fan"),
      msgc("attack of a boss", "Fire breath"),
      msgc("attack of a boss", "Flower"),
      msgc("attack of a boss", "Frost fan"),
      msgc("attack of a boss", "Full bloom"),
      msgc("attack of a boss", "Garrison"),
      msgc("attack of a boss", "Grid"),
      msgc("attack of a boss", "Grinder"),
      msgc("attack of a boss", "Grit"),
      msgc("attack of a boss", "Hail"),
      msgc("attack of a boss", "Hatching"),
      msgc("attack of a boss", "Heartbeat"),
      msgc("attack of a boss", "Icicles"),
      msgc("attack of a boss", "Inferno"),
      msgc("attack of a boss", "Ink"),
      msgc("attack of a boss", "Last stand"),
      msgc("attack of a boss", "Lunge"),
      msgc("attack of a boss", "Maelstrom"),
      msgc("attack of a boss", "Meltdown"),
      msgc("attack of a boss", "Moult"),
      msgc("attack of a boss", "New attack"),
      msgc("attack of a boss", "Overclock"),
      msgc("attack of a boss", "Pollen"),
      msgc("attack of a boss", "Portcullis"),
      msgc("attack of a boss", "Queens wrath"),
      msgc("attack of a boss", "Rain"),
      msgc("attack of a boss", "Reflections"),
      msgc("attack of a boss", "Rings"),
      msgc("attack of a boss", "Rip current"),
      msgc("attack of a boss", "Rockfall"),
      msgc("attack of a boss", "Rocks"),
      msgc("attack of a boss", "Sandblast"),
      msgc("attack of a boss", "Saw fan"),
      msgc("attack of a boss", "Searchlights"),
      msgc("attack of a boss", "Snowflake"),
      msgc("attack of a boss", "Spiral"),
      msgc("attack of a boss", "Spit"),
      msgc("attack of a boss", "Steam"),
      msgc("attack of a boss", "Stoop"),
      msgc("attack of a boss", "Stream"),
      msgc("attack of a boss", "Summon"),
      msgc("attack of a boss", "Supernova"),
      msgc("attack of a boss", "Swarm"),
      msgc("attack of a boss", "Sweep"),
      msgc("attack of a boss", "Tailspin"),
      msgc("attack of a boss", "Tempest"),
      msgc("attack of a boss", "Tentacles"),
      msgc("attack of a boss", "Thorns"),
      msgc("attack of a boss", "Three flames"),
      msgc("attack of a boss", "Thunder"),
      msgc("attack of a boss", "Torpedoes"),
      msgc("attack of a boss", "Volley"),
      msgc("attack of a boss", "Whip"),
      msgc("attack of a boss", "Whirlpool"),
      msgc("attack of a boss", "Whiteout"),
      msgc("attack of a boss", "Wingbeat")),
  PLACES(
      msgc("place", "Ocean"),
      msgc("place", "Hive"),
      msgc("place", "Fortress"),
      msgc("place", "Mine"),
      msgc("place", "City"),
      msgc("place", "Desert"),
      msgc("place", "Machine"),
      msgc("place", "Lava"),
      msgc("place", "Ice")),
  PATHS(
      msgc("flight path", "Swoop"),
      msgc("flight path", "Horizon"),
      msgc("flight path", "Loop"),
      msgc("flight path", "Spiral"),
      msgc("flight path", "Rise"),
      msgc("flight path", "Overhead"),
      msgc("flight path", "Sidewind"),
      msgc("flight path", "Parade"),
      msgc("flight path", "Carousel"),
      msgc("flight path", "Slalom"),
      msgc("flight path", "Stoop"),
      msgc("flight path", "Feint"),
      msgc("flight path", "Straight"),
      msgc("flight path", "Down"),
      msgc("flight path", "Slant"),
      msgc("flight path", "Snake"),
      msgc("flight path", "Bend"),
      msgc("flight path", "Dip"),
      msgc("flight path", "Linger"),
      msgc("flight path", "Curl"),
      msgc("flight path", "Shaft"),
      msgc("flight path", "Arch"),
      msgc("flight path", "Cross"),
      msgc("flight path", "Low"),
      msgc("flight path", "Wave"),
      msgc("flight path", "Hook"),
      msgc("flight path", "Zigzag"),
      msgc("flight path", "Eight"),
      msgc("flight path", "Ring"),
      msgc("flight path", "Plunge"),
      msgc("flight path", "Flank"),
      msgc("flight path", "Leap"),
      msgc("flight path", "Overtake"),
      msgc("flight path", "Uturn"),
      msgc("flight path", "Muster"),
      msgc("flight path", "Patrol"),
      msgc("flight path", "Weave"),
      msgc("flight path", "My path")),
  SONGS(
      msgc("song", "Voyage-mine"),
      msgc("song", "Voyage-ocean"),
      msgc("song", "Voyage-city"),
      msgc("song", "Voyage-hive"),
      msgc("song", "Voyage-fortress"),
      msgc("song", "Onslaught-1"),
      msgc("song", "Onslaught-2"),
      msgc("song", "Onslaught-3"),
      msgc("song", "Onslaught-4"),
      msgc("song", "Boss"),
      msgc("song", "Title"));

  private static final String COPY = "my_";
  private static final Pattern NUMBERED = Pattern.compile("(.+)_(\\d+)");

  @SuppressWarnings("ImmutableEnumChecker") // The map is unmodifiable.
  private final Map<String, Message> byEnglish;

  ShippedNames(Message... names) {
    byEnglish =
        Stream.of(names).collect(Collectors.toUnmodifiableMap(Message::english, name -> name));
  }

  /** A boss's name as a title. */
  public static Message withArticle(Message boss) {
    // Translators: %s is a boss's name, of any gender; the article may be left out.
    return msgc("title of a boss", "The %s", boss);
  }

  /** The id must not be empty. */
  public Message of(String id) {
    return known(id).orElseGet(() -> Message.verbatim(Ids.label(id)));
  }

  /**
   * Also the names that the editor makes up: {@code my_hydra} for a copy, and {@code my_hydra_2}.
   */
  private Optional<Message> known(String id) {
    Message shipped = byEnglish.get(Ids.label(id));
    Matcher numbered = NUMBERED.matcher(id);
    if (shipped != null) {
      return Optional.of(shipped);
    } else if (numbered.matches()) {
      return known(numbered.group(1))
          .map(name -> Text.joined(" ", List.of(name, Message.verbatim(numbered.group(2)))));
    }
    return this == BOSSES && id.startsWith(COPY) && !id.equals(COPY)
        // Translators: a player's copy of a boss, of any gender. Letters and spaces only.
        ? known(id.substring(COPY.length())).map(boss -> msgc("copy of a boss", "My %s", boss))
        : Optional.empty();
  }

  /** In the player's language. */
  public String shown(String id) {
    return of(id).shown();
  }
}
