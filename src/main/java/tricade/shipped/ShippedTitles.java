package tricade.shipped;

import static tricade.language.Messages.msg;
import static tricade.language.Messages.msgc;

import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tricade.language.Message;

/**
 * The titles, descriptions and banners of the packs that ship. Their files stay in English, and a
 * window looks each text up here as it shows it. Any other text stays as it is.
 */
public final class ShippedTitles {
  private static final Map<String, Message> BY_ENGLISH =
      Stream.of(
              // Packs.
              msg("Arenas"),
              msg(
                  "The arenas of Duel. A match begins in the one that you choose. To make your own, set a level to be played as an arena in the editor."),
              msg("Blaster Sampler"),
              msg("A stage made in the editor. Edit opens a copy."),
              msg("Campaign"),
              msg(
                  "33 rounds and four bosses, from the first wall to the Idol that built them all. Reach a round, and you can practise it here."),
              msg("Invaders Sampler"),
              msg("A world made in the editor. Edit opens a copy."),
              msg("Onslaught Boss Rush"),
              msg("Onslaught's four bosses, one after the other."),
              msg("Onslaught"),
              msg(
                  "Four worlds to win back: ice, desert, lava and machine, each with a boss at its end."),
              msg("Sampler"),
              msg(
                  "Every brick and capsule, a few at a time. Open these in the editor to see how they are made."),
              msg("Voyage Boss Rush"),
              msg("Voyage's five bosses, one after the other."),
              msg("Voyage"),
              msg(
                  "Five stages and five bosses: through the mine, over ocean and city, and into the hive and the fortress."),
              // Rounds.
              msgc("round", "April Shower"),
              msgc("round", "Ball Games"),
              msgc("round", "Beacon"),
              msgc("round", "Black Widow"),
              msgc("round", "Blind Alley"),
              msgc("round", "Cherry Pair"),
              msgc("round", "Dead Reckoning"),
              msgc("round", "Ember Heart"),
              msgc("round", "Fireworks"),
              msgc("round", "First Light"),
              msgc("round", "Full Tilt"),
              msgc("round", "Goldfish"),
              msgc("round", "Hard Hats"),
              msgc("round", "Hard Shell"),
              msgc("round", "Haunting"),
              msgc("round", "Heavy Crown"),
              msgc("round", "Hedge Trimmer"),
              msgc("round", "Hourglass"),
              msgc("round", "Last Gate"),
              msgc("round", "Lift-Off"),
              msgc("round", "Little Sailor"),
              msgc("round", "Living Things"),
              msgc("round", "Monarch"),
              msgc("round", "Moon Jelly"),
              msgc("round", "Night Owl"),
              msgc("round", "Night Train"),
              msgc("round", "Paddle Shop"),
              msgc("round", "Rush Hour"),
              msgc("round", "Sea Serpent"),
              msgc("round", "Short Fuse"),
              msgc("round", "Slow and Steady"),
              msgc("round", "The Idol"),
              msgc("round", "The Keep"),
              msgc("round", "The Vault"),
              msgc("round", "Thunderhead"),
              msgc("round", "Toadstool"),
              msgc("round", "Treasury"),
              msgc("round", "Tricks and Traps"),
              msgc("round", "Window Box"),
              // Arenas.
              msgc("arena", "Bullseye"),
              msgc("arena", "Butterfly"),
              msgc("arena", "Chessboard"),
              msgc("arena", "Elevators"),
              msgc("arena", "Narrows"),
              msgc("arena", "Net"),
              msgc("arena", "Pinball"),
              msgc("arena", "Pinwheel"),
              msgc("arena", "Powder Keg"),
              msgc("arena", "Thicket"),
              msgc("arena", "Twin Keeps"),
              msgc("arena", "Vault"),
              // Stages and worlds.
              msg("Reef Patrol"),
              msg("Something old has woken beneath the reef."),
              msg("The Chrysalis"),
              msg("The Citadel"),
              msg("The Nautilus"),
              msg("The Quarryman"),
              msg("The Stormcrow"),
              msg("The Waking City"),
              msg("Their train has a head start. Run it down."),
              msg("The Fortress"),
              msg("Get in. Then watch your back."),
              msg("The Hive"),
              msg("This is where the chasers are born."),
              msg("The Asteroid Mine"),
              msg("They have taken the ore. Take it back."),
              msg("The Ocean Moon"),
              msg("Their fleet hides among the islands."),
              msg("Mirage"),
              msg("The Architect"),
              msg("The Hydra"),
              msg("The Rimeguard"),
              msg("The Sandwyrm"),
              msg("The Desert World"),
              msg("The Ice World"),
              msg("The Lava World"),
              msg("The Machine World"),
              // Waves.
              msgc("wave", "Heat Haze"),
              msgc("wave", "Sandstorm"),
              msgc("wave", "The Oasis"),
              msgc("wave", "Hornets"),
              msgc("wave", "Dunes"),
              msgc("wave", "The Nest"),
              msgc("wave", "First Frost"),
              msgc("wave", "Shield Wall"),
              msgc("wave", "The Chase"),
              msgc("wave", "Snowflake"),
              msgc("wave", "Embers"),
              msgc("wave", "Eruption"),
              msgc("wave", "The Caldera"),
              msgc("wave", "Firestorm"),
              msgc("wave", "Watchers"),
              msgc("wave", "Clockwork"),
              msgc("wave", "The Trench"),
              msgc("wave", "The Last Line"),
              // The last words of a run, a line each.
              msg("The Architect is silent, and its swarms drift apart."),
              msg("The machines stand still. The lava cools."),
              msg("The sand settles, and the ice is clear again."),
              msg("Set a course for home."),
              msg("The fortress burns, and breaks apart."),
              // Translators: one sentence in two lines; it goes on with "and the ore ships".
              msg("The hive is empty, the guns of the city are cold,"),
              // Translators: the second line of "The hive is empty".
              msg("and the ore ships are sailing again."),
              msg("It is a long way back. There is no hurry now."),
              // A sentence of its own, since only then can the boss have its article.
              msg("The Architect is silent"),
              // Notes on bosses.
              msg("Tides and whirlpools; a kraken lives in its shell"),
              msg("Fire through the gaps in its ring of shields."),
              msg("Only its glowing tail can be hurt."),
              msg("Hit a head while its jaws are open."),
              msg("Shoot its shells back to break its mirrors."),
              msg("Drops rows of icicles."),
              msg("Sends hornets, and sweeps with fire."),
              msg("Breathes fire at you."),
              msg("Burns from every piece."),
              msg("A mine with guns in its shafts"),
              msg("Four turrets on one deck"),
              msg("Armoured from end to end"),
              msg("Four eyes around a mouth"),
              msg("The fortress's front door"),
              msg("Saws, rockfalls, and a drill within"),
              msg("Feathers and lightning; it sheds its wings to dive"),
              msg("Sealed by its buds, until the empress hatches"),
              msg("The fortress itself, and then its heart"),
              msg("Rams, and hurls rocks"),
              msg("Waves of shot, and torpedoes"),
              msg("Spits venom, and lunges"),
              msg("Turrets, and a beam"),
              msg("All that the others have, and more"))
          .collect(Collectors.toUnmodifiableMap(Message::english, message -> message));

  private ShippedTitles() {}

  public static Message of(String written) {
    return BY_ENGLISH.getOrDefault(written, Message.verbatim(written));
  }

  /** A text that was put together, or the shipped one that says the same as a whole. */
  public static Message orWhole(Message built) {
    return BY_ENGLISH.getOrDefault(built.english(), built);
  }

  /** In the player's language. */
  public static String shown(String written) {
    return of(written).shown();
  }
}
